"""Counts a day's episodes into a copy of the schema bag (§3.2.3), or takes them out again."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from memgraph.engine import paths
from memgraph.engine.constants import NO_OWNER
from memgraph.engine.episodes import TOP_CONTEXT, DetailAddress, LivedDetail, LivedEpisode
from memgraph.engine.log import read_trace
from memgraph.engine.schema.ageing import weight_on
from memgraph.engine.schema.bag import SchemaBag, SchemaNode
from memgraph.engine.schema.contexts import Context

MAX_SET_SIZE = 3
_LONGEST_CACHED_TRACE = 8

Detailed = tuple[LivedEpisode, list[LivedDetail]]
"""An episode with its details."""


class SchemaCounter:
    """Whatever the bag lacks is taken to be new, and is listed so that it can be created."""

    def __init__(self, schema: SchemaBag, day: int) -> None:
        self._agent, self._schema, self._day = schema.agent, schema, day
        self._weight = weight_on(day, schema.agent.parameters)
        self.new_nodes: list[str] = []
        self.new_contexts: list[DetailAddress] = []
        self.new_entries: list[tuple[DetailAddress, int]] = []
        self.new_openings: list[tuple[DetailAddress, int]] = []
        self.without_steps: set[DetailAddress] = set()
        """Nodes that came without the steps that they have had before. That makes these less
        probable, though no counter of theirs has changed."""

    def count(self, episodes: Sequence[Detailed], sign: int = 1) -> None:
        nodes = {detail.address.schema_node for _, details in episodes for detail in details}
        for key in sorted(nodes.difference(self._schema.nodes)):
            self._schema.nodes[key] = SchemaNode(key, self._day)
            self.new_nodes.append(key)
        self._count_sets([episode for episode, _ in episodes], nodes, sign)
        for episode, details in episodes:
            self._count_entries(details, sign * self._weight)
            self._count_start(episode, sign)
            if any(line.secret for line in episode.lines):
                secrets = {d.address.path: sign for d in details if d.ordinal and d.node.secret}
                self._schema.contexts[TOP_CONTEXT].secrets.update(secrets)

    def _count_sets(self, episodes: Sequence[LivedEpisode], singles: set[str], sign: int) -> None:
        """A set counts once an episode, however many atomic actions it spans."""
        counts: Counter[str] = Counter()
        for episode in episodes:
            counts.update(set[str]().union(*map(sets_of, {one.trace for one in episode.lines})))
        nodes, holders = self._schema.nodes, self._schema.holders
        for key in singles:
            nodes[key].count += sign * counts.pop(key)
        # A set's counter is kept on the node that was met last. Else a node like `eat` would
        # collect a counter for every new food of a long life.
        for key in sorted(key for key in counts if key not in holders):
            parts = (nodes[part] for part in key.split(paths.SET_SEPARATOR))
            holders[key] = max(parts, key=lambda node: (node.since, node.key))
            holders[key].sets[key] = 0
        for key, count in counts.items():
            holders[key].sets[key] += sign * count

    def _count_entries(self, details: Sequence[LivedDetail], weight: int) -> None:
        contexts = self._schema.contexts
        contexts[TOP_CONTEXT].count += weight
        entries: list[int] = []
        firsts: dict[int, list[int]] = {}
        for address, parent, ordinal, position, node, _ in details:
            context = contexts[address.context]
            entry = context.entries.get(address.label)
            if entry is None:
                entry = self._add_entry(address, NO_OWNER if ordinal else entries[parent])
            entries.append(entry)
            context.count_entry(entry, position, weight)
            if ordinal == 1 and parent >= 0:
                firsts.setdefault(parent, []).append(entry)
            if ordinal and node.children:
                self._open(address, entry, weight)
            elif context.opened[entry]:
                self.without_steps.add(address)
        for parent, siblings in firsts.items():
            if len(siblings) <= self._agent.parameters.widest_choice:
                contexts[details[parent].address.child_context].add_siblings(siblings, weight)

    def _count_start(self, episode: LivedEpisode, sign: int) -> None:
        goal = self._schema.nodes[paths.escape(episode.root.name)]
        goal.weekdays, goal.hours = goal.weekdays or [0] * 7, goal.hours or [0] * 24
        goal.weekdays[self._agent.weekday(self._day)] += sign
        goal.hours[int(episode.root.clock // 3600) % 24] += sign
        if self._agent.parameters.schema_half_life:
            goal.aged_weekdays = goal.aged_weekdays or [0] * 7
            goal.aged_weekdays[self._agent.weekday(self._day)] += sign * self._weight
            top = self._schema.contexts[TOP_CONTEXT]
            top.episodes = (top.episodes or 0) + sign

    def _add_entry(self, address: DetailAddress, owner: int) -> int:
        entry = self._schema.contexts[address.context].add_entry(address.label, owner)
        self.new_entries.append((address, entry))
        return entry

    def _open(self, address: DetailAddress, entry: int, weight: int) -> None:
        contexts = self._schema.contexts
        if address.child_context not in contexts:
            contexts[address.child_context] = Context()
            self.new_contexts.append(address)
        if weight > 0 and not contexts[address.context].opened[entry]:
            self.new_openings.append((address, entry))
        contexts[address.context].opened[entry] += weight
        contexts[address.child_context].count += weight


def sets_of(trace: str) -> frozenset[str]:
    is_short = trace.count(">") + trace.count("@") < _LONGEST_CACHED_TRACE
    return _cached_subsets(trace) if is_short else _subsets(trace)


def _subsets(trace: str) -> frozenset[str]:
    """Every subset of S, the trace's nodes and their slot contents, with at most three nodes."""
    steps = read_trace(trace)
    nodes = sorted(
        {paths.escape(step.name) for step in steps}
        | {paths.slot_content(step.name, *slot) for step in steps for slot in step.slots}
    )
    sets = (s for size in range(1, MAX_SET_SIZE + 1) for s in combinations(nodes, size))
    return frozenset(map(sys.intern, map(paths.SET_SEPARATOR.join, sets)))


_cached_subsets = lru_cache(maxsize=1 << 11)(_subsets)
