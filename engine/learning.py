"""Brings the schema bag in the graph up to date with some of the present day's episodes."""

from collections.abc import Sequence
from typing import Any

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.counting import Lesson, Outlined
from memgraph.engine.places import Place, outermost
from memgraph.engine.schema_bag import next_stamp


def learn(agent: Agent, fresh: Sequence[Outlined], stale: Sequence[Outlined]) -> None:
    schema = agent.schema
    places = [detail.place for _, details in (*fresh, *stale) for detail in details]
    members, contexts = {place.member for place in places}, {place.context for place in places}
    schema.read_members(agent.transaction, members)
    schema.read_contexts(agent.transaction, contexts)
    lesson = Lesson(agent, schema, agent.present)
    lesson.count(stale, sign=-1)
    lesson.count(fresh)
    _create(agent, lesson)
    limits = (agent.parameters.rival_share, agent.parameters.fill_threshold)
    changes = [[key, schema.members[key].changes()] for key in members]
    changes += [[f"#{key}", schema.contexts[key].changes(*limits)] for key in contexts]
    lines = [[(p.clock, p.trace, p.outcome, p.scene) for p in e.percepts] for e, _ in fresh]
    schema.stamp = next_stamp(schema.stamp, agent.present, agent.start, lines)
    agent.run("schema/update", changes=changes, stamp=schema.stamp)


def _create(agent: Agent, lesson: Lesson) -> None:
    new = {
        "members": [_member(key) for key in lesson.new_members],
        "contexts": [_context(place) for place in lesson.new_contexts],
        "entries": [
            _link(place, entry, base=agent.schema.contexts[place.context].bases[entry])
            for place, entry in lesson.new_entries
        ],
        "openings": [
            _link(place, entry, opens=outermost(place)) for place, entry in lesson.new_openings
        ],
    }
    if any(new.values()):
        agent.run("schema/create", day=agent.present, **new)


def _context(place: Place) -> dict[str, Any]:
    name = names.unescape(names.STEP_SEPARATOR.join(place.labels[-2:]))
    return {"key": place.opens, "name": name, "in": outermost(place)}


def _link(place: Place, entry: int, **more: int) -> dict[str, Any]:
    return {
        "context": place.context,
        "member": place.member,
        "entry": entry,
        "name": place.label,
        **more,
    }


def _member(key: str) -> dict[str, Any]:
    member = {"key": key, "name": names.unescape(key)}
    if "=" not in key:
        return member
    slot_key, _, obj = key.partition("=")
    node, _, slot = slot_key.rpartition(".")
    return member | {
        "node_key": node,
        "slot_key": f"{slot_key}=",
        "slot": names.unescape(slot),
        "object_key": f"={obj}",
        "object": names.unescape(obj),
    }
