"""Free recall in the order of retrieval (§5, 4).

A detail can be given once the node above it has been. Of those that can, the next is always the one
that comes to mind most readily, in whichever episode. So the weakest come last.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf

from memgraph.engine import paths
from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.ordering import check_limit, recall
from memgraph.engine.recall.retrieval import Retrieval
from memgraph.engine.results import Node


def recall_by_retrieval(
    agent: Agent, cue: Cue, limit: int | None, trial: int, near: Matcher | None
) -> list[Retrieval]:
    """The episodes that come first, with each detail's `rank` in the whole output."""
    check_limit(limit)
    found = recall(agent, cue, None, trial, near)
    found.sort(key=lambda one: (-one.recollection.weight, -one.margins[_root_path(one)]))
    del found[limit or len(found) :]
    details = [
        ((-one.recollection.weight, -readiness), number, path)
        for number, one in enumerate(found)
        for path, readiness in _readiness(one.recollection.tree, _root_path(one), one.margins, inf)
    ]
    ranks: list[dict[str, int]] = [{} for _ in found]
    for rank, (_, number, path) in enumerate(sorted(details, key=lambda one: one[0]), 1):
        ranks[number][path] = rank
    trees = (
        _ranked(o.recollection.tree, _root_path(o), r) for o, r in zip(found, ranks, strict=True)
    )
    return [
        one._replace(recollection=replace(one.recollection, tree=tree))
        for one, tree in zip(found, trees, strict=True)
    ]


def _readiness(
    node: Node, path: str, margins: Mapping[str, float], above: float
) -> Iterator[tuple[str, float]]:
    """The least margin on the way from the root, for each detail after the node above it.

    Hearsay that is taken in by chance has no margin, and so comes with its node.
    """
    own = min(above, margins.get(path, inf))
    yield path, own
    beneath = [
        (path + paths.slot_label(name, one.object), None) for name, one in node.slots.items()
    ]
    steps = [(_path(path, child), child) for child in node.children]
    for below, child in sorted([*beneath, *steps], key=lambda one: -margins.get(one[0], inf)):
        if child is None:
            yield below, min(own, margins.get(below, inf))
        else:
            yield from _readiness(child, below, margins, own)


def _ranked(node: Node, path: str, ranks: Mapping[str, int]) -> Node:
    slots = {
        name: replace(slot, rank=ranks[path + paths.slot_label(name, slot.object)])
        for name, slot in node.slots.items()
    }
    children = (_ranked(child, _path(path, child), ranks) for child in node.children)
    in_order = tuple(sorted(children, key=lambda child: child.rank or 0))
    return replace(node, slots=slots, children=in_order, rank=ranks[path])


def _root_path(found: Retrieval) -> str:
    return found.traces.root.address.path


def _path(above: str, node: Node) -> str:
    return above + paths.STEP_SEPARATOR + paths.step_label(node.name, node.ordinal)
