"""Where a detail stands in its episode, and which part of the schema speaks of that place.

A *context* is a node with its parent. It has an *entry* for each child, and for each filled slot
of a child. So a node is predicted by its two nearest ancestors, and a slot by its node as well.
Namesakes are kept apart by their ordinal.
"""

from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from memgraph.engine import names

LIFE = 0
"""The key of the schema bag itself: the context of all top-level goals."""


class Place(NamedTuple):
    path: str
    labels: tuple[str, ...]
    """One for each node on the path."""
    context: int
    label: str
    """Its entry in that context."""
    member: str
    """What it is in the counted sets."""
    opens: int
    """The context that a node gives its children. One nested in itself is a context of its own."""


ABOVE_ROOT = Place("", (), LIFE, "", "", LIFE)


@lru_cache(maxsize=1 << 14)
def child_place(parent: Place, name: str, ordinal: int) -> Place:
    label = names.step_label(name, ordinal)
    labels = (*parent.labels, label)
    pair = labels[-2:]
    nesting = sum(labels[i : i + 2] == pair for i in range(len(labels) - 2))
    path = names.STEP_SEPARATOR.join(labels)
    return Place(path, labels, parent.opens, label, names.escape(name), _key(pair, nesting))


def root_place(goal: str) -> Place:
    return child_place(ABOVE_ROOT, goal, 1)


@lru_cache(maxsize=1 << 14)
def slot_place(node: Place, slot: str, obj: str) -> Place:
    label = names.slot_label(slot, obj)
    member = names.slot_content(names.unescape(node.member), slot, obj)
    return Place(node.path + label, node.labels, node.context, node.label + label, member, LIFE)


def outermost(node: Place) -> int:
    """The context that a node would open if it were not nested in itself."""
    return _key(node.labels[-2:], 0)


def _key(pair: tuple[str, ...], nesting: int) -> int:
    digest = blake2b(f"{nesting} {names.STEP_SEPARATOR.join(pair)}".encode(), digest_size=8)
    return int.from_bytes(digest.digest()) >> 1
