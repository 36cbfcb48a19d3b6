"""Reads the stored episodes and the later traces that may match a cue."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import neo4j

from memgraph.engine.database import Agent
from memgraph.engine.paths import escape
from memgraph.engine.recall.cueing import Pool
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.stored import StoredEpisode, day_of_member
from memgraph.engine.recall.supplying import lowest_probability
from memgraph.engine.recall.today import score_today
from memgraph.engine.schema import weight_on

ALL = 2**31 - 1
_LARGEST_BATCH = 1 << 16
"""The server lists a batch's episodes before it reads them, and has to have room for that."""


class Search:
    def __init__(self, agent: Agent, cue: Cue) -> None:
        self._agent, self._cue, self._names = agent, cue, cue.names
        self.pool: Pool | None = None
        """It is made along with each of the first batches."""
        self.contexts: set[int] = set()
        """Those under which the schema can supply one of the names."""
        self.unknown: dict[str, str] = {}
        """The cue's names that the schema has never met, each with what it was taken for."""

    def batches(self, size: int) -> Iterator[tuple[list[StoredEpisode], bool]]:
        """The latest episodes first, in batches that grow. Each says whether it is the last."""
        skip, given, size = 0, set(), min(size, _LARGEST_BATCH)
        if not self._cue.is_dated:
            # The pool's other episodes are read only in part. If they are needed, they come again.
            episodes, is_last = self._find(0, max(size, Pool.SIZE), whole=size, least=1)
            self.pool = Pool(episodes[: Pool.SIZE])
            yield episodes[:size], (is_last := is_last and len(episodes) <= size)
            if is_last:
                return
            given = {episode.audit for episode in episodes[:size]}
            size = min(max(4 * size, Pool.SIZE), _LARGEST_BATCH)
        while True:
            episodes, is_last = self._find(skip, size, whole=size, least=size)
            if self.pool and not skip:
                self.pool = Pool([one for one in episodes if one.audit in self.pool.audits])
            yield [episode for episode in episodes if episode.audit not in given], is_last
            if is_last:
                return
            skip, size = skip + size, min(4 * size, _LARGEST_BATCH)

    def later_traces(
        self, episodes: Sequence[StoredEpisode], since: int, until: int
    ) -> dict[str, list[StoredEpisode]]:
        """By the episode that they are about: those of these episodes, and those of a span of days
        that may match the cue by themselves."""
        members = {member for episode in episodes for member in episode.answers_for}
        days = {day for day in map(day_of_member, members) if not since <= day <= until}
        rows = self._agent.run(
            "recall/later_traces",
            members=list(members),
            other_days=list(days),
            since=since,
            until=until,
            goal=self._cue.goal,
            names=list(self._cue.names.values()),
            contexts=list(self.contexts),
            majority=0,
        )
        traces = [StoredEpisode.of(tree, majority=0) for (tree,) in rows]
        score_today(self._agent, traces)
        found = defaultdict(list)
        for trace in traces:
            assert trace.telling
            found[trace.telling.about_episode].append(trace)
        return found

    def _find(
        self, skip: int, limit: int, *, whole: int, least: int
    ) -> tuple[list[StoredEpisode], bool]:
        """The recent days are tried first, and will do if they give `least` episodes."""
        search, episodes = self._run(skip, limit, whole, recent_first=least < _LARGEST_BATCH)
        if search["is_partial"] and len(episodes) < least:
            search, episodes = self._run(skip, limit, whole, recent_first=False)
        self.contexts = {key for keys in search["contexts"] for key in keys}
        for key in filter(search["unknown"].__contains__, self._names):
            self.unknown[self._names[key]] = "object" if key.startswith("=") else "action"
        if self._cue.goal is not None and not search["is_goal"]:
            self.unknown[self._cue.goal] = "top-level goal"
        score_today(self._agent, episodes)
        return episodes, len(episodes) < limit and not search["is_partial"]

    def _episodes(self, rows: Sequence[neo4j.Record]) -> list[StoredEpisode]:
        """In order. Those that have the same gist share it."""
        majority = self._agent.parameters.majority
        trees = [(part, StoredEpisode.of(tree, majority)) for tree, part, _ in rows if tree]
        merged = {tree.audit: tree for part, tree in trees if not part}
        episodes = {}
        for part, episode in trees:
            if part:
                episode.answers_for = part["answers_for"]
                episode.gist = sorted((merged[key] for key in part["gist"]), key=lambda t: t.level)
                episodes[part["number"]] = episode
        return [episodes[number] for number in sorted(episodes)]

    def _run(
        self, skip: int, limit: int, whole: int, *, recent_first: bool
    ) -> tuple[dict[str, Any], list[StoredEpisode]]:
        agent, cue, parameters = self._agent, self._cue, self._agent.parameters
        since, until = cue.span
        rows = agent.run(
            "recall/find",
            names=list(self._names),
            object=cue.object,
            goal=cue.goal and escape(cue.goal),
            present=agent.present,
            since=min(since, agent.present + 1),
            until=min(until, agent.present),
            last_bag=min(until + parameters.longest_span - 1, agent.present),
            last_faded=agent.present - 1 - parameters.grace_days,
            min_cases=parameters.min_cases * weight_on(agent.present, parameters),
            lowest_threshold=lowest_probability(parameters) - 1e-9,
            majority=parameters.majority,
            gist=parameters.gist,
            wants_contexts=bool(parameters.cue_bonus or agent.has_later_traces),
            recent_first=recent_first,
            skip=skip,
            limit=limit,
            whole=whole,
        )
        return next(row["search"] for row in rows if row["search"]), self._episodes(rows)
