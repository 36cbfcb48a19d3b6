"""Recall and recognition (§2, §3.3.2): match, rank, fill, respond."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from memgraph.engine.agent import Agent
from memgraph.engine.cues import Cue, Detail
from memgraph.engine.database import ShortcutError
from memgraph.engine.errors import InputError
from memgraph.engine.filling import fill
from memgraph.engine.names import escape
from memgraph.engine.results import Recognition, Recollection
from memgraph.engine.stored import StoredEpisode
from memgraph.engine.vocabulary import warn_of_unknown

_ALL = 2**31 - 1


class Retrieval(NamedTuple):
    recollection: Recollection
    match: Detail
    """The detail that answered the cue."""
    stored: StoredEpisode


def recall(agent: Agent, cue: Cue, limit: int | None, trial: int) -> list[Recollection]:
    """The latest episodes that match: the latest day first, and each day in its lived order."""
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    batch = min(limit or _ALL, _ALL)
    found = [one.recollection for one in islice(retrieve(agent, cue, trial, batch), batch)]
    found.reverse()
    return sorted(found, key=lambda episode: (-episode.last_day, episode.level))


def recognise(agent: Agent, cue: Cue, trial: int) -> Recognition:
    """Answer from the match that the agent is most sure of, and of equals the latest."""
    best = None
    for found in retrieve(agent, cue, trial, batch=4):
        if best is None or found.match.confidence > best.match.confidence:
            best = found
        if best.match.confidence == 1:
            break
    if best is None:
        return Recognition(False, 0.0, None, None)
    is_sure = best.match.confidence >= agent.parameters.recognition_threshold
    return Recognition(is_sure, best.match.confidence, best.match.source, best.recollection)


def retrieve(agent: Agent, cue: Cue, trial: int = 0, batch: int = _ALL) -> Iterator[Retrieval]:
    """All that matches a cue, the latest first. It is read in batches that grow."""
    skip = 0
    while episodes := _find(agent, cue, skip, batch):
        for episode in episodes:
            tree = fill(agent, episode, trial)
            if match := cue.match(tree):
                span = (episode.first_day, episode.last_day, episode.level)
                recollection = Recollection(tree.name, *span, episode.outcome, 1.0, tree)
                yield Retrieval(recollection, match, episode)
        if len(episodes) < batch:
            return
        skip, batch = skip + batch, min(4 * batch, _ALL)


def _find(agent: Agent, cue: Cue, skip: int, limit: int) -> list[StoredEpisode]:
    since, until = cue.span
    leads = cue.leads
    longest_span = max(agent.parameters.merge_spans[-1])
    rows = agent.run(
        "recall/find",
        state=agent.state,
        last_faded=agent.present - 1 - agent.parameters.grace_days,
        leads=list(leads),
        since=min(since, agent.present + 1),
        until=min(until, agent.present),
        last_bag=min(until + longest_span - 1, agent.present),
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
