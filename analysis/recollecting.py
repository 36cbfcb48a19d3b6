"""Writes a snapshot into the graph, for analysis in Cypher: what an agent now recalls, what it
really lived, and the schema's counted sets."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from memgraph.analysis.causes import FalseMemory, errors_of
from memgraph.analysis.fates import Audit, audit_key, read_audits
from memgraph.analysis.lived import write_lived_day
from memgraph.analysis.review import RecalledDetail, Review, ReviewedDay, review
from memgraph.analysis.strengths import claim_behind, strength_now
from memgraph.engine import Memory, Slot, paths
from memgraph.engine.access import cue_of, with_lock
from memgraph.engine.constants import DERIVED, RETOLD
from memgraph.engine.database import Agent
from memgraph.engine.log import Day
from memgraph.engine.night import bring_up_to_date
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

    def write(agent: Agent) -> Recollected:
        bring_up_to_date(agent)
        return _write(agent, cue)

    return with_lock(memory, write)


def remove_recollections(memory: Memory) -> int:
    """Take the snapshot out of the graph again, and count its nodes."""
    rows = with_lock(memory, lambda agent: agent.run("analysis/remove_recollections"))
    return int(rows[0]["removed"])


def _write(agent: Agent, cue: Cue) -> Recollected:
    agent.run("analysis/remove_recollections")  # Another process may have written one meanwhile.
    days, details, false_memories, origins = set(), 0, 0, list[dict[str, Any]]()
    for day in review(agent, cue):
        errors = {(error.episode, error.path): error for error in errors_of(agent, day)}
        write_lived_day(agent, day.day, day.episodes, day.reviews)
        _write_recalled_day(agent, day, errors)
        origins += filter(None, (_origins(agent, one, errors) for one in day.reviews))
        false_memories += len(errors)
        days.add(day.day)
        details += day.recalled
    # A false memory can come from an episode of a day that was not asked for.
    others = {day for one in origins for row in one["errors"] for day, _ in row["other_episodes"]}
    for other in sorted(others - days):
        for day in review(agent, Cue(day=other)):
            write_lived_day(agent, day.day, day.episodes, day.reviews)
    by_day = groupby(origins, key=lambda one: one["day"])
    linked = [{"day": day, "episodes": list(episodes)} for day, episodes in by_day]
    agent.run("analysis/link_false_memories", days=linked)
    agent.run("analysis/write_counted_sets")
    return Recollected(len(days), details, false_memories)


def _write_recalled_day(agent: Agent, day: ReviewedDay, errors: _Errors) -> None:
    totals = {name: getattr(day, name) for name in ("lived", "recalled", "true", "true_by_content")}
    name = f"day {day.day} as recalled"
    agent.run(
        "analysis/write_recollections",
        day={"name": name, "day": day.day, "age": agent.present - day.day, **totals},
        episodes=[_episode(agent, one, errors) for one in day.reviews],
    )


def _episode(agent: Agent, one: Review, errors: _Errors) -> dict[str, Any]:
    numbers = {path: number for number, path in enumerate(one.details)}
    episode = one.retrieval.recollection
    details = [
        _detail(item, errors.get((one.position, path)))
        | {"number": numbers[path], "day": one.day, "goal": episode.goal}
        | {"true": path in one.lived, "true_by_content": one.has_content(item)}
        | {"strength": strength_now(agent, one.retrieval.traces, path)}
        for path, item in one.details.items()
    ]
    span = {"level": episode.level, "first_day": episode.first_day, "last_day": episode.last_day}
    return {
        "audit": audit_key(one.day, one.position),
        "root": span | {"episode": one.position},
        "details": details,
        "parents": [numbers.get(item.above.path, -1) for item in one.details.values()],
    }


def _detail(item: RecalledDetail, error: FalseMemory | None) -> dict[str, Any]:
    detail = item.detail
    slot = paths.read_slot_label(item.address.path)[0] if isinstance(detail, Slot) else None
    row = {"name": item.name, "slot": slot, "path": item.address.path}
    blame = {"cause": error.cause, "actual": error.actual, "why": error.why} if error else {}
    return (
        row
        | blame
        | {
            "source": detail.source,
            "confidence": detail.confidence,
            "belief": detail.belief,
            "teller": detail.teller,
        }
    )


def _origins(agent: Agent, one: Review, errors: _Errors) -> dict[str, Any] | None:
    """An episode's false memories, each with what supplied it: a schema node, other episodes,
    hearsay or its own retelling."""
    own = {
        number: (detail, errors[one.position, path])
        for number, (path, detail) in enumerate(one.details.items())
        if (one.position, path) in errors
    }
    if not own:
        return None
    lived = {path: number for number, path in enumerate(one.lived)}
    rows = []
    for number, (detail, error) in own.items():
        row: dict[str, Any] = {"number": number, "actual": lived.get(error.actual_path or "")}
        row["other_episodes"] = []
        if error.source == DERIVED:
            row["schema_node"] = detail.address.schema_node
        elif hearsay := claim_behind(agent, one.retrieval, error.path):
            row["hearsay"] = [hearsay.day, hearsay.number]
        elif error.source == RETOLD:
            said = one.retrieval.traces.candidates[error.path].later[0].tree
            row["later_trace"] = [said.last_day, said.audit]
        else:
            row["other_episodes"] = [
                [int(part) for part in audit.members[0].split("/")]
                for audit in _members(agent, one, error.path)
                if error.path in audit.fates and not audit.fates[error.path].derived
            ]
        rows.append(row)
    return {"day": one.day, "position": one.position, "errors": rows}


def _members(agent: Agent, one: Review, path: str) -> list[Audit]:
    """The audits of the lived episodes that were merged into the one that gives a detail."""
    traces = one.retrieval.traces
    members = traces.holder(traces.candidates[path]).members
    return list(read_audits(agent, (f"0/{member}" for member in members)).values())
