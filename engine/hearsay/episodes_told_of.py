"""Finds the episodes that the present day's later traces are about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from memgraph.engine.database import Agent
from memgraph.engine.episodes import HEARING, LivedEpisode, details_of
from memgraph.engine.hearsay.cover_stories import cover_stories
from memgraph.engine.hearsay.later_traces import KnownEpisode, LaterTrace, LaterTraces
from memgraph.engine.log import Line, day_told_of, in_order

_ByDay = dict[int, list[KnownEpisode]]


class TodaysTraces:
    """Those of what the agent has said or been told today, when it has lived these episodes.

    It reads the memory and not the log of past days, which may have been pruned. A story of a day
    that the agent has not lived is taken to be of today, and joins no episode.
    """

    def __init__(
        self, agent: Agent, lines: Sequence[Line], episodes: Sequence[LivedEpisode]
    ) -> None:
        lines = in_order(lines)
        self._covers = list(cover_stories(agent, lines))
        self._traces, self._latest = LaterTraces(), 0.0
        self._known: _ByDay = {0: []}
        # Each rumour is an episode of hearing, so to try each for each would take their square.
        self._with_hearings = any(map(_tells_of_hearing, lines))
        self.add(agent, lines, episodes)

    def __iter__(self) -> Iterator[LaterTrace]:
        return chain(self._covers, self._traces)

    def can_add(self, agent: Agent, lines: Sequence[Line], fresh: Sequence[LivedEpisode]) -> bool:
        """Whether these lines, and these new or changed episodes, leave the others' traces true."""
        clocks = [self._latest, *(line.clock for line in lines)]
        is_outdated = agent.present in self._known and any(
            self._can_be_meant(one.root.name) for one in fresh
        )
        has_cover = any(line.scene and line.scene.cover_story for line in lines)
        lacks_hearings = not self._with_hearings and any(map(_tells_of_hearing, lines))
        return clocks == sorted(clocks) and not (is_outdated or has_cover or lacks_hearings)

    def add(
        self, agent: Agent, lines: Sequence[Line], episodes: Sequence[LivedEpisode]
    ) -> list[LaterTrace]:
        """Gives the traces that the lines have joined or begun."""
        told = [
            (line, day_told_of(agent, line.scene))
            for line in lines
            if line.scene and not line.scene.cover_story
        ]
        self._look_up(agent, {day for _, day in told} - self._known.keys(), episodes)
        self._latest = max([self._latest, *(line.clock for line, _ in told)])
        today = agent.present
        joined = (self._traces.add(line, day or today, self._known[day]) for line, day in told)
        return list({trace.position: trace for trace in joined}.values())

    def _look_up(self, agent: Agent, days: set[int], episodes: Sequence[LivedEpisode]) -> None:
        today = agent.present
        stored = stored_episodes(agent, days - {today})
        for day in days:
            self._known[day] = [one for one in stored.get(day, ()) if self._can_be_meant(one.root)]
        if today in days:
            meant = (one for one in episodes if self._can_be_meant(one.root.name))
            self._known[today] = [_known(today, one) for one in meant]

    def _can_be_meant(self, root: str) -> bool:
        return self._with_hearings or root != HEARING


def _tells_of_hearing(line: Line) -> bool:
    return line.steps[0].name == HEARING


def _known(day: int, episode: LivedEpisode) -> KnownEpisode:
    own = [detail.address.path for detail in details_of(episode)]
    return KnownEpisode(f"{day}/{episode.position}", own[0], frozenset(own))


def stored_episodes(agent: Agent, days: set[int]) -> _ByDay:
    """Each lived episode as the most detailed level has it."""
    span = agent.parameters.longest_span
    rows = agent.run("day/episodes_told_of", days=list(days), longest_span=span) if days else []
    found: dict[int, dict[str, KnownEpisode]] = defaultdict(dict)
    for day, members, root, paths in rows:
        for member in members:
            if member.startswith(f"{day}/"):
                found[day].setdefault(member, KnownEpisode(member, root, frozenset(paths)))
    return {day: list(episodes.values()) for day, episodes in found.items()}
