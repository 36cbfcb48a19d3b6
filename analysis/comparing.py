"""How two agents remember the same days."""

from dataclasses import dataclass

from memgraph.analysis.causes import errors_of
from memgraph.analysis.review import review
from memgraph.engine import InputError, Memory
from memgraph.engine.access import cue_of, read_current
from memgraph.engine.database import Agent
from memgraph.engine.log import Day
from memgraph.engine.recall import Cue


@dataclass(frozen=True, slots=True)
class Comparison:
    """One day, in details. `shared` are those that both recall, rightly or wrongly."""

    day: int
    shared: int
    recalled: int
    other_recalled: int
    true: int
    other_true: int
    false_memories: int
    other_false_memories: int


@dataclass(frozen=True, slots=True)
class _Day:
    details: set[int]
    true: int
    false_memories: int


def compare(
    memory: Memory, other: Memory, *, since: Day | None = None, until: Day | None = None
) -> list[Comparison]:
    """One row for each day that both have lived."""
    cue = cue_of(memory, since=since, until=until)
    ours, theirs = (read_current(one, lambda agent: _days(agent, cue)) for one in (memory, other))
    if not ours.keys() & theirs.keys():
        raise InputError(f"{memory.name} and {other.name} have not lived any of these days both")
    return [_compared(day, ours[day], theirs[day]) for day in ours if day in theirs]


def _days(agent: Agent, cue: Cue) -> dict[int, _Day]:
    days = {}
    for day in review(agent, cue):
        details = {hash((one.position, path)) for one in day.reviews for path in one.details}
        days[day.day] = _Day(details, day.true, len(list(errors_of(agent, day))))
    return days


def _compared(day: int, one: _Day, other: _Day) -> Comparison:
    return Comparison(
        day=day,
        shared=len(one.details & other.details),
        recalled=len(one.details),
        other_recalled=len(other.details),
        true=one.true,
        other_true=other.true,
        false_memories=one.false_memories,
        other_false_memories=other.false_memories,
    )
