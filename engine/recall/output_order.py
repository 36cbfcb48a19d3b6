"""Free recall in the order of retrieval (§5, 4).

A detail can be given once the node above it has been. Of those that can, the next is always the one
with the most evidence, in whichever episode. So the weakest come last. The step or episode that was
just given lends some to its neighbours in time.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from heapq import heappop, heappush
from itertools import count, groupby
from math import inf

from memgraph.engine import paths
from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.ordering import check_limit, recall
from memgraph.engine.recall.retrieval import Retrieval
from memgraph.engine.recall.stored import StoredNode
from memgraph.engine.results import Node

_BY_LAG = {1: 1, 2: 0.5, 3: 0.25, -1: 0.45, -2: 0.22, -3: 0.11}
"""The share of `contiguity` for the sibling so many places on."""
_MOST_EVIDENCE = 1e6


@dataclass(eq=False)
class _Detail:
    episode: int
    path: str
    evidence: float
    """It is no more than that of the node above."""
    place: tuple[object, int] | None
    """Its parent, or its day if it is a root, and its position there. None if it was not lived."""
    beneath: list["_Detail"] = field(default_factory=list)


def recall_by_retrieval(
    agent: Agent, cue: Cue, limit: int | None, trial: int, near: Matcher | None
) -> list[Retrieval]:
    """The episodes that come first, with each detail's `rank` in the whole output."""
    check_limit(limit)
    found = recall(agent, cue, None, trial, near)
    roots = [_detail(n, one, one.recollection.tree, _root_path(one)) for n, one in enumerate(found)]
    ranks: dict[int, dict[str, int]] = {}
    numbers = count(1)
    for _, equals in groupby(roots, key=lambda root: found[root.episode].recollection.weight):
        for detail in _in_order(list(equals), agent.parameters.contiguity):
            if detail.episode in ranks or len(ranks) < (limit or inf):
                ranks.setdefault(detail.episode, {})[detail.path] = next(numbers)
    return [
        one._replace(recollection=replace(one.recollection, tree=tree))
        for number, own in ranks.items()
        for one in [found[number]]
        for tree in [_ranked(one.recollection.tree, _root_path(one), own)]
    ]


def _detail(
    number: int, found: Retrieval, node: Node, path: str, above: _Detail | None = None
) -> _Detail:
    in_mind, most = found.in_mind[path], above.evidence if above else _MOST_EVIDENCE
    own, parent = in_mind.candidate.own, above or found.stored.last_day
    place = (
        (parent, int(own.position))
        if isinstance(own, StoredNode) and not found.stored.level
        else None
    )
    detail = _Detail(number, path, min(most, in_mind.evidence), place)
    slots = (path + paths.slot_label(name, one.object) for name, one in node.slots.items())
    detail.beneath = [
        _Detail(number, slot, min(detail.evidence, found.in_mind[slot].evidence), None)
        for slot in slots
    ]
    detail.beneath += (_detail(number, found, c, _path(path, c), detail) for c in node.children)
    detail.beneath.sort(key=lambda one: -found.in_mind[one.path].evidence)
    return detail


def _in_order(roots: Sequence[_Detail], contiguity: float) -> Iterator[_Detail]:
    """Of equals, what lies beneath the last one comes first."""
    heap: list[tuple[float, int, _Detail]] = []
    places: dict[tuple[object, int], _Detail] = {}
    waiting, numbers = set[_Detail](), count()

    def offer(details: Sequence[_Detail]) -> None:
        for one in reversed(details):
            heappush(heap, (-one.evidence, -next(numbers), one))
            waiting.add(one)
            places.update({one.place: one} if one.place else {})

    offer(roots)
    last: tuple[object, int] | None = None
    while waiting:
        while heap[0][2] not in waiting:
            heappop(heap)
        choices = [(heap[0][2].evidence, heap[0][2])]
        for lag, share in _BY_LAG.items():
            if last and (beside := places.get((last[0], last[1] + lag))) and beside in waiting:
                choices.append((beside.evidence + share * contiguity, beside))
        _, best = max(choices, key=lambda choice: choice[0])
        waiting.remove(best)
        yield best
        offer(best.beneath)
        last = best.place or last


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
