"""The present day as far as it is counted. A process keeps it, so that one more action costs no
more in the evening than in the morning."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from memgraph.engine import log
from memgraph.engine.database import Agent
from memgraph.engine.day.drift import temperament_on
from memgraph.engine.day.relations import Evaluations, Row
from memgraph.engine.emotion import Temperament
from memgraph.engine.episodes import LivedEpisode, Segmenter
from memgraph.engine.hearsay import LaterTrace, TodaysTraces, is_later
from memgraph.engine.log import Line
from memgraph.support.batches import shared_start


class Change(NamedTuple):
    stale: list[LivedEpisode]
    """Episodes as they were counted, which have changed since."""
    fresh: list[LivedEpisode]
    """Those as they are now, and the new ones."""
    stale_traces: list[LaterTrace]
    fresh_traces: list[LaterTrace]
    first_other_evaluation: int | None
    """The number from which on the day's evaluations differ, if they do."""

    @property
    def stale_positions(self) -> list[int]:
        return [one.position for one in self.stale] + [one.position for one in self.stale_traces]

    @property
    def fresh_positions(self) -> list[int]:
        return [one.position for one in self.fresh] + [one.position for one in self.fresh_traces]


class PresentDay:
    def __init__(self, agent: Agent, lines: Sequence[Line]) -> None:
        self._number, self._temperament = agent.present, temperament_on(agent, agent.present)
        self._begin(agent, lines)
        self._traces = TodaysTraces(agent, self._later, self.episodes)
        self.told: list[Line] = []
        """The lines whose claims this process has written."""

    @classmethod
    def of(cls, agent: Agent) -> tuple[Self, list[Line]]:
        """With the lines that are logged but not yet counted.

        It is kept in the agent's cache, and so is dropped if anyone else counts a line.
        """
        day = agent.cache.get(cls)
        state = (agent.present, agent.counted)
        if day and (day._number, len(day.logged)) == state:
            return day, log.read_new(agent) if agent.logged > agent.counted else []
        lines = log.read(agent, [agent.present])[agent.present] if agent.logged else []
        day = agent.cache.put(cls(agent, lines[: agent.counted]))
        return day, lines[agent.counted :]

    @property
    def episodes(self) -> list[LivedEpisode]:
        return self._segmenter.episodes

    @property
    def lines(self) -> list[Line]:
        """In the order of time, but for those that are in no episode."""
        return self._segmenter.lines

    def temperament_after(self) -> Temperament:
        """That which its night leaves."""
        return self._segmenter.appraisal.after_a_night()

    def extend(self, agent: Agent, added: Sequence[Line]) -> Change:
        """Lines that are later than all others only add to their episodes. Else the day is built
        anew, so that a late line leaves the same memory as if it had been there from the start."""
        if not self.logged or not self._are_latest(added):
            return self.replace(agent, [*self.logged, *added])
        lengths: dict[int, int] = {}
        for line in added:
            if episode := self._segmenter.add(line):
                lengths.setdefault(episode.position, len(episode.lines) - 1)
        self._note(added)
        fresh = [self.episodes[position] for position in sorted(lengths)]
        stale = [one.as_after(lengths[one.position]) for one in fresh if lengths[one.position]]
        felt = self.evaluations.rows()
        self.evaluations.add(agent, self.lines, fresh)
        later = list(filter(is_later, added))
        if self._traces.can_add(agent, later, fresh):
            stale_traces = fresh_traces = self._traces.add(agent, later, self.episodes)
        else:
            stale_traces, fresh_traces = self._trace_anew(agent)
        return Change(stale, fresh, stale_traces, fresh_traces, self._first_other(felt))

    def replace(self, agent: Agent, lines: Sequence[Line]) -> Change:
        before, felt = self.episodes, self.evaluations.rows()
        self._begin(agent, lines)
        stale, fresh = _unlike(before, self.episodes), _unlike(self.episodes, before)
        return Change(stale, fresh, *self._trace_anew(agent), self._first_other(felt))

    def _begin(self, agent: Agent, lines: Sequence[Line]) -> None:
        self._segmenter = Segmenter(lines, agent.parameters, self._temperament)
        self.evaluations = Evaluations(agent, self.lines, self.episodes)
        self.logged: list[Line] = []
        self._later: list[Line] = []
        self._latest, self._offsets = 0.0, set[int | None]()
        self._note(lines)

    def _note(self, lines: Sequence[Line]) -> None:
        self.logged += lines
        self._later += filter(is_later, lines)
        self._latest = max([self._latest, *(line.clock for line in lines if line.is_lived)])
        self._offsets.update(line.offset for line in lines)

    def _are_latest(self, added: Sequence[Line]) -> bool:
        clocks = [self._latest, *(line.clock for line in added if line.is_lived)]
        offsets = self._offsets.union(line.offset for line in added) - {None}
        return clocks == sorted(clocks) and len(offsets) <= 1

    def _trace_anew(self, agent: Agent) -> tuple[list[LaterTrace], list[LaterTrace]]:
        """The stale traces and the fresh ones."""
        earlier = list(self._traces)
        self._traces = TodaysTraces(agent, self._later, self.episodes)
        later = list(self._traces)
        return _changed(earlier, later), _changed(later, earlier)

    def _first_other(self, earlier: list[Row]) -> int | None:
        rows = self.evaluations.rows()
        return shared_start(rows, earlier) if rows != earlier else None


def _changed(traces: list[LaterTrace], others: list[LaterTrace]) -> list[LaterTrace]:
    return [trace for number, trace in enumerate(traces) if [trace] != others[number : number + 1]]


def _unlike(episodes: list[LivedEpisode], others: list[LivedEpisode]) -> list[LivedEpisode]:
    return [
        episode
        for episode in episodes
        if episode.position >= len(others) or not episode.is_like(others[episode.position])
    ]
