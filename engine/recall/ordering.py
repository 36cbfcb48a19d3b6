"""Recall (§3.3.2): which of the episodes that a search finds are given, and in what order."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.near_misses import readings
from memgraph.engine.recall.retrieval import Retrieval, retrieve
from memgraph.engine.recall.search import ALL
from memgraph.engine.recall.stored import day_of_member, place_of_member
from memgraph.support.errors import InputError


def recall(
    agent: Agent, cue: Cue, limit: int | None, trial: int, near: Matcher | None = None
) -> list[Retrieval]:
    """The latest episodes that match best: the latest day first, and each in its order of time."""
    check_limit(limit)
    batch = min(limit or ALL, ALL)
    found: dict[str, Retrieval] = {}
    for weight, reading in readings(agent, cue, near):
        for one in _latest(retrieve(agent, reading, trial, batch, weight), batch):
            found.setdefault(one.stored.audit, one)
    best = sorted(found.values(), key=lambda one: _by_time(one)[:2])
    del best[batch:]
    best.reverse()  # A day's episodes were found from last to first.
    return sorted(best, key=_by_time)


def check_limit(limit: int | None) -> None:
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")


def _latest(found: Iterator[Retrieval], limit: int) -> Iterator[Retrieval]:
    """Enough of them for a limit. They come by their chronobags' last days, and a merged episode
    can answer for an earlier day than one that is still to come."""
    days: list[int] = []
    for one in found:
        yield one
        heappush(days, day_of_member(one.stored.id))
        if len(days) > limit:
            heappop(days)
        if len(days) == limit and days[0] >= one.recollection.last_day:
            return


def _by_time(found: Retrieval) -> tuple[float, ...]:
    """A merged episode stands on the last day that it answers for, at its usual time. Of equal
    times, merged episodes keep the order in which they are found, and what was not lived is last.
    """
    episode, members = found.recollection, found.stored.answers_for
    day, hours = day_of_member(found.stored.id), found.start.hours if found.start else 0
    place = 0 if episode.level else place_of_member(members[0]) if members else inf
    return -episode.weight, -day, hours, episode.level, place
