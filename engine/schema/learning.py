"""Brings the schema bag in the graph up to date with some of the present day's episodes."""

from collections.abc import Sequence
from typing import Any

from memgraph.engine import paths
from memgraph.engine.database import Agent, next_stamp
from memgraph.engine.episodes import DetailAddress, outermost_context
from memgraph.engine.schema.bag import SchemaBag
from memgraph.engine.schema.counting import Detailed, SchemaCounter


def learn(agent: Agent, fresh: Sequence[Detailed], stale: Sequence[Detailed]) -> None:
    """Count the `fresh` episodes, and take the `stale` ones out of the counts."""
    schema = SchemaBag(agent)
    addresses = [detail.address for _, details in (*fresh, *stale) for detail in details]
    nodes, contexts = {a.schema_node for a in addresses}, {a.context for a in addresses}
    schema.read_nodes(nodes)
    schema.read_contexts(contexts)
    counter = SchemaCounter(schema, agent.present)
    counter.count(stale, sign=-1)
    counter.count(fresh)
    _create(schema, counter)
    changes = [[key, schema.nodes[key].changes()] for key in nodes]
    changes += [[f"#{key}", schema.contexts[key].changes()] for key in contexts]
    unchanged = set(map(outermost_context, counter.without_steps)) - contexts
    changes += [[f"#{key}", {}] for key in unchanged]
    lines = [
        [(one.clock, one.trace, one.outcome, one.scene, one.secret) for one in e.lines]
        for e, _ in fresh
    ]
    agent.schema_stamp = next_stamp(agent.schema_stamp, agent.present, agent.start, lines)
    agent.run(
        "schema/update",
        changes=changes,
        stamp=agent.schema_stamp,
        fill_threshold=agent.parameters.fill_threshold,
        rival_share=agent.parameters.rival_share,
    )
    agent.has_outdated_links = True


def describe_links(agent: Agent) -> None:
    """Put the latest counts, probabilities and rivals on the schema's links."""
    if agent.has_outdated_links:
        agent.run("day/describe_links", rival_share=agent.parameters.rival_share)
        agent.has_outdated_links = False


def _create(schema: SchemaBag, counter: SchemaCounter) -> None:
    new = {
        "nodes": [_node(key) for key in counter.new_nodes],
        "contexts": [_context(address) for address in counter.new_contexts],
        "entries": [
            _link(address, entry, base=schema.contexts[address.context].slot_owners[entry])
            for address, entry in counter.new_entries
        ],
        "openings": [
            _link(address, entry, opens=outermost_context(address))
            for address, entry in counter.new_openings
        ],
    }
    if any(new.values()):
        schema.agent.run("schema/create", day=schema.agent.present, **new)


def _context(address: DetailAddress) -> dict[str, Any]:
    name = paths.unescape(paths.STEP_SEPARATOR.join(address.labels[-2:]))
    return {"key": address.child_context, "name": name, "in": outermost_context(address)}


def _link(address: DetailAddress, entry: int, **more: int) -> dict[str, Any]:
    ends = {"context": address.context, "node": address.schema_node}
    return {**ends, "entry": entry, "name": address.label, **more}


def _node(key: str) -> dict[str, Any]:
    row = {"key": key, "name": paths.unescape(key)}
    if "=" not in key:
        return row
    slot_key, _, obj = key.partition("=")
    node, _, slot = slot_key.rpartition(".")
    return row | {
        "node_key": node,
        "slot_key": f"{slot_key}=",
        "slot": paths.unescape(slot),
        "object_key": f"={obj}",
        "object": paths.unescape(obj),
    }
