"""Finds the episodes that the present day's later traces are about."""

from collections import defaultdict
from collections.abc import Sequence

from memgraph.engine.database import Agent
from memgraph.engine.episodes import (
    KnownEpisode,
    LaterTrace,
    LaterTraces,
    LivedEpisode,
    details_of,
    is_later,
)
from memgraph.engine.log import Line, day_told_of, in_order

_ByDay = dict[int, list[KnownEpisode]]


class LaterTraceFinder:
    """It reads the memory and not the log of past days, which may have been pruned."""

    def __init__(self, agent: Agent, lines: Sequence[Line]) -> None:
        self._agent = agent
        self._days = {day for _, day in self._later(lines)}
        self._past = _stored(agent, self._days - {0, agent.present})

    def traces(self, lines: Sequence[Line], episodes: Sequence[LivedEpisode]) -> list[LaterTrace]:
        """Those of some of the day's lines, which have made these episodes.

        A story of a day that the agent has not lived is taken to be of today, and joins no episode.
        """
        if not self._days:
            return []
        today, traces = self._agent.present, LaterTraces()
        lived = [_known(today, one) for one in episodes] if today in self._days else []
        for line, day in self._later(in_order(lines)):
            traces.add(line, day or today, lived if day == today else self._past.get(day, []))
        return list(traces)

    def _later(self, lines: Sequence[Line]) -> list[tuple[Line, int]]:
        return [
            (line, day_told_of(self._agent, line.scene.about))
            for line in lines
            if line.scene and is_later(line, self._agent.parameters)
        ]


def _known(day: int, episode: LivedEpisode) -> KnownEpisode:
    own = [detail.address.path for detail in details_of(episode)]
    return KnownEpisode(f"{day}/{episode.position}", own[0], frozenset(own))


def _stored(agent: Agent, days: set[int]) -> _ByDay:
    """Each lived episode as the most detailed level has it."""
    span = agent.parameters.longest_span
    rows = agent.run("day/episodes_told_of", days=list(days), longest_span=span) if days else []
    found: dict[int, dict[str, KnownEpisode]] = defaultdict(dict)
    for day, members, root, paths in rows:
        for member in members:
            if member.startswith(f"{day}/"):
                found[day].setdefault(member, KnownEpisode(member, root, frozenset(paths)))
    return {day: list(episodes.values()) for day, episodes in found.items()}
