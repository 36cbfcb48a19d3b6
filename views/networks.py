"""Episodes, chronobags and schemas as networkx graphs, GraphML and py2neo subgraphs."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from neo4j import graph

from memgraph.analysis import queries
from memgraph.analysis.review import recalled_details
from memgraph.engine import InputError, Recollection, Slot, Store, paths
from memgraph.support.extras import needs_extra
from memgraph.support.files import written_whole

if TYPE_CHECKING:
    import networkx as nx

    Graph = nx.MultiDiGraph[str]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_networkx(
    store: Store,
    cypher_or_name: str,
    parameters: Mapping[str, Any] | None = None,
    *,
    agent: str | None = None,
) -> "Graph":
    """The nodes and relationships that a query returns, such as `episode` or `chronobag`.

    Nodes have their properties and `labels`, and edges their properties and `type`.
    """
    result = _empty()
    rows = queries.result(store, cypher_or_name, parameters, agent).records
    for element in _elements(rows):
        if isinstance(element, graph.Node):
            result.add_node(element.element_id)
            result.nodes[element.element_id].update(element, labels=sorted(element.labels))
        else:
            start, end = (node.element_id for node in element.nodes if node is not None)
            result.add_edge(start, end, element.element_id)
            result[start][end][element.element_id].update(element, type=element.type)
    if rows and not result:
        raise InputError("this query returns a table, and no nodes or relationships")
    return result


def tree_to_networkx(episode: Recollection) -> "Graph":
    """A recalled episode, gaps filled. Each detail is a node, under its path."""
    result = _empty()
    for path, item in recalled_details(episode.tree).items():
        detail = item.detail
        label, link = (
            ("Object", "SLOT") if isinstance(detail, Slot) else ("EpisodeNode", "HAS_CHILD")
        )
        result.add_node(
            path,
            labels=[label],
            name=item.name,
            source=detail.source,
            confidence=detail.confidence,
        )
        if item.above.path:
            slot = {"name": paths.read_slot_label(path)[0]} if link == "SLOT" else {}
            result.add_edge(item.above.path, path, None, type=link, **slot)
    return result


def write_graphml(network: "Graph", path: str | os.PathLike[str]) -> None:
    """GraphML has no lists, so they are written as JSON text."""
    import networkx as nx

    flat = network.copy()
    edges = (data for *_, data in flat.edges(data=True))
    for data in (*(data for _, data in flat.nodes(data=True)), *edges):
        data.update({name: _scalar(value) for name, value in data.items()})
    with written_whole(Path(path)) as file:
        nx.write_graphml(nx.relabel_nodes(flat, _scalar), file)


def to_py2neo(network: "Graph") -> Any:
    """A `py2neo.Subgraph`, bound to no database. Needs the `py2neo` extra."""
    with needs_extra("py2neo"):
        import py2neo

    nodes = {key: py2neo.Node(*data["labels"]) for key, data in network.nodes(data=True)}
    for key, data in network.nodes(data=True):
        nodes[key].update(_without(data, "labels"))
    links = []
    for start, end, data in network.edges(data=True):
        links.append(py2neo.Relationship(nodes[start], data["type"], nodes[end]))
        links[-1].update(_without(data, "type"))
    if not nodes:
        raise InputError("a py2neo Subgraph cannot be empty")
    return py2neo.Subgraph(nodes.values(), links)


def _empty() -> "Graph":
    import networkx as nx  # slow to import

    return nx.MultiDiGraph()


def _elements(value: object) -> Iterator[graph.Node | graph.Relationship]:
    if isinstance(value, graph.Node):
        yield value
    elif isinstance(value, graph.Relationship):
        yield from _elements(value.nodes)
        yield value
    elif isinstance(value, graph.Path):
        yield from _elements([*value.nodes, *value.relationships])
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _elements(item)


def _without(data: Mapping[str, Any], name: str) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key != name}


def _scalar(value: object) -> Any:
    if isinstance(value, int | float):
        return value
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list) else str(value)
    return _NOT_IN_XML.sub("\ufffd", text)
