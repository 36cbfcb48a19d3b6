"""Writes what an agent now recalls into the graph, for analysis in Cypher."""

from dataclasses import dataclass
from typing import Any

from memgraph.analysis.causes import FalseMemory, errors_of
from memgraph.analysis.review import Claim, Review, ReviewedDay, review
from memgraph.engine import Memory, Slot, paths
from memgraph.engine.access import read_current, with_lock
from memgraph.engine.database import Agent
from memgraph.engine.recall import Cue


@dataclass(frozen=True, slots=True)
class Recollected:
    days: int
    details: int
    false_memories: int


def recollect(memory: Memory, *, since: int | None = None, until: int | None = None) -> Recollected:
    """Replace the recollections in the graph with the present ones. The memory is not touched."""

    def write(agent: Agent) -> Recollected:
        agent.run("analysis/remove_recollections")
        written = [_write(agent, day) for day in review(agent, Cue(since=since, until=until))]
        return Recollected(len(written), sum(n for n, _ in written), sum(n for _, n in written))

    return read_current(memory, write)


def remove_recollections(memory: Memory) -> int:
    """Take them out of the graph again, and count the nodes."""
    rows = with_lock(memory, lambda agent: agent.run("analysis/remove_recollections"))
    return int(rows[0]["removed"])


def _write(agent: Agent, day: ReviewedDay) -> tuple[int, int]:
    errors = {(error.episode, error.path): error for error in errors_of(agent, day)}
    totals = {"lived": day.lived, "recalled": day.recalled, "true": day.true}
    name = f"day {day.day} as recalled"
    agent.run(
        "analysis/write_recollections",
        day={"name": name, "day": day.day, "age": agent.present - day.day, **totals},
        episodes=[_episode(one, errors) for one in day.reviews],
    )
    return day.recalled, len(errors)


def _episode(one: Review, errors: dict[tuple[int, str], FalseMemory]) -> dict[str, Any]:
    numbers = {path: number for number, path in enumerate(one.claims)}
    episode = one.retrieval.recollection
    details = [
        _detail(claim, errors.get((one.position, path)))
        | {"number": numbers[path], "day": one.day, "goal": episode.goal, "true": path in one.lived}
        for path, claim in one.claims.items()
    ]
    span = {"level": episode.level, "first_day": episode.first_day, "last_day": episode.last_day}
    return {
        "audit": f"0/{one.day}/{one.position}",
        "root": span | {"episode": one.position},
        "details": details,
        "parents": [numbers.get(claim.above.path, -1) for claim in one.claims.values()],
    }


def _detail(claim: Claim, error: FalseMemory | None) -> dict[str, Any]:
    detail = claim.detail
    slot = paths.read_slot_label(claim.address.path)[0] if isinstance(detail, Slot) else None
    row = {"name": claim.name, "slot": slot, "path": claim.address.path}
    blame = {"cause": error.cause, "actual": error.actual, "why": error.why} if error else {}
    return row | blame | {"source": detail.source, "confidence": detail.confidence}
