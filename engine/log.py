"""The log: every input, append-only, in pages of parallel lists."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.records import Record, Step

_DAYS_A_BATCH = 32


class Entry(NamedTuple):
    """A record as a day's log holds it. Lists cannot hold null, so "" stands for none."""

    clock: float
    trace: str
    episode: str
    outcome: str
    more: str
    """JSON for what few records have: `salience` by depth, and `extra` fields."""

    @staticmethod
    def of(record: Record) -> "Entry":
        more: dict[str, Any] = {}
        if any(step.salience is not None for step in record.trace):
            more["salience"] = [step.salience for step in record.trace]
        if record.extra:
            more["extra"] = json.loads(record.extra)
        return Entry(
            record.clock,
            _spell(record.trace),
            record.episode or "",
            record.outcome or "",
            json.dumps(more) if more else "",
        )

    @property
    def steps(self) -> tuple[Step, ...]:
        steps = read_trace(self.trace)
        if self.more and (saliences := json.loads(self.more).get("salience")):
            return tuple(Step(s.name, s.slots, v) for s, v in zip(steps, saliences, strict=True))
        return steps


@lru_cache(maxsize=1 << 12)
def _spell(trace: tuple[Step, ...]) -> str:
    return names.STEP_SEPARATOR.join(
        names.escape(step.name) + "".join(names.slot_label(*slot) for slot in step.slots)
        for step in trace
    )


@lru_cache(maxsize=1 << 12)
def read_trace(text: str) -> tuple[Step, ...]:
    return tuple(map(_read_step, text.split(names.STEP_SEPARATOR)))


def _read_step(text: str) -> Step:
    name, *slots = text.split(names.SLOT_SEPARATOR)
    pairs = (slot.split("=") for slot in slots)
    return Step(
        names.unescape(name),
        tuple((names.unescape(slot), names.unescape(obj)) for slot, obj in pairs),
    )


def read(agent: Agent, days: Iterable[int]) -> dict[int, list[Entry]]:
    """The entries of each of these days, in the order in which they were logged."""
    entries: dict[int, list[Entry]] = {day: [] for day in days}
    for page in agent.run("log/read", days=list(entries)):
        entries[page["day"]] += map(Entry, *(page[column] for column in Entry._fields))
    return entries


def batches(days: Iterable[int]) -> Iterator[list[int]]:
    """Days in runs that are small enough to hold in memory and to send at once."""
    remaining = iter(days)
    while batch := list(islice(remaining, _DAYS_A_BATCH)):
        yield batch


def columns(entries: Sequence[Entry]) -> dict[str, tuple[Any, ...]]:
    return dict(zip(Entry._fields, zip(*entries, strict=True), strict=True))


def append(agent: Agent, entries: Mapping[int, Sequence[Entry]]) -> None:
    """Add one page to each of these days."""
    pages = [{"day": day, **columns(rows)} for day, rows in entries.items()]
    agent.run("log/append", pages=pages)
    pages.clear()  # The driver holds on to every query's parameters until the transaction ends.
    agent.logged += len(entries.get(agent.present, ()))
    agent.last_day = max(agent.last_day, *entries)
