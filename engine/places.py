"""Where a detail stands in its episode, and which parts of the schema speak of that place.

A *context* is a node with its parent. An *expectation* is one child of a context, or one filled
slot of such a child. So a node is predicted by its two nearest ancestors, and a slot by its node
as well. Namesakes are kept apart by their ordinal.
"""

from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from memgraph.engine import names

LIFE = "#life"
"""The key of the schema bag itself: the context of all top-level goals."""


class Place(NamedTuple):
    path: str
    labels: tuple[str, ...]
    expectation: str
    context: str
    """The key of the context that this node gives its children."""
    plain_context: str
    """The same, but for recursion: a context nested in itself is a context of its own."""


ABOVE_ROOT = Place("", (), "", LIFE, LIFE)


@lru_cache(maxsize=1 << 16)
def child_place(parent: Place, name: str, ordinal: int) -> Place:
    label = names.step_label(name, ordinal)
    labels = (*parent.labels, label)
    pair = labels[-2:]
    nesting = sum(labels[i : i + 2] == pair for i in range(len(labels) - 2))
    return Place(
        (parent.path + label).removeprefix(names.STEP_SEPARATOR),
        labels,
        expectation=_key(parent.context + label),
        context=_key(f"{nesting}{''.join(pair)}"),
        plain_context=_key(f"0{''.join(pair)}"),
    )


def root_place(goal: str) -> Place:
    return child_place(ABOVE_ROOT, goal, 1)


@lru_cache(maxsize=1 << 16)
def slot_place(node: Place, slot: str, obj: str) -> Place:
    label = names.slot_label(slot, obj)
    return Place(node.path + label, (), _key(node.expectation + label), "", "")


def _key(text: str) -> str:
    return "#" + blake2b(text.encode(), digest_size=8).hexdigest()
