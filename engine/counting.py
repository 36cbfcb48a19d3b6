"""Counts a day's episodes into a copy of the schema bag (§3.2.3), or takes them out again."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.contexts import NO_BASE, Context
from memgraph.engine.entries import read_trace
from memgraph.engine.lived import LivedEpisode
from memgraph.engine.outline import LivedDetail
from memgraph.engine.places import LIFE, Place
from memgraph.engine.schema_bag import Member, SchemaBag

MAX_SET_SIZE = 3
_LONGEST_CACHED_TRACE = 8

Outlined = tuple[LivedEpisode, list[LivedDetail]]


class Lesson:
    """Whatever the copy lacks is taken to be new, and is noted for the writer."""

    def __init__(self, agent: Agent, schema: SchemaBag, day: int) -> None:
        self._agent, self._schema, self._day = agent, schema, day
        self.new_members: list[str] = []
        self.new_contexts: list[Place] = []
        self.new_entries: list[tuple[Place, int]] = []
        self.new_openings: list[tuple[Place, int]] = []

    def count(self, episodes: Sequence[Outlined], sign: int = 1) -> None:
        members = {detail.place.member for _, details in episodes for detail in details}
        for key in sorted(members.difference(self._schema.members)):
            self._schema.members[key] = Member(key, self._day)
            self.new_members.append(key)
        self._count_sets([episode for episode, _ in episodes], members, sign)
        for episode, details in episodes:
            self._count_entries(details, sign)
            self._count_start(episode, sign)

    def _count_sets(self, episodes: Sequence[LivedEpisode], singles: set[str], sign: int) -> None:
        """A set counts once an episode, however many atomic actions it spans."""
        counts: Counter[str] = Counter()
        for episode in episodes:
            counts.update(set[str]().union(*map(_sets_of, {p.trace for p in episode.percepts})))
        members, holders = self._schema.members, self._schema.holders
        for key in singles:
            members[key].count += sign * counts.pop(key)
        # A set's counter is kept on its newest member, so that a long life makes no list long.
        for key in sorted(key for key in counts if key not in holders):
            parts = (members[part] for part in key.split(names.MEMBER_SEPARATOR))
            holders[key] = max(parts, key=lambda member: (member.since, member.key))
            holders[key].sets[key] = 0
        for key, count in counts.items():
            holders[key].sets[key] += sign * count

    def _count_entries(self, details: Sequence[LivedDetail], sign: int) -> None:
        contexts = self._schema.contexts
        contexts[LIFE].count += sign
        entries: list[int] = []
        firsts: dict[int, list[int]] = {}
        for place, parent, ordinal, position, node, _ in details:
            context = contexts[place.context]
            entry = context.entries.get(place.label)
            if entry is None:
                entry = self._add_entry(place, NO_BASE if ordinal else entries[parent])
            entries.append(entry)
            context.counts[entry] += sign
            context.position_sums[entry] += sign * position
            if ordinal == 1 and parent >= 0:
                firsts.setdefault(parent, []).append(entry)
            if ordinal and node.children:
                self._open(place, entry, sign)
        for parent, siblings in firsts.items():
            if len(siblings) <= self._agent.parameters.widest_choice:
                contexts[details[parent].place.opens].add_siblings(siblings, sign)

    def _count_start(self, episode: LivedEpisode, sign: int) -> None:
        goal = self._schema.members[names.escape(episode.root.name)]
        goal.weekdays, goal.hours = goal.weekdays or [0] * 7, goal.hours or [0] * 24
        goal.weekdays[self._agent.weekday(self._day)] += sign
        goal.hours[int(episode.root.clock // 3600) % 24] += sign

    def _add_entry(self, place: Place, base: int) -> int:
        entry = self._schema.contexts[place.context].add_entry(place.label, base)
        self.new_entries.append((place, entry))
        return entry

    def _open(self, place: Place, entry: int, sign: int) -> None:
        contexts = self._schema.contexts
        if place.opens not in contexts:
            contexts[place.opens] = Context()
            self.new_contexts.append(place)
        if sign > 0 and not contexts[place.context].opened[entry]:
            self.new_openings.append((place, entry))
        contexts[place.context].opened[entry] += sign
        contexts[place.opens].count += sign


def _sets_of(trace: str) -> frozenset[str]:
    is_short = trace.count(">") + trace.count("@") < _LONGEST_CACHED_TRACE
    return _cached_subsets(trace) if is_short else _subsets(trace)


def _subsets(trace: str) -> frozenset[str]:
    """Every subset of S, the trace's nodes and their slot contents, with at most three members."""
    steps = read_trace(trace)
    members = sorted(
        {names.escape(step.name) for step in steps}
        | {names.slot_content(step.name, *slot) for step in steps for slot in step.slots}
    )
    sets = (s for size in range(1, MAX_SET_SIZE + 1) for s in combinations(members, size))
    return frozenset(map(sys.intern, map(names.MEMBER_SEPARATOR.join, sets)))


_cached_subsets = lru_cache(maxsize=1 << 11)(_subsets)
