"""What one subject of a study lives, is told and is asked, day by day."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from memgraph.engine import InputError, Record
from memgraph.engine.constants import LATE_EVENING, MAX_DAY
from memgraph.experiments.fields import (
    MINUTES_A_DAY,
    Fields,
    drawn,
    filled,
    hours,
    minute,
    number,
    numbers,
)
from memgraph.experiments.items import MAX_CALLS, Item
from memgraph.experiments.study import CuedCall, Line, Step, Study
from memgraph.experiments.tables import number_in

_DAY_FIELDS = ("day", "since", "until", "about")
_LIVED_AT, _TOLD_AT = 0.6 * 86_400, LATE_EVENING * 86_400
"""In seconds. What is told has the time of what is said aloud, so the two keep their order."""


class Asked(NamedTuple):
    item: Item
    expect: str | None
    day: int
    """The day that the question is about."""


@dataclass
class Block:
    """All that one step does at one time. What is the same for several items is done once."""

    day: int
    minute: int | None
    step: Step
    lines: dict[object, Record] = field(default_factory=dict)
    questions: dict[tuple[tuple[str, Any], ...], list[Asked]] = field(default_factory=dict)
    """By the keywords of the call."""

    @property
    def key(self) -> object:
        """It is the same in another schedule of the study."""
        return self.day, self.minute, id(self.step)


class StepError(InputError):
    """It knows the step, so that a loader can find its line."""

    def __init__(self, index: int, error: InputError) -> None:
        super().__init__(str(error))
        self.index = index


def schedule_of(study: Study, items: Sequence[Item], seed: int) -> list[Block]:
    """By day, then by time, and then in the file's order. A step without a time comes last."""
    plan = _Plan(study, seed)
    for index, step in enumerate(study.schedule):
        try:
            plan.add_step(index, step, items)
        except InputError as error:
            raise StepError(index, error) from None
    blocks = [plan.blocks[key] for key in sorted(plan.blocks)]
    _close_episodes(blocks)
    return blocks


def _days_and_times(step: Step, item: Item) -> tuple[Sequence[int], int]:
    days, times = numbers(step.day, item.fields), number(step.times, item.fields)
    if days and not 1 <= days[0] <= days[-1] <= MAX_DAY:
        wrong = days[0] if days[0] < 1 else days[-1]
        raise InputError(f'days run from 1 to {MAX_DAY:,}, but "{step.day}" gives {wrong}')
    if times < 0:
        raise InputError(f'"{step.times}" gives {times} times')
    return days, times


class _Plan:
    def __init__(self, study: Study, seed: int) -> None:
        self._study, self._dice = study, Random(seed)
        self.blocks: dict[tuple[int, int, int], Block] = {}
        self._last_lived: dict[str, int] = {}
        self._calls = 0

    def add_step(self, index: int, step: Step, items: Sequence[Item]) -> None:
        """All its calls are counted before any is made, so that too many are refused quickly."""
        own = [item for item in items if not step.only or item.condition in step.only]
        for item, days, times in [(item, *self._counted(step, item)) for item in own]:
            self._add(index, step, item, days, times)

    def _counted(self, step: Step, item: Item) -> tuple[Sequence[int], int]:
        days, times = _days_and_times(step, item)
        self._calls += len(days) * times
        if self._calls > MAX_CALLS:
            raise InputError(f"a subject can have at most {MAX_CALLS:,} lines and questions")
        return days, times

    def _add(self, index: int, step: Step, item: Item, days: Sequence[int], times: int) -> None:
        call = step.calls[step.verb]
        keywords = _keywords(call, item.fields)
        at = None if step.time is None else minute(step.time, item.fields)
        for day in days:
            key = (day, MINUTES_A_DAY if at is None else at, index)
            block = self.blocks.setdefault(key, Block(day, at, step))
            for time in range(times):
                if isinstance(call, Line):
                    self._add_line(block, call, keywords, item, (index, time))
                else:
                    # Each step is another trial, so that a second test has fresh noise.
                    self._add_question(block, keywords | {"trial": 1000 * index + time}, item)

    def _add_line(
        self, block: Block, line: Line, keywords: dict[str, Any], item: Item, place: tuple[int, int]
    ) -> None:
        if block.step.live or item.fields["item"] not in self._last_lived:
            self._last_lived[item.fields["item"]] = keywords.get("about", block.day)
        trace = [filled(name.strip(), item.fields) for name in line.trace.split(">")]
        choices = [[filled(name, item.fields) for name in slot] for slot in line.slots.values()]
        if (key := repr((place, trace, choices, keywords))) in block.lines:
            return
        study, is_told = self._study, block.step.tell is not None
        if not is_told:
            step = place[0] if block.minute is None else f"{place[0]}/{block.minute}"
            keywords = {"episode": f"line {step}/{len(block.lines)}"} | keywords
        record = Record.of(
            trace,
            day=block.day,
            slots={name: drawn(one, item.fields, self._dice) for name, one in line.slots.items()},
            attention=(is_told and study.told_attention) or study.attention,
            **keywords,
        )
        usual = _TOLD_AT if is_told else _LIVED_AT
        block.lines[key] = replace(
            record, clock=usual if block.minute is None else 60.0 * block.minute
        )

    def _add_question(self, block: Block, keywords: dict[str, Any], item: Item) -> None:
        if max(keywords.get(name, 0) for name in ("day", "since")) > block.day:
            raise InputError(f"on day {block.day}, this asks about a day that is still to come")
        expect = block.step.expect and filled(block.step.expect, item.fields)
        day = keywords.get("day") or self._last_lived.get(item.fields["item"], block.day)
        block.questions.setdefault(tuple(keywords.items()), []).append(Asked(item, expect, day))


def _keywords(call: Line | CuedCall, fields: Fields) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    for name, value in call:
        if value and name in _DAY_FIELDS:
            keywords[name] = number(value, fields)
        elif value and name in ("salience", "intensity"):
            keywords[name] = number_in({name: filled(value, fields)}, name)
        elif value and name == "hours":
            keywords[name] = hours(value, fields)
        elif value and name == "among":
            keywords[name] = tuple(filled(one, fields) for one in value)
        elif value and name not in ("trace", "slots"):
            keywords[name] = filled(value, fields) if isinstance(value, str) else value
    return keywords


def _close_episodes(blocks: Sequence[Block]) -> None:
    """An episode without an outcome would stay in short-term memory, and be recalled whole."""
    last: dict[int, dict[str | None, tuple[Block, object]]] = defaultdict(dict)
    for block in blocks:
        for key, record in block.lines.items() if block.step.live else ():
            last[block.day][record.episode] = block, key
    for block, key in (one for day in last.values() for one in day.values()):
        block.lines[key] = replace(block.lines[key], outcome="done")
