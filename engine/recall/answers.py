"""Recall and recognition (§2, §3.3.2): the answers that are made of what a search finds."""

from dataclasses import replace
from itertools import islice

from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.near_misses import readings
from memgraph.engine.recall.search import ALL, retrieve
from memgraph.engine.results import Recognition, Recollection
from memgraph.support.errors import InputError


def recall(
    agent: Agent, cue: Cue, limit: int | None, trial: int, near: Matcher | None = None
) -> list[Recollection]:
    """The latest episodes that match best: the latest day first, and each in its lived order."""
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    batch = min(limit or ALL, ALL)
    found: dict[str | None, Recollection] = {}
    for weight, reading in readings(agent, cue, near):
        for one in islice(retrieve(agent, reading, trial, batch), batch):
            found.setdefault(one.stored.audit, replace(one.recollection, weight=weight))
    best = sorted(found.values(), key=_rank)[:batch]
    best.reverse()  # A day's episodes were found from last to first.
    return sorted(best, key=_rank)


def _rank(episode: Recollection) -> tuple[float, int, int]:
    return -episode.weight, -episode.last_day, episode.level


def recognise(agent: Agent, cue: Cue, trial: int, near: Matcher | None = None) -> Recognition:
    """Answer from the match that the agent is most sure of, and of equals the latest."""
    best = Recognition(False, 0.0, None, None)
    for weight, reading in readings(agent, cue, near):
        for found in retrieve(agent, reading, trial, batch=4):
            confidence = round(weight * found.match.confidence, 6)
            if best.recollection is None or confidence > best.confidence:
                is_sure = confidence >= agent.parameters.recognition_threshold
                episode = replace(found.recollection, weight=weight)
                best = Recognition(is_sure, confidence, found.match.source, episode)
            if best.confidence >= weight:
                return best
    return best
