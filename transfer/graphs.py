"""An agent's graph as rows of plain data, free of the agent's name, and back again.

["node", labels, properties]              numbered from 0 in their order; the agent is first
["link", start, type, end, properties]

The rows come in *sections*: some nodes, and then links. After each section, every node so far can
be found from a key. So a section can be a transaction, and an interruption leaves no stray nodes.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from datetime import date
from functools import partial
from typing import Any

from memgraph.engine import InputError
from memgraph.engine.access import transact, upgrade
from memgraph.engine.database import WHOLE, Agent, Part, Transaction, batches_of_nodes
from memgraph.engine.paths import agent_key
from memgraph.support.batches import batches
from memgraph.transfer.replacements import Replacements, hidden_name

Row = list[Any]

_KEYED = {
    "Agent",
    "LogDay",
    "Wording",
    "Receipt",
    "Chronobag",
    "Object",
    "Audit",
    "Schema",
    "Topic",
}
_LABELS = _KEYED | {
    *("LogPage", "Landmark", "Draft", "Episode", "EpisodeNode", "Person", "Evaluation", "Hearsay"),
    *("LaterTrace", "ParameterChange", "Exclusion", "Description", "Verbatim"),
    *("SchemaBag", "Context", "SchemaEpisodeNode", "SchemaSlot", "SlotContent", "SchemaObject"),
}
_LOG_TYPES = {"LOGGED", "HAS_PAGE", "CHANGED", "EXCLUDES", "DESCRIBED"}
_TYPES = _LOG_TYPES | {
    *("AUDITED", "HOLDS", "PRESENT", "FADING", "MERGED_INTO", "ABOUT", "PART_OF", "KEEPS"),
    *("DRAFTS", "CONTAINS", "HAS_CHILD", "NEXT", "SLOT", "OMITTED", "RELATES_TO", "MOVED", "HEARD"),
    *("KNOWS", "EXPECTS", "OPENS", "HAS_SLOT", "HAS_CONTENT", "OF", "RIVAL_OF", "OUTDATED"),
    "HAS_ACTION",
}
_UNSAVED = (
    *("token", "retried_tokens", "kept_tokens", "replacement_token", "branch", "temporary_since"),
    *("vector", "vector_key"),
)
"""These do not follow from the log, so with them the exports of equal lives would differ."""
_ROWS_A_QUERY = 5000


def dump(agent: Agent, log_since: int | None = None) -> Iterator[Row]:
    """All of the agent, or only its own node with its log from some day on."""
    parts: list[Part] = list(WHOLE) if log_since is None else ["log"]
    types = sorted(_TYPES if log_since is None else _LOG_TYPES)
    numbers: dict[str, int] = {}
    waiting: dict[str, list[tuple[int, str, object]]] = defaultdict(list)
    for ids in batches_of_nodes(agent.transaction, agent.key, parts, log_since or 0):
        ends: dict[str, None] = {}
        for node, labels, properties, links in agent.run(
            "transfer/nodes", ids=ids, parts=parts, types=types
        ):
            numbers[node], ends[node] = len(numbers), None
            yield ["node", sorted(_LABELS.intersection(labels)), _saved(agent, labels, properties)]
            for kind, end, more in links:
                waiting[end].append((numbers[node], kind, more))
                ends[end] = None
        for end in filter(numbers.__contains__, ends):
            for start, kind, more in waiting.pop(end, ()):
                yield ["link", start, kind, numbers[end], more]


def build(replacements: Replacements, name: str, saved_format: int, rows: Iterable[Row]) -> None:
    """Build the replacement of an agent from a whole dump."""
    transact(replacements.store, partial(replacements.begin, name=name), set_up=True)
    add(replacements, name, rows)
    upgrade(replacements.memory(name), saved_format)


def add(
    replacements: Replacements, name: str, rows: Iterable[Row], only: Container[str] | None = None
) -> None:
    """Add a dump to a replacement. Its own node takes all saved properties, or `only` some."""
    hidden, ids = hidden_name(name), list[str]()

    def create(transaction: Transaction, nodes: list[Row], links: list[Row]) -> list[str]:
        own = replacements.lock(transaction, name)
        if not ids:
            (_, _, saved), *nodes = nodes
            properties = {key: saved[key] for key in saved if only is None or key in only}
            transaction.run("transfer/set_agent", agent=agent_key(hidden), properties=properties)
        return _create(transaction, ids or [own], nodes, links)

    for nodes, links in _sections(rows):
        checked = [_node(len(ids) + i, hidden, *row[1:]) for i, row in enumerate(nodes)]
        ids = transact(replacements.store, partial(create, nodes=checked, links=links))


def _create(
    transaction: Transaction, earlier: list[str], nodes: list[Row], links: list[Row]
) -> list[str]:
    """Gives the ids of all nodes so far."""
    ids = earlier.copy()
    for batch in batches(nodes, _ROWS_A_QUERY):
        ((created,),) = transaction.run("transfer/create_nodes", nodes=batch)
        ids += (node for _, node in sorted(created))
    for batch in batches(links, _ROWS_A_QUERY):
        rows = [[ids[start], kind, ids[end], more] for _, start, kind, end, more in batch]
        transaction.run("transfer/create_links", links=rows)
    return ids


def _sections(rows: Iterable[Row]) -> Iterator[tuple[list[Row], list[Row]]]:
    nodes, links = list[Row](), list[Row]()
    for row in rows:
        if row[0] == "node" and links:
            yield nodes, links
            nodes, links = [], []
        if row[0] != "node" and (row[0] != "link" or row[2] not in _TYPES):
            raise InputError("a saved agent has a relationship that memgraph does not know")
        (nodes if row[0] == "node" else links).append(row)
    yield nodes, links


def _saved(agent: Agent, labels: list[str], properties: dict[str, Any]) -> dict[str, Any]:
    for name in _UNSAVED:
        properties.pop(name, None)
    if "memgraph_id" in properties:
        properties["memgraph_id"] = properties["memgraph_id"].removeprefix(agent.key)
    if "Agent" in labels and agent.start:
        properties["start"] = agent.start.isoformat()
    return properties


def _node(number: int, name: str, labels: list[str], properties: dict[str, Any]) -> Row:
    if not labels or not _LABELS.issuperset(labels) or ("Agent" in labels) != (number == 0):
        raise InputError("a saved agent has a node that memgraph does not know")
    if _KEYED.intersection(labels):
        suffix = properties["memgraph_id"]
        properties["memgraph_id"] = agent_key(name) + ("/" + suffix[1:] if number else "")
    if number == 0:
        start = properties.get("start")
        properties |= {"name": name, "start": start and date.fromisoformat(start)}
        properties.pop("replacement_token", None)
    return [number, labels, properties]
