"""Recall and recognition (§2, §3.3.2): match, rank, fill, respond."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from memgraph.engine.agent import Agent
from memgraph.engine.blending import blend
from memgraph.engine.cues import Cue, Detail
from memgraph.engine.database import ShortcutError
from memgraph.engine.errors import InputError
from memgraph.engine.filling import fill
from memgraph.engine.hearsay import Hearsay, heard_about
from memgraph.engine.names import escape
from memgraph.engine.near_misses import readings
from memgraph.engine.results import Recognition, Recollection
from memgraph.engine.stored import StoredEpisode
from memgraph.engine.vocabulary import warn_of_unknown
from memgraph.engine.wordings import Matcher

_ALL = 2**31 - 1


class Retrieval(NamedTuple):
    recollection: Recollection
    match: Detail
    """The detail that answered the cue."""
    stored: StoredEpisode
    told: dict[str, Hearsay]
    """By path, where the details that come from hearsay were heard."""


def recall(
    agent: Agent, cue: Cue, limit: int | None, trial: int, near: Matcher | None = None
) -> list[Recollection]:
    """The latest episodes that match best: the latest day first, and each in its lived order."""
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    batch = min(limit or _ALL, _ALL)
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


def retrieve(agent: Agent, cue: Cue, trial: int = 0, batch: int = _ALL) -> Iterator[Retrieval]:
    """All that matches a cue, the latest first. It is read in batches that grow."""
    (since, until), reach = cue.span, agent.parameters.longest_span
    heard = heard_about(agent, since - reach, until + reach)
    told = {name for hearsay in heard for name in hearsay.names}
    leads = {key: name for key, name in cue.leads.items() if name not in told}
    skip = 0
    while episodes := _find(agent, cue, leads, skip, batch):
        for episode in episodes:
            tree, taken = blend(agent, episode, fill(agent, episode, trial), heard)
            if match := cue.match(tree):
                span = (episode.first_day, episode.last_day, episode.level)
                recollection = Recollection(tree.name, *span, episode.outcome, 1.0, tree)
                yield Retrieval(recollection, match, episode, taken)
        if len(episodes) < batch:
            return
        skip, batch = skip + batch, min(4 * batch, _ALL)


def _find(
    agent: Agent, cue: Cue, leads: dict[str, str], skip: int, limit: int
) -> list[StoredEpisode]:
    since, until = cue.span
    rows = agent.run(
        "recall/find",
        state=agent.state,
        last_faded=agent.present - 1 - agent.parameters.grace_days,
        leads=list(leads),
        since=min(since, agent.present + 1),
        until=min(until, agent.present),
        last_bag=min(until + agent.parameters.longest_span - 1, agent.present),
        skip=skip,
        limit=limit,
        object=cue.object,
        goal=cue.goal and escape(cue.goal),
        min_cases=agent.parameters.min_cases,
        lowest_threshold=agent.parameters.fill_threshold - agent.parameters.recall_noise - 1e-9,
    )
    if not rows:
        raise ShortcutError
    (row,) = rows
    roles = {leads[key]: "object" if key.startswith("=") else "action" for key in row["unknown"]}
    if cue.goal is not None and not row["is_goal"]:
        roles[cue.goal] = "top-level goal"
    warn_of_unknown(agent, roles)
    return [StoredEpisode.of(episode, agent.parameters.majority) for episode in row["episodes"]]
