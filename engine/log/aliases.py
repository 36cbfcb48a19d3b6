"""Gives stable names to actions that are worded differently each time.

A wording gets its name once and for good, and each line is logged with the names that it got. So
no later alias file or model changes what the log means.
"""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from memgraph.engine.database import Agent
from memgraph.engine.log.exclusions import excluded, hash_of
from memgraph.engine.log.lines import Line, read_trace
from memgraph.support.english import Specifics, Word, are_contrary, specifics_of, words_in
from memgraph.support.errors import InputError
from memgraph.support.values import checked_name, folded

Matcher = Callable[[str, Sequence[str]], Sequence[float]]
"""Gives each of some names a weight from 0 to 1, for how near it is to a cue."""

_log = logging.getLogger(__name__)


def weights_by(near: Matcher, cue: str, names: Sequence[str]) -> list[float]:
    weights = [float(weight) for weight in near(cue, names)] if names else []
    if len(weights) != len(names) or not all(0 <= weight <= 1 for weight in weights):
        raise InputError("a matcher must give each name a weight from 0 to 1")
    return weights


@dataclass(frozen=True)
class Naming:
    """How new wordings get their names."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    """From a wording, in any case, to its name."""
    near: Matcher | None = None
    """Any other wording takes the name of the nearest earlier one that has the same negations,
    names and numbers and is not its contrary, or becomes a name itself."""
    threshold: float = 0.6
    """The weight that the nearest needs."""

    def __post_init__(self) -> None:
        if not 0 < self.threshold <= 1:
            raise InputError(f"the threshold must be above 0 and at most 1, not {self.threshold}")


class Namer:
    """Names one agent's new lines."""

    def __init__(self, agent: Agent, naming: Naming | None) -> None:
        self._agent, self._naming = agent, naming or Naming()
        self._names: dict[str, str] = {}
        self._models: dict[str, str] = {}
        """With `near`, a new wording is compared with these, and takes the nearest one's name."""
        if naming and naming.near:
            self._models = {row["wording"]: row["name"] for row in agent.run("log/model_wordings")}
        self._adopt(self._naming.aliases)

    def named(self, lines: list[Line]) -> list[Line]:
        if not (lines and (self._agent.has_wordings or self._naming.near)):
            return lines
        traces = {line.trace: read_trace(line.trace) for line in lines}
        wordings = list(dict.fromkeys(step.name for trace in traces.values() for step in trace))
        self._look_up(wordings)
        if near := self._naming.near:
            self._store([self._nearest(w, near) for w in wordings if folded(w) not in self._names])
        stable = {
            text: [self._names.get(folded(step.name), step.name) for step in trace]
            for text, trace in traces.items()
        }
        changed = {text for text in traces if stable[text] != [s.name for s in traces[text]]}
        return [one.with_names(stable[one.trace]) if one.trace in changed else one for one in lines]

    def _adopt(self, aliases: Mapping[str, str]) -> None:
        aliases = {name: name for name in aliases.values()} | dict(aliases)
        self._look_up(aliases)
        has_new = any(folded(wording) not in self._names for wording in aliases)
        new, erased = [], excluded(self._agent, "setting") if has_new else ()
        for wording, name in aliases.items():
            if folded(wording) not in self._names:
                if hash_of(folded(wording)) not in erased:
                    new.append(self._note(wording, checked_name(name, "an alias"), is_model=True))
            elif (known := self._names[folded(wording)]) != name:
                _log.warning('For %s, "%s" stays "%s"', self._agent.name, wording, known)
        self._store(new)

    def _nearest(self, wording: str, near: Matcher) -> dict[str, object]:
        models = [model for model in self._models if _specifics(model) == _specifics(wording)]
        weights = zip(near(wording, models), models, strict=True) if models else ()
        fitting = (
            (weight, self._models[model])
            for weight, model in weights
            if weight >= self._naming.threshold and not are_contrary(_words(model), _words(wording))
        )
        weight, name = max(fitting, default=(0, wording))
        return self._note(wording, name, is_model=not weight)

    def _note(self, wording: str, name: str, *, is_model: bool) -> dict[str, object]:
        self._names[folded(wording)] = name
        if is_model:
            self._models[wording] = name
        return {"key": folded(wording), "name": wording, "stands_for": name, "is_model": is_model}

    def _look_up(self, wordings: Iterable[str]) -> None:
        self._names |= stable_names(self._agent, set(map(folded, wordings)) - self._names.keys())

    def _store(self, wordings: list[dict[str, object]]) -> None:
        if wordings:
            self._agent.run("log/add_wordings", wordings=wordings)
            self._agent.has_wordings = True


@lru_cache(maxsize=1 << 14)
def _specifics(wording: str) -> Specifics:
    return specifics_of(_words(wording))


@lru_cache(maxsize=1 << 14)
def _words(wording: str) -> list[Word]:
    return words_in(wording)


def stable_names(agent: Agent, keys: set[str]) -> dict[str, str]:
    """For those folded wordings that have one, the stable name."""
    rows = agent.run("log/wordings", keys=list(keys)) if keys and agent.has_wordings else []
    return {row["key"]: row["name"] for row in rows}
