"""A study's measures and effects, as functions of one subject's trials."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil, inf, prod
from statistics import fmean
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from memgraph.engine import InputError
from memgraph.experiments.fields import Fields, filled, numbers
from memgraph.experiments.study import MeasureEntry, Study
from memgraph.experiments.trials import FIFTHS, Trial
from memgraph.support.validation import validated

MAX_MEASURES = 1000
Key = tuple[str, int | None]
"""A measure, and its delay if it has one."""
_Filter = Mapping[str, Sequence[Any]]
_Fifth = Annotated[int, Field(ge=FIFTHS[0], le=FIFTHS[-1])]
_WEEK = 7
_RANK = "confidence_rank"
"""Unlike the other columns, it depends on all the trials that a measure counts."""


def _said(trial: Trial) -> float:
    return 1.0 if trial.chance is None else trial.chance


_COLUMNS: dict[str, tuple[Any, Callable[[Trial, Any], float]]] = {
    "condition": (str, lambda trial, name: trial.condition == name),
    "test": (str, lambda trial, name: trial.test == name),
    "generation": (int, lambda trial, number: trial.generation == number),
    "answer": (str, lambda trial, text: (trial.answer or "none") == text),
    "said": (bool, lambda trial, yes: _said(trial) if yes else 1 - _said(trial)),
    "answered": (bool, lambda trial, yes: (trial.answer is not None) == yes),
    "belief": (Literal["seen", "told", "supposed"], lambda trial, how: trial.belief == how),
    "judgement": (Literal["remember", "know", "guess"], lambda t, how: t.judgement == how),
    "position": (int, lambda trial, place: trial.position == place),
    "rank": (int, lambda trial, place: trial.rank == place),
    "lag": (int, lambda trial, lag: trial.lag == lag),
    "open_lag": (int, lambda trial, lag: lag in (trial.open_lags or ())),
    _RANK: (int, lambda trial, rank: 1),
    "in_mind": (bool, lambda trial, yes: (trial.strength > 0) == yes),
    "is_true": (bool, lambda trial, yes: trial.is_true == yes),
    "is_episode": (bool, lambda trial, yes: trial.is_episode == yes),
    "fifth": (_Fifth, lambda trial, fifth: trial.fifths[fifth - 1] if trial.fifths else 0),
    "confidence_fifth": (_Fifth, lambda t, fifth: max(1, ceil(5 * (t.confidence or 0))) == fifth),
    "error": (int, lambda trial, days: trial.error is not None and abs(trial.error) == days),
    "same_weekday": (bool, lambda t, yes: t.error is not None and (t.error % _WEEK == 0) == yes),
}
"""What trials can be chosen by: the type of a value, and how far a trial has that value."""


@dataclass(frozen=True)
class Measure:
    name: str
    entry: MeasureEntry
    fields: Fields
    """Its values of the entry's `each`."""
    panel: str
    where: _Filter
    minus: _Filter | None
    share: _Filter

    @property
    def conditions(self) -> set[str]:
        return {*self.where["condition"], *(self.minus or {}).get("condition", ())}

    @property
    def axis(self) -> str | None:
        """The first name in `each` whose value is a whole number."""
        return next((name for name, value in self.fields.items() if _is_whole(value)), None)

    @property
    def number(self) -> int | None:
        return int(self.fields[self.axis]) if self.axis else None

    @property
    def by_delay(self) -> bool:
        return not self.entry.pooled

    @property
    def is_proportion(self) -> bool:
        return self.entry.mean in (None, "confidence")

    @property
    def bounds(self) -> tuple[float, float]:
        most = 1 if self.is_proportion else inf
        return -most if self.minus else 0, most

    def of(self, trials: Sequence[Trial]) -> float | None:
        """None if there is no such trial."""
        value = self._over(self.where, trials)
        less = self._over(self.minus, trials) if self.minus else 0
        return None if value is None or less is None else value - less

    def _over(self, where: _Filter, trials: Sequence[Trial]) -> float | None:
        weights = [_weight(where, trial) for trial in trials]
        if _RANK in where:
            weights = _at_ranks(trials, weights, self.entry.confidence_counts, where[_RANK])
        if self.entry.mean == "rank":
            weights = [one * bool(trial.rank) for trial, one in zip(trials, weights, strict=True)]
        if self.entry.mean == "said a day":
            days = {trial.day for trial in trials if trial.condition in where["condition"]}
            said = sum(_said(trial) * weight for trial, weight in zip(trials, weights, strict=True))
            return said / len(days) if days else None
        return fmean(map(self._value, trials), weights) if any(weights) else None

    def _value(self, trial: Trial) -> float:
        if self.entry.mean is None:
            return _weight(self.share, trial)
        return abs(getattr(trial, self.entry.mean) or 0)


class Effect(NamedTuple):
    """A subject's `more` minus the mean of its `less`. In people it is above 0."""

    name: str
    more: Key
    less: tuple[Key, ...]
    switch: Mapping[str, Any]
    """The parameter values that should remove the effect, such as `forgetting=False`."""


def measures_of(study: Study) -> list[Measure]:
    return [
        measure
        for part in study.parts
        for name, entry in (part.measures or _usual_entries(part)).items()
        for measure in expanded(part, name, entry)
    ]


