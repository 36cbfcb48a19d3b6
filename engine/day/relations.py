"""How the present day's feelings and rumours move an agent's relations."""

from bisect import insort
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from memgraph.engine.database import Agent
from memgraph.engine.emotion import Emotion
from memgraph.engine.episodes import HEARING, LivedEpisode
from memgraph.engine.hearsay import Rumours
from memgraph.engine.log import Line

Row = dict[str, Any]


class Evaluations:
    """In the order of time. Of the same time, what is lived comes before what is told."""

    def __init__(
        self, agent: Agent, lines: Sequence[Line], episodes: Sequence[LivedEpisode]
    ) -> None:
        self._timed: list[tuple[tuple[float, bool, int], Row]] = []
        self._rumours, self._lines_taken = Rumours(), 0
        self._feelings_taken: dict[int, int] = {}
        """By the position of their episode."""
        self.add(agent, lines, episodes)

    def rows(self) -> list[Row]:
        return list(map(itemgetter(1), self._timed))

    def numbered(self, first: int) -> list[Row]:
        """From a number on, as `day/evaluate` takes them."""
        rows = enumerate(self.rows()[first:], first)
        return [row | {"event": row["event"] | {"number": number}} for number, row in rows]

    def add(self, agent: Agent, lines: Sequence[Line], fresh: Sequence[LivedEpisode]) -> None:
        """From the day's lines so far, and the episodes that the new ones have joined."""
        for one in fresh:
            for felt in one.felt[self._feelings_taken.get(one.position, 0) :]:
                row = _row(felt.emotion, 1, name=felt.action, episode=one.position, path=felt.path)
                self._insert((felt.clock, False, one.position), row)
            self._feelings_taken[one.position] = len(one.felt)
        hearings = (one for one in fresh if one.root.name == HEARING)
        places = {place: one.position for one in hearings for place in one.places}
        for place in filter(places.__contains__, range(self._lines_taken, len(lines))):
            for told in self._rumours.add(agent, lines[place], places[place]):
                event = {"name": told.action, "episode": told.episode, "teller": told.teller}
                row = _row(told.emotion, agent.parameters.rumour_weight, path=HEARING, **event)
                self._insert((told.clock, True, place), row)
        self._lines_taken = len(lines)

    def _insert(self, order: tuple[float, bool, int], row: Row) -> None:
        if row["person"] and any(row["change"].values()):
            insort(self._timed, (order, row), key=itemgetter(0))


def _row(emotion: Emotion, weight: float, **event: object) -> Row:
    feeling = emotion.feeling
    return {
        "person": feeling.towards,
        "change": {"like": weight * emotion.like, "respect": weight * emotion.respect},
        "event": event | {"emotion": feeling.emotion, "intensity": feeling.intensity},
    }
