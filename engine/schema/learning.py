"""Brings the schema bag in the graph up to date with some of the present day's episodes."""

from collections.abc import Sequence
from typing import Any

from memgraph.engine import paths
from memgraph.engine.database import Agent
from memgraph.engine.episodes import DetailAddress, outermost_context
from memgraph.engine.log import Line
from memgraph.engine.schema.bag import SchemaBag
from memgraph.engine.schema.counting import Detailed, SchemaCounter


def learn(
    agent: Agent, fresh: Sequence[Detailed], stale: Sequence[Detailed], added: Sequence[Line]
) -> dict[str, Any]:
    """Count the `fresh` episodes in the process's copy, and take the `stale` ones out of it.

    `added` are the lines that have made the difference. Gives the parameters with which
    `schema/create` and `schema/update` do the same to the graph.
    """
    schema = SchemaBag(agent)
    addresses = [detail.address for _, details in (*fresh, *stale) for detail in details]
    nodes, contexts = {a.schema_node for a in addresses}, {a.context for a in addresses}
    schema.read_nodes(nodes)
    schema.read_contexts(contexts)
    counter = SchemaCounter(schema, agent.present)
    counter.count(stale, sign=-1)
    counter.count(fresh)
    changes = [[key, schema.nodes[key].changes()] for key in nodes]
    changes += [[f"#{key}", schema.contexts[key].changes()] for key in contexts]
    unchanged = set(map(outermost_context, counter.without_steps)) - contexts
    changes += [[f"#{key}", {}] for key in unchanged]
    lines = [line.columns for line in added]
    agent.restamp(agent.present, agent.start, lines)
    agent.has_outdated_links = True
    return _new(schema, counter) | {
        "day": agent.present,
        "changes": changes,
        "fill_threshold": agent.parameters.fill_threshold,
        "rival_share": agent.parameters.rival_share,
    }


def describe_links(agent: Agent) -> None:
    """Put the latest counts, probabilities and rivals on the schema's links."""
    if agent.has_outdated_links:
        agent.run("day/describe_links", rival_share=agent.parameters.rival_share)
        agent.has_outdated_links = False


def _new(schema: SchemaBag, counter: SchemaCounter) -> dict[str, Any]:
    return {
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
