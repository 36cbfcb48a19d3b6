"""Where a detail stands in its episode, and where the schema counts it.

A *context* is a node together with its parent, such as `go_to_work > travel`. It has an *entry* for
each child that has come there (`bus`, `car`), and for each object in a child's slot
(`bus @line=12`). So a node is predicted from the two nodes above it, and an object from its own
node as well. Siblings of one name are told apart by their ordinal: `walk`, `walk#2`.
"""

from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from memgraph.engine import paths

TOP_CONTEXT = 0
"""The key of the context whose entries are the top-level goals. It is the `SchemaBag` node."""


class DetailAddress(NamedTuple):
    """The examples are for the bus in `go_to_work > travel > bus`."""

    path: str
    labels: tuple[str, ...]
    """One for each node on the path."""
    context: int
    """The key of the context that counts it: `go_to_work > travel`."""
    label: str
    """The label of its entry in that context: `bus`."""
    schema_node: str
    """The key of its node in the schema, whatever its context: `bus`, or `bus.line=12`."""
    child_context: int
    """The key of the context that counts a node's children: `travel > bus`. If that pair is on
    the path twice, as in a recursive plan, the inner one is a context of its own."""


ABOVE_ROOT = DetailAddress("", (), TOP_CONTEXT, "", "", TOP_CONTEXT)


@lru_cache(maxsize=1 << 14)
def child_address(parent: DetailAddress, name: str, ordinal: int) -> DetailAddress:
    label = paths.step_label(name, ordinal)
    labels = (*parent.labels, label)
    pair = labels[-2:]
    nesting = sum(labels[i : i + 2] == pair for i in range(len(labels) - 2))
    path = paths.STEP_SEPARATOR.join(labels)
    return DetailAddress(
        path, labels, parent.child_context, label, paths.escape(name), _key(pair, nesting)
    )


def root_address(goal: str, ordinal: int = 1) -> DetailAddress:
    return child_address(ABOVE_ROOT, goal, ordinal)


@lru_cache(maxsize=1 << 14)
def slot_address(node: DetailAddress, slot: str, obj: str) -> DetailAddress:
    label = paths.slot_label(slot, obj)
    content = paths.slot_content(paths.unescape(node.schema_node), slot, obj)
    return DetailAddress(
        node.path + label, node.labels, node.context, node.label + label, content, TOP_CONTEXT
    )


def outermost_context(node: DetailAddress) -> int:
    """The `child_context` that a node would have if its pair were on the path only once."""
    return _key(node.labels[-2:], 0)


def _key(pair: tuple[str, ...], nesting: int) -> int:
    digest = blake2b(f"{nesting} {paths.STEP_SEPARATOR.join(pair)}".encode(), digest_size=8)
    return int.from_bytes(digest.digest()) >> 1
