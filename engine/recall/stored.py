"""Episodes as the chronobags still hold them, gaps and all."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from memgraph.engine.constants import CUT_SHORT
from memgraph.engine.episodes import ABOVE_ROOT, DetailAddress, child_address
from memgraph.engine.paths import STEP_SEPARATOR
from memgraph.engine.results import Feeling


class StoredSlot(NamedTuple):
    object: str
    share: float


@dataclass(slots=True)
class StoredNode:
    name: str
    ordinal: int
    address: DetailAddress
    position: float = 0
    share: float = 1
    """The share of the episode's members that had it."""
    score: float = 0
    width: int = 0
    """How many children it had when it was lived."""
    cut_short: bool = False
    omitted: list[str] = field(default_factory=list)
    """The labels of the usual steps and objects that it remembers were missing."""
    slots: dict[str, StoredSlot] = field(default_factory=dict)
    children: list["StoredNode"] = field(default_factory=list)
    wording: str | None = None
    feeling: Feeling | None = None

    def walk(self) -> Iterator["StoredNode"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, slots=True)
class StoredEpisode:
    """An episode. A merged one has only the details that a `majority` of its members had."""

    level: int
    first_day: int
    last_day: int
    members: int
    answers_for: list[str]
    """The members, as `day/position`, that the cue asks for and no more detailed level has."""
    outcome: str | None
    audit: str | None
    root: StoredNode

    @classmethod
    def of(cls, row: Mapping[str, Any], majority: float) -> Self:
        """From an episode of `recall/find`."""
        members = len(row["outcomes"])
        ((outcome, votes),) = Counter(row["outcomes"]).most_common(1)
        outcome = outcome if outcome and votes >= majority * members else None
        root = _tree(row["nodes"], members, majority, outcome in CUT_SHORT)
        span = (row["level"], row["first_day"], row["last_day"])
        return cls(*span, members, row["answers_for"], outcome, row["audit"], root)


def _tree(rows: list[dict[str, Any]], members: int, majority: float, failed: bool) -> StoredNode:
    nodes: dict[str, StoredNode] = {}
    for row in sorted(rows, key=lambda row: row["path"]):
        parent = nodes.get(row["path"].rpartition(STEP_SEPARATOR)[0])
        share = (row["support"] or 1) / members
        if nodes and (parent is None or share < majority):
            continue
        node = nodes[row["path"]] = StoredNode(
            row["name"],
            row["ordinal"],
            child_address(parent.address if parent else ABOVE_ROOT, row["name"], row["ordinal"]),
            row["position"],
            share,
            row["score"] or 0,
            row["width"] or 0,
            failed and bool(row["cut_short"]),
            row["omitted"],
            _slots(row["slots"], members, majority),
            wording=row["wording"],
            feeling=row["emotion"] and Feeling(row["emotion"], row["intensity"], row["towards"]),
        )
        if parent:
            parent.children.append(node)
    return next(iter(nodes.values()))


def _slots(rows: list[dict[str, Any]], members: int, majority: float) -> dict[str, StoredSlot]:
    """One object a slot: the one that most members had, and of equals the more interesting."""
    ranked = sorted(rows, key=lambda row: (row["support"] or 1, row["score"] or 0, row["object"]))
    slots = {r["name"]: StoredSlot(r["object"], (r["support"] or 1) / members) for r in ranked}
    return {name: slot for name, slot in slots.items() if slot.share >= majority}
