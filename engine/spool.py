"""Holds an import's lines by agent and day, on disk once they are many."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import IO

from memgraph.engine.errors import located
from memgraph.engine.intake import Line
from memgraph.engine.log import DAYS_A_BATCH

MAX_ACTIONS_A_DAY = 500_000
MAX_AGENT_DAYS = 1_000_000
_LINES_IN_MEMORY = 50_000
_Group = tuple[str, date | None, int | None]


class Spool:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._held: dict[_Group, list[Line]] = defaultdict(list)
        self._offsets: dict[_Group, list[int]] = defaultdict(list)
        self._sizes: Counter[_Group] = Counter()
        self.firsts: dict[str, list[Line]] = defaultdict(list)
        """For each agent, the first line of each date or day."""
        self.count = 0

    def add(self, agent: str, line: Line) -> None:
        group = (agent, line.date, line.day)
        self._sizes[group] += 1
        if self._sizes[group] == 1:
            self.firsts[agent].append(line)
        if self._sizes[group] > MAX_ACTIONS_A_DAY or len(self._sizes) > MAX_AGENT_DAYS:
            raise located(
                line.origin,
                f"an import may have {MAX_ACTIONS_A_DAY:,} actions for one agent's day, and"
                f" {MAX_AGENT_DAYS:,} days over all agents",
            )
        self._held[group].append(line)
        self.count += 1
        if self.count % _LINES_IN_MEMORY == 0:
            self._spill()

    def read(self, agent: str, firsts: Iterable[Line]) -> list[Line]:
        """All lines of the same dates or days as these, in the order in which they came."""
        lines: list[Line] = []
        for first in firsts:
            for offset in self._offsets.get((agent, first.date, first.day), ()):
                self._scratch.seek(offset)
                lines += pickle.load(self._scratch)
            lines += self._held.get((agent, first.date, first.day), ())
        return sorted(lines, key=lambda line: line.number)

    def days_at_once(self, agent: str) -> int:
        """How many of an agent's days can be held together, however busy they are."""
        busiest = max(self._sizes[agent, line.date, line.day] for line in self.firsts[agent])
        return min(max(1, _LINES_IN_MEMORY // busiest), DAYS_A_BATCH)

    def _spill(self) -> None:
        for group, lines in self._held.items():
            self._offsets[group].append(self._scratch.tell())
            pickle.dump(lines, self._scratch)
        self._held.clear()
