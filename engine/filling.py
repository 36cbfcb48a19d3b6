"""Fills an episode's gaps from the schema (§3.3.2). False memories are made here."""

from collections.abc import Iterator
from operator import itemgetter

from memgraph.engine.agent import Agent
from memgraph.engine.chance import jitter
from memgraph.engine.expectations import Expectations, Usual
from memgraph.engine.places import Place, child_place
from memgraph.engine.records import MAX_DEPTH
from memgraph.engine.results import Node, Slot
from memgraph.engine.stored import StoredEpisode, StoredNode


def keys_needed(episode: StoredEpisode) -> Iterator[str]:
    """The schema nodes from which filling this episode starts."""
    for node in episode.root.walk():
        yield node.place.expectation
        for child in node.children:
            if child.ordinal > 1:
                yield _first_namesake(node.place, child.name)


class Filling:
    """The reconstruction of one episode in one trial."""

    def __init__(
        self, agent: Agent, expectations: Expectations, episode: StoredEpisode, trial: int
    ) -> None:
        self._expectations = expectations
        self._parameters = agent.parameters
        self._is_present = episode.last_day == agent.present
        self._source = "blended" if episode.members > 1 else "stored"
        self._lottery = f"{agent.parameters.seed}/{trial}/{episode.audit}/"
        self.tree = self._node(episode.root, self._source, 1)

    def _node(self, node: StoredNode, source: str, confidence: float) -> Node:
        slots = self._slots(node, confidence)
        children = self._children(node, confidence)
        return Node(node.name, source, round(confidence, 6), node.ordinal, slots, children)

    def _slots(self, node: StoredNode, confidence: float) -> dict[str, Slot]:
        slots = {
            name: Slot(slot.object, self._source, round(slot.share, 6))
            for name, slot in node.slots.items()
        }
        for usual in self._likely(node, node.place.expectation):
            supplied = Slot(usual.name, "derived", round(confidence * usual.probability, 6))
            slots.setdefault(usual.slot, supplied)
        return dict(sorted(slots.items()))

    def _children(self, node: StoredNode, confidence: float) -> tuple[Node, ...]:
        siblings = _Siblings(self._expectations, node.place)
        kept = []
        for child in sorted(node.children, key=lambda child: (-child.share, -child.score)):
            if self._source == "stored" or not siblings.have_rival_of(child.name):
                siblings.add(child.name, child.ordinal)
                kept.append((child.position, self._node(child, self._source, child.share)))
        supplied = []
        if not node.cut_short and len(node.place.labels) < MAX_DEPTH:
            for usual in self._likely(node, node.place.context):
                if siblings.lack(usual) and not siblings.have_rival_of(usual.name):
                    siblings.add(usual.name, usual.ordinal)
                    supplied.append((usual.position, self._supply(node, usual, confidence)))
        is_whole = self._source == "stored" and len(kept) + len(supplied) == node.width
        return _in_order(kept, supplied, is_whole)

    def _supply(self, parent: StoredNode, usual: Usual, confidence: float) -> Node:
        place = child_place(parent.place, usual.name, usual.ordinal)
        bare = StoredNode(usual.name, usual.ordinal, place)
        return self._node(bare, "derived", confidence * usual.probability)

    def _likely(self, node: StoredNode, key: str) -> list[Usual]:
        if self._is_present:
            return []
        return [
            usual
            for usual in self._expectations.under(key)
            if usual.key not in node.omitted and usual.probability > self._threshold(node, usual)
        ]

    def _threshold(self, node: StoredNode, usual: Usual) -> float:
        threshold, noise = self._parameters.fill_threshold, self._parameters.recall_noise
        if not noise:
            return threshold
        return threshold + noise * jitter(self._lottery + node.place.path + usual.key)


class _Siblings:
    """The children that are recalled so far under one node."""

    def __init__(self, expectations: Expectations, parent: Place) -> None:
        self._expectations = expectations
        self._parent = parent
        self._ordinals: dict[str, set[int]] = {}

    def add(self, name: str, ordinal: int) -> None:
        self._ordinals.setdefault(name, set()).add(ordinal)

    def lack(self, usual: Usual) -> bool:
        return usual.ordinal not in self._ordinals.get(usual.name, ())

    def have_rival_of(self, name: str) -> bool:
        for sibling in self._ordinals:
            companions = self._expectations.companions(_first_namesake(self._parent, sibling))
            if companions is not None and name not in companions:
                return True
        return False


def _first_namesake(parent: Place, name: str) -> str:
    return child_place(parent, name, 1).expectation


def _in_order(
    kept: list[tuple[float, Node]], supplied: list[tuple[float, Node]], is_whole: bool
) -> tuple[Node, ...]:
    """Stored nodes keep their positions. Supplied ones take the free places in their usual order."""
    if not is_whole:
        return tuple(node for _, node in sorted(kept + supplied, key=itemgetter(0)))
    children = [node for _, node in sorted(supplied, key=itemgetter(0))]
    for position, node in sorted(kept, key=itemgetter(0)):
        children.insert(int(position), node)
    return tuple(children)
