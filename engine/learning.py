"""Counts episodes into the schema bag (§3.2.3), or takes them out again."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.contexts import NO_BASE, Context
from memgraph.engine.episodes import LivedEpisode
from memgraph.engine.log import read_trace
from memgraph.engine.outline import LivedDetail
from memgraph.engine.places import LIFE, Place, outermost
from memgraph.engine.schema_bag import Member, next_stamp

MAX_SET_SIZE = 3
_LONGEST_CACHED_TRACE = 8

Outlined = tuple[LivedEpisode, list[LivedDetail]]


def learn(agent: Agent, fresh: Sequence[Outlined], stale: Sequence[Outlined]) -> None:
    lesson = _Lesson(agent, [detail for _, details in (*fresh, *stale) for detail in details])
    for sign, episodes in ((-1, stale), (1, fresh)):
        lesson.count_sets([episode for episode, _ in episodes], sign)
        for episode, details in episodes:
            lesson.count_entries(details, sign)
            lesson.count_start(episode, sign)
    entries = [list(map(tuple, episode.entries)) for episode, _ in fresh]
    lesson.save(next_stamp(agent.schema.stamp, agent.present, agent.start, entries))


class _Lesson:
    """Changes the copy of the schema, and then writes what has changed."""

    def __init__(self, agent: Agent, details: Sequence[LivedDetail]) -> None:
        self._agent = agent
        self._schema = schema = agent.schema
        self._members = {detail.place.member for detail in details}
        self._contexts = {detail.place.context for detail in details}
        self._new_members = sorted(schema.read_members(agent.transaction, self._members))
        self._unmade = schema.read_contexts(agent.transaction, self._contexts)
        schema.members |= {key: Member(key, agent.present) for key in self._new_members}
        schema.contexts |= {key: Context() for key in self._unmade}
        self._new_contexts: list[dict[str, Any]] = []
        self._new_entries: list[dict[str, Any]] = []
        self._new_openings: list[dict[str, Any]] = []

    def count_sets(self, episodes: Sequence[LivedEpisode], sign: int) -> None:
        """A set counts once an episode, however many atomic actions it spans."""
        counts: Counter[str] = Counter()
        for episode in episodes:
            counts.update(set[str]().union(*map(_sets_of, {e.trace for e in episode.entries})))
        members, holders = self._schema.members, self._schema.holders
        for key in self._members & counts.keys():
            members[key].count += sign * counts.pop(key)
        # A set's counter is kept on its newest member, so that a long life makes no list long.
        for key in sorted(key for key in counts if key not in holders):
            parts = (members[part] for part in key.split(names.MEMBER_SEPARATOR))
            holders[key] = max(parts, key=lambda member: (member.since, member.key))
            holders[key].sets[key] = 0
        for key, count in counts.items():
            holders[key].sets[key] += sign * count

    def count_entries(self, details: Sequence[LivedDetail], sign: int) -> None:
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

    def count_start(self, episode: LivedEpisode, sign: int) -> None:
        goal = self._schema.members[names.escape(episode.root.name)]
        goal.weekdays, goal.hours = goal.weekdays or [0] * 7, goal.hours or [0] * 24
        goal.weekdays[self._agent.weekday(self._agent.present)] += sign
        goal.hours[int(episode.entries[0].clock // 3600)] += sign

    def save(self, stamp: str) -> None:
        agent, schema = self._agent, self._schema
        if self._new_members or self._new_contexts or self._new_entries or self._new_openings:
            agent.run(
                "schema/create",
                day=agent.present,
                members=[_described(key) for key in self._new_members],
                contexts=self._new_contexts,
                entries=self._new_entries,
                openings=self._new_openings,
            )
        limits = (agent.parameters.rival_share, agent.parameters.fill_threshold - 1e-9)
        changes = [[key, schema.members[key].changes()] for key in self._members]
        changes += [[f"#{key}", schema.contexts[key].changes(*limits)] for key in self._contexts]
        agent.run("schema/update", changes=changes, stamp=stamp)
        schema.stamp = stamp

    def _add_entry(self, place: Place, base: int) -> int:
        entry = self._schema.contexts[place.context].add_entry(place.label, base)
        link = {"entry": entry, "base": base, "name": place.label}
        self._new_entries.append({"context": place.context, "member": place.member, "link": link})
        return entry

    def _open(self, place: Place, entry: int, sign: int) -> None:
        if place.opens in self._unmade:
            self._unmade.remove(place.opens)
            name = names.unescape(names.STEP_SEPARATOR.join(place.labels[-2:]))
            self._new_contexts.append({"key": place.opens, "name": name, "in": outermost(place)})
        above = self._schema.contexts[place.context]
        if sign > 0 and not above.opened[entry]:
            opening = {"context": place.context, "opens": outermost(place), "entry": entry}
            self._new_openings.append(opening | {"name": place.label})
        above.opened[entry] += sign
        self._schema.contexts[place.opens].count += sign


def _described(key: str) -> dict[str, Any]:
    member = {"key": key, "name": names.unescape(key)}
    if "=" not in key:
        return member
    slot_key, _, obj = key.partition("=")
    node, _, slot = slot_key.rpartition(".")
    return member | {
        "node_key": node,
        "slot_key": f"{slot_key}=",
        "slot": names.unescape(slot),
        "object_key": f"={obj}",
        "object": names.unescape(obj),
    }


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


_cached_subsets = lru_cache(maxsize=1 << 13)(_subsets)
