"""An agent's whole graph as rows of plain data, free of the agent's name, and back again.

["node", labels, properties]              numbered from 0 in their order; the agent is first
["link", start, type, end, properties]
"""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from typing import Any

import neo4j

from memgraph.engine import InputError
from memgraph.engine.database import Agent, Transaction, upgrade
from memgraph.engine.paths import agent_key
from memgraph.support.batches import batches

Row = list[Any]

_KEYED = {"Agent", "LogDay", "Wording", "Receipt", "Chronobag", "Object", "Audit", "Schema"}
_LABELS = _KEYED | {
    *("LogPage", "Landmark", "Draft", "Episode", "EpisodeNode", "Person", "Evaluation", "Hearsay"),
    *("LaterTrace", "ParameterChange"),
    *("SchemaBag", "Context", "SchemaEpisodeNode", "SchemaSlot", "SlotContent", "SchemaObject"),
}
_TYPES = {
    *("LOGGED", "HAS_PAGE", "AUDITED", "HOLDS", "PRESENT", "FADING", "MERGED_INTO"),
    *("DRAFTS", "CONTAINS", "HAS_CHILD", "NEXT", "SLOT", "OMITTED", "RELATES_TO", "MOVED", "HEARD"),
    *("KNOWS", "EXPECTS", "OPENS", "HAS_SLOT", "HAS_CONTENT", "OF", "RIVAL_OF", "OUTDATED"),
    *("ABOUT", "PART_OF", "CHANGED"),
}
_TOKENS = ("token", "retried_tokens", "kept_tokens")
"""These are random, so with them the exports of equal lives would differ."""
_BATCH = 5000


def dump(agent: Agent) -> Iterator[Row]:
    numbers: dict[str, int] = {}
    for node_id, labels, properties in _nodes(agent, with_properties=True):
        numbers[node_id] = len(numbers)
        for of_one_write in _TOKENS:
            properties.pop(of_one_write, None)
        if "memgraph_id" in properties:
            properties["memgraph_id"] = properties["memgraph_id"].removeprefix(agent.key)
        if "Agent" in labels and agent.start:
            properties["start"] = agent.start.isoformat()
        yield ["node", sorted(_LABELS.intersection(labels)), properties]
    for ids in batches(numbers, _BATCH):
        for start, kind, end, properties in agent.transaction.run("transfer/links", ids=ids):
            if kind in _TYPES and end in numbers:
                yield ["link", numbers[start], kind, numbers[end], properties]


def create(transaction: Transaction, name: str, saved_format: int, rows: Iterable[Row]) -> None:
    """Create an agent from a dump. There must be none of this name."""
    ids: dict[int, str] = {}
    for kind, group in groupby(rows, key=lambda row: row[0]):
        for batch in batches(group, _BATCH):
            if kind == "node":
                nodes = [_node(len(ids) + i, name, *row[1:]) for i, row in enumerate(batch)]
                created = transaction.run("transfer/create_nodes", nodes=nodes)
                ids |= {row["number"]: row["id"] for row in created}
            elif kind == "link" and _TYPES.issuperset(row[2] for row in batch):
                links = [[ids[start], link, ids[end], more] for _, start, link, end, more in batch]
                transaction.run("transfer/create_links", links=links)
            else:
                raise InputError("a saved agent has a relationship that memgraph does not know")
    upgrade(transaction, name, saved_format)


def remove(agent: Agent) -> None:
    agent.run("analysis/remove_recollections")
    nodes = list(_nodes(agent, with_properties=False))
    for ids in batches((row["id"] for row in nodes), _BATCH):
        agent.transaction.run("transfer/delete", ids=ids)


def replace(agent: Agent, other: Agent, suffix: str) -> None:
    """Delete an agent, and move one whose name is its own plus `suffix` into its place."""
    moving = [row["id"] for row in _nodes(other, with_properties=False)]
    remove(agent)
    for ids in batches(moving, _BATCH):
        other.run("transfer/rename", ids=ids, to=agent.key, suffix=suffix)


def _nodes(agent: Agent, *, with_properties: bool) -> Iterator[neo4j.Record]:
    """The `Agent` node first, and then the others in any order."""
    for query in ("transfer/agent", "transfer/nodes"):
        yield from agent.transaction.stream(query, agent=agent.key, with_properties=with_properties)


def _node(number: int, name: str, labels: list[str], properties: dict[str, Any]) -> Row:
    if not labels or not _LABELS.issuperset(labels) or ("Agent" in labels) != (number == 0):
        raise InputError("a saved agent has a node that memgraph does not know")
    if _KEYED.intersection(labels):
        suffix = properties["memgraph_id"]
        properties["memgraph_id"] = agent_key(name) + ("/" + suffix[1:] if number else "")
    if number == 0:
        start = properties.get("start")
        properties |= {"name": name, "start": start and date.fromisoformat(start)}
    return [number, labels, properties]