def expanded(study: Study, name: str, entry: MeasureEntry) -> Iterator[Measure]:
    values = [[one for text in texts for one in _spread(text)] for texts in entry.each.values()]
    if prod(map(len, values)) > MAX_MEASURES:
        raise InputError(f"`each` may give at most {MAX_MEASURES:,} measures")
    if entry.mean and entry.share:
        raise InputError("a measure has a `share` or a `mean`, and not both")
    for chosen in product(*values):
        fields = dict(zip(entry.each, chosen, strict=True))
        where = {"condition": list(study.conditions)} | _filter(study, entry.where, fields)
        minus = entry.minus and where | _filter(study, entry.minus, fields)
        share = _filter(study, entry.share or {"said": ["yes"]}, fields)
        _check_ranks(entry, [where, minus or {}], share)
        panel = filled(entry.plot, fields) if entry.plot else name.replace("$", "")
        yield Measure(filled(name, fields), entry, fields, panel, where, minus, share)


def effects_of(study: Study) -> list[Effect]:
    return [
        Effect(name, key_of(entry.more), tuple(map(key_of, entry.less)), entry.switch)
        for part in study.parts
        for name, entry in part.effects.items()
    ]


def label(key: Key) -> str:
    measure, delay = key
    if delay is None:
        return measure
    return f"{measure}, " + {0: "at once", 1: "1 day"}.get(delay, f"{delay} days")


def key_of(text: str) -> Key:
    """The reverse of `label`."""
    found = re.fullmatch(r"(.*), (?:at once|(\d{1,9}) days?)", text)
    return (found[1], int(found[2] or 0)) if found else (text, None)


def _usual_entries(study: Study) -> dict[str, MeasureEntry]:
    """For a file without measures: how often each test is answered as expected, by condition."""
    steps = [step for step in study.schedule if step.is_counted]
    has_tests, entries = len({step.name for step in steps}) > 1, {}
    for step, condition in product(steps, study.conditions):
        if condition in (step.only or [condition]):
            names = [step.name] * has_tests + [condition] * (len(study.conditions) > 1)
            is_free = step.recall and step.expect is None
            share = {"error": ["0"]} if step.date else {"is_true": ["yes"]} if is_free else None
            where = {"condition": [_literal(condition)], "test": [_literal(step.name)]}
            where |= {"said": ["yes"]} if is_free else {}
            names += ["precision"] * bool(is_free)
            plot = "Precision: true of what was recalled" if is_free else "Answered as expected"
            name = _literal(": ".join(names) or step.name)
            entries[name] = MeasureEntry(where=where, share=share, plot=plot)
    return entries


def _literal(text: str) -> str:
    return text.replace("$", "$$")


def _spread(text: str) -> list[str]:
    return list(map(str, numbers(text, {}))) if re.fullmatch(r"-?\d+ to -?\d+", text) else [text]


def _is_whole(text: str) -> bool:
    return text.removeprefix("-").isdecimal()


def _check_ranks(entry: MeasureEntry, filters: Sequence[_Filter], share: _Filter) -> None:
    known = range(1, len(entry.confidence_counts) + 1)
    if _RANK in share or any(rank not in known for one in filters for rank in one.get(_RANK, ())):
        raise InputError(
            f"`{_RANK}` goes in `where`, and each rank needs its number in `confidence_counts`"
        )


def _at_ranks(
    trials: Sequence[Trial], weights: Sequence[float], counts: Sequence[float], ranks: Sequence[int]
) -> list[float]:
    """Sort the trials that count by confidence, and cut them in the proportions of `counts`.

    Gives how far each is in these ranks. Equally confident trials share their places.
    """
    sure = sorted(t.confidence or 0 for t, weight in zip(trials, weights, strict=True) if weight)
    cuts = [len(sure) * sum(counts[:rank]) / sum(counts) for rank in range(len(counts) + 1)]

    def within(confidence: float) -> float:
        first, last = bisect_left(sure, confidence), bisect_right(sure, confidence)
        overlaps = (min(last, cuts[rank]) - max(first, cuts[rank - 1]) for rank in set(ranks))
        return sum(max(0, overlap) for overlap in overlaps) / (last - first)

    return [w and w * within(t.confidence or 0) for t, w in zip(trials, weights, strict=True)]


def _filter(study: Study, given: Mapping[str, Sequence[str]], fields: Fields) -> dict[str, Any]:
    known = {"condition": list(study.conditions), "test": [step.name for step in study.schedule]}
    found: dict[str, Any] = {}
    for column, texts in given.items():
        if column not in _COLUMNS:
            raise InputError(f'trials have no "{column}"; choose from {", ".join(_COLUMNS)}')
        adapter = TypeAdapter[Any](_COLUMNS[column][0])
        found[column] = [validated(adapter, filled(text, fields), column) for text in texts]
        for name in found[column]:
            if name not in known.get(column, [name]):
                raise InputError(f'there is no {column} "{name}", only {", ".join(known[column])}')
    return found


def _weight(chosen: _Filter, trial: Trial) -> float:
    """1 for a trial that has one of the values of every column, and else 0."""
    weight = 1.0
    for column, values in chosen.items():
        has = _COLUMNS[column][1]
        if not (weight := weight * min(1, sum(has(trial, value) for value in values))):
            break
    return weight
