"""Finds the episodes that match a cue, with their gaps filled (§3.3.2)."""

from collections.abc import Iterator
from typing import NamedTuple

import neo4j

from memgraph.engine.database import Agent, ShortcutError
from memgraph.engine.paths import escape
from memgraph.engine.recall.cues import Cue, Detail
from memgraph.engine.recall.filling import fill
from memgraph.engine.recall.hearsay import Hearsay, heard_about
from memgraph.engine.recall.misinformation import add_hearsay
from memgraph.engine.recall.stored import StoredEpisode
from memgraph.engine.results import Recollection
from memgraph.engine.schema import warn_of_unknown

ALL = 2**31 - 1


class Retrieval(NamedTuple):
    recollection: Recollection
    match: Detail
    """The detail that answered the cue."""
    stored: StoredEpisode
    told: dict[str, Hearsay]
    """By path, where the details that come from hearsay were heard."""


def retrieve(agent: Agent, cue: Cue, trial: int = 0, batch: int = ALL) -> Iterator[Retrieval]:
    """All that matches a cue, the latest first. It is read in batches that grow."""
    (since, until), reach = cue.span, agent.parameters.longest_span
    heard = heard_about(agent, since - reach, until + reach)
    told = {name for hearsay in heard for name in hearsay.names}
    # Hearsay can put its names into any episode, so the search cannot narrow by them.
    names = {key: name for key, name in cue.names.items() if name not in told}
    skip = 0
    while episodes := _find(agent, cue, names, skip, batch):
        for episode in episodes:
            tree, taken = add_hearsay(agent, episode, fill(agent, episode, trial), heard)
            if match := cue.match(tree):
                span = (episode.first_day, episode.last_day, episode.level)
                recollection = Recollection(tree.name, *span, episode.outcome, 1.0, tree)
                yield Retrieval(recollection, match, episode, taken)
        if len(episodes) < batch:
            return
        skip, batch = skip + batch, min(4 * batch, ALL)


def _find(
    agent: Agent, cue: Cue, names: dict[str, str], skip: int, limit: int
) -> list[StoredEpisode]:
    row = _search(agent, cue, names, skip, limit, recent_first=limit < ALL)
    if row["is_partial"] and len(row["episodes"]) < limit:
        row = _search(agent, cue, names, skip, limit, recent_first=False)
    unknown = (key for key in names if key in row["unknown"])
    roles = {names[key]: "object" if key.startswith("=") else "action" for key in unknown}
    if cue.goal is not None and not row["is_goal"]:
        roles[cue.goal] = "top-level goal"
    warn_of_unknown(agent, roles)
    return [StoredEpisode.of(episode, agent.parameters.majority) for episode in row["episodes"]]


def _search(
    agent: Agent, cue: Cue, names: dict[str, str], skip: int, limit: int, *, recent_first: bool
) -> neo4j.Record:
    (since, until), parameters = cue.span, agent.parameters
    rows = agent.run(
        "recall/find",
        state=agent.state,
        names=list(names),
        object=cue.object,
        goal=cue.goal and escape(cue.goal),
        since=min(since, agent.present + 1),
        until=min(until, agent.present),
        last_bag=min(until + parameters.longest_span - 1, agent.present),
        last_faded=agent.present - 1 - parameters.grace_days,
        min_cases=parameters.min_cases,
        lowest_threshold=parameters.fill_threshold - parameters.recall_noise - 1e-9,
        recent_first=recent_first,
        skip=skip,
        limit=limit,
    )
    if not rows:
        raise ShortcutError
    return rows[0]
