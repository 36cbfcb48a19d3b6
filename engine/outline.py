"""A lived episode as a flat list of details, in preorder: a node, its slots, then its children."""

from typing import NamedTuple

from memgraph.engine.lived import LivedEpisode, LivedNode
from memgraph.engine.places import Place, child_place, root_place, slot_place


class LivedDetail(NamedTuple):
    place: Place
    parent: int
    """The number of the node above, or of a slot's own node. The root has -1."""
    ordinal: int
    """A slot has 0."""
    position: int
    node: LivedNode
    object: str | None

    @property
    def name(self) -> str:
        return self.object or self.node.name


def outline(episode: LivedEpisode) -> list[LivedDetail]:
    details: list[LivedDetail] = []
    _add(details, episode.root, root_place(episode.root.name), -1, 0)
    return details


def _add(
    details: list[LivedDetail], node: LivedNode, place: Place, parent: int, position: int
) -> None:
    number = len(details)
    details.append(LivedDetail(place, parent, node.ordinal, position, node, None))
    for slot, obj in sorted(node.slots.items()):
        details.append(LivedDetail(slot_place(place, slot, obj), number, 0, 0, node, obj))
    for child_position, child in enumerate(node.children):
        _add(details, child, child_place(place, child.name, child.ordinal), number, child_position)
