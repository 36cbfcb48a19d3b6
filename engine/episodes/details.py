"""A lived episode as a flat list of details, in preorder: a node, its slots, then its children."""

from typing import NamedTuple, Protocol

from memgraph.engine.episodes.addresses import (
    DetailAddress,
    child_address,
    root_address,
    slot_address,
)
from memgraph.engine.episodes.trees import LivedNode


class LivedDetail(NamedTuple):
    address: DetailAddress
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


class _Tree(Protocol):
    """An episode, or a later trace."""

    @property
    def root(self) -> LivedNode: ...


def details_of(episode: _Tree) -> list[LivedDetail]:
    details: list[LivedDetail] = []
    _add(details, episode.root, root_address(episode.root.name, episode.root.ordinal), -1, 0)
    return details


def _add(
    details: list[LivedDetail], node: LivedNode, address: DetailAddress, parent: int, position: int
) -> None:
    number = len(details)
    details.append(LivedDetail(address, parent, node.ordinal, position, node, None))
    for slot, obj in sorted(node.slots.items()):
        details.append(LivedDetail(slot_address(address, slot, obj), number, 0, 0, node, obj))
    for child_position, child in enumerate(node.children):
        _add(
            details,
            child,
            child_address(address, child.name, child.ordinal),
            number,
            child_position,
        )
