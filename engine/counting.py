"""What episodes add to the schema bag (§3.2.3), worked out without the database."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations
from typing import Any

from memgraph.engine import names
from memgraph.engine.episodes import LivedEpisode, LivedNode
from memgraph.engine.log import read_trace
from memgraph.engine.places import ABOVE_ROOT, LIFE, Place, child_place, slot_place

MAX_SET_SIZE = 3

Members = tuple[str, ...]
Spot = tuple[Place, Place, LivedNode, str | None]
"""An expectation as it was met: the place above, its node's place, its node, its slot if any."""


class Tally:
    """The changes to the schema that some episodes make. Keys lack the agent's prefix."""

    def __init__(self, widest_choice: int) -> None:
        self._widest_choice = widest_choice
        self.counts: Counter[str] = Counter()
        """For contexts and expectations."""
        self.positions: Counter[str] = Counter()
        self.sets: Counter[Members] = Counter()
        """For the sets of up to three nodes and slot contents, each sorted."""
        self.siblings: dict[str, Counter[str]] = defaultdict(Counter)
        """For the first child of each name, the names that came with it, its own included."""
        self.starts: Counter[tuple[str, int]] = Counter()
        """For each goal's expectation and hour of the day."""
        self._spots: dict[str, Spot] = {}
        self._contexts: dict[str, Place] = {}

    def add(self, episode: LivedEpisode) -> None:
        root = child_place(ABOVE_ROOT, episode.root.name, 1)
        self.counts[LIFE] += 1
        self.starts[root.expectation, int(episode.entries[0].clock // 3600)] += 1
        traces = {entry.trace for entry in episode.entries}
        self.sets.update(frozenset[Members]().union(*map(_subsets, traces)))
        self._add_node(ABOVE_ROOT, root, episode.root, 0)

    def subtract(self, other: "Tally") -> None:
        self.counts.subtract(other.counts)
        self.positions.subtract(other.positions)
        self.sets.subtract(other.sets)
        self.starts.subtract(other.starts)
        for key, siblings in other.siblings.items():
            self.siblings[key].subtract(siblings)

    def _add_node(self, above: Place, place: Place, node: LivedNode, position: int) -> None:
        self.counts[place.expectation] += 1
        self.counts[place.context] += 1
        self.positions[place.expectation] += position
        self._spots[place.expectation] = (above, place, node, None)
        self._contexts[place.context] = place
        for slot, obj in node.slots.items():
            key = slot_place(place, slot, obj).expectation
            self.counts[key] += 1
            self._spots[key] = (above, place, node, slot)
        is_choice = len(node.namesakes) <= self._widest_choice
        for child_position, child in enumerate(node.children):
            below = child_place(place, child.name, child.ordinal)
            if is_choice and child.ordinal == 1:
                self.siblings[below.expectation].update(node.namesakes.keys())
            self._add_node(place, below, child, child_position)

    def describe(self, keys: list[str]) -> dict[str, list[dict[str, Any]]]:
        """What `schema/create` needs in order to make these nodes."""
        members = [key for key in keys if not key.startswith("#")]
        return {
            "nodes": [self._node(key) for key in members if "=" not in key],
            "contents": [self._content(key) for key in members if "=" in key],
            "contexts": [self._context(key) for key in keys if key in self._contexts],
            "expectations": [self._expectation(key) for key in keys if key in self._spots],
        }

    def _node(self, key: str) -> dict[str, Any]:
        return {"key": key, "name": names.unescape(key), "count": self.sets[key,]}

    def _content(self, key: str) -> dict[str, Any]:
        slot_key, _, obj = key.partition("=")
        node, _, slot = slot_key.rpartition(".")
        return {
            **self._node(key),
            "node_key": node,
            "slot_key": f"{slot_key}=",
            "slot": names.unescape(slot),
            "object_key": f"={obj}",
            "object": names.unescape(obj),
        }

    def _context(self, key: str) -> dict[str, Any]:
        place = self._contexts[key]
        return {
            "key": key,
            "name": names.unescape("".join(place.labels[-2:]).removeprefix(names.STEP_SEPARATOR)),
            "count": self.counts[key],
            "nested_in": place.plain_context if place.plain_context != key else None,
        }

    def _expectation(self, key: str) -> dict[str, Any]:
        above, place, node, slot = self._spots[key]
        properties: dict[str, Any] = {"key": key, "count": self.counts[key]}
        if slot is None:
            properties |= {"name": node.name, "ordinal": node.ordinal, "label": place.labels[-1]}
            properties["position_sum"] = self.positions[key]
            links = {"base": above.context, "of": names.escape(node.name)}
            return {"properties": properties, "opens": place.plain_context, **links}
        obj = node.slots[slot]
        properties |= {"name": obj, "slot": slot, "label": names.slot_label(slot, obj)}
        links = {"base": place.expectation, "of": names.slot_content(node.name, slot, obj)}
        return {"properties": properties, **links}


@lru_cache(maxsize=1 << 13)
def _subsets(trace: str) -> frozenset[Members]:
    """Every subset of S, the trace's nodes and their slot contents, with at most three members."""
    steps = read_trace(trace)
    members = sorted(
        {names.escape(step.name) for step in steps}
        | {names.slot_content(step.name, *slot) for step in steps for slot in step.slots}
    )
    return frozenset(
        subset for size in range(1, MAX_SET_SIZE + 1) for subset in combinations(members, size)
    )
