"""Writes a snapshot into the graph, for analysis in Cypher: what an agent now recalls, what it
really lived, and the schema's counted sets."""

from dataclasses import dataclass
from typing import Any

from memgraph.analysis.causes import FalseMemory, errors_of
from memgraph.analysis.fates import NO_AUDIT, audit_key, read_audits
from memgraph.analysis.lived import write_lived_day
from memgraph.analysis.review import Claim, Review, ReviewedDay, review
from memgraph.engine import Memory, Slot, paths
from memgraph.engine.access import cue_of, read_current, with_lock
from memgraph.engine.database import Agent
from memgraph.engine.log import Day
from memgraph.engine.recall import Cue

_Errors = dict[tuple[int, str], FalseMemory]
"""A day's false memories, by their episode's place in the day and their path."""


@dataclass(frozen=True, slots=True)
class Recollected:
    days: int
    details: int
    false_memories: int


def recollect(memory: Memory, *, since: Day | None = None, until: Day | None = None) -> Recollected:
    """Replace the snapshot in the graph with a present one. The memory is not touched."""
    cue = cue_of(memory, since=since, until=until)
    remove_recollections(memory)  # Neo4j seeks slowly in a transaction that has deleted much.
    return read_current(memory, lambda agent: _write(agent, cue))


def remove_recollections(memory: Memory) -> int:
    """Take the snapshot out of the graph again, and count its nodes."""
    rows = with_lock(memory, lambda agent: agent.run("analysis/remove_recollections"))
    return int(rows[0]["removed"])


def _write(agent: Agent, cue: Cue) -> Recollected:
    agent.run("analysis/remove_recollections")  # Another process may have written one meanwhile.
    days, details, origins = set(), 0, []
    for day in review(agent, cue):
        errors = {(error.episode, error.path): error for error in errors_of(agent, day)}
        write_lived_day(agent, day.day, day.episodes, day.reviews)
        _write_recalled_day(agent, day, errors)
        reviews = {one.position: one for one in day.reviews}
        origins += [_origin(agent, reviews[error.episode], error) for error in errors.values()]
        days.add(day.day)
        details += day.recalled
    # A false memory can come from an episode of a day that was not asked for.
    for other in sorted({day for one in origins for day, _ in one["other_episodes"]} - days):
        for day in review(agent, Cue(day=other)):
            write_lived_day(agent, day.day, day.episodes, day.reviews)
    agent.run("analysis/link_false_memories", errors=origins)
    agent.run("analysis/write_counted_sets")
    return Recollected(len(days), details, len(origins))


def _write_recalled_day(agent: Agent, day: ReviewedDay, errors: _Errors) -> None:
    totals = {name: getattr(day, name) for name in ("lived", "recalled", "true", "true_by_content")}
    name = f"day {day.day} as recalled"
    agent.run(
        "analysis/write_recollections",
        day={"name": name, "day": day.day, "age": agent.present - day.day, **totals},
        episodes=[_episode(one, errors) for one in day.reviews],
    )


def _episode(one: Review, errors: _Errors) -> dict[str, Any]:
    numbers = {path: number for number, path in enumerate(one.claims)}
    episode = one.retrieval.recollection
    details = [
        _detail(claim, errors.get((one.position, path)))
        | {"number": numbers[path], "day": one.day, "goal": episode.goal}
        | {"true": path in one.lived, "true_by_content": one.has_content(claim)}
        for path, claim in one.claims.items()
    ]
    span = {"level": episode.level, "first_day": episode.first_day, "last_day": episode.last_day}
    return {
        "audit": audit_key(one.day, one.position),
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


def _origin(agent: Agent, one: Review, error: FalseMemory) -> dict[str, Any]:
    """A false memory with what supplied it: a schema node, other episodes, or hearsay."""
    row = {name: getattr(error, name) for name in ("day", "episode", "path", "actual_path")}
    row["other_episodes"] = []
    if error.source == "derived":
        row["schema_node"] = one.claims[error.path].address.schema_node
    elif hearsay := one.retrieval.told.get(error.path):
        row["hearsay"] = [hearsay.day, hearsay.number]
    else:
        row["other_episodes"] = _members_with(agent, one.retrieval.stored.audit or "", error.path)
    return row


def _members_with(agent: Agent, merged: str, path: str) -> list[list[int]]:
    """The day and position of each member that brought a detail into a merged episode."""
    members = read_audits(agent, [merged]).get(merged, NO_AUDIT).members
    return [
        [int(number) for number in audit.members[0].split("/")]
        for audit in read_audits(agent, (f"0/{member}" for member in members)).values()
        if path in audit.fates and not audit.fates[path].derived
    ]
