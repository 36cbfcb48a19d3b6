"""Holds an import's lines by agent and day, on disk once they are many."""

import pickle
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import IO

from memgraph.engine.intake import Line

_LINES_IN_MEMORY = 50_000
_Group = tuple[str, date | None, int | None]


class Spool:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._held: dict[_Group, list[Line]] = defaultdict(list)
        self._offsets: dict[_Group, list[int]] = defaultdict(list)
        self._groups: set[_Group] = set()
        self.firsts: dict[str, list[Line]] = defaultdict(list)
        """For each agent, the first line of each date or day."""
        self.count = 0

    def add(self, agent: str, line: Line) -> None:
        group = (agent, line.date, line.day)
        if group not in self._groups:
            self._groups.add(group)
            self.firsts[agent].append(line)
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

    def _spill(self) -> None:
        for group, lines in self._held.items():
            self._offsets[group].append(self._scratch.tell())
            pickle.dump(lines, self._scratch)
        self._held.clear()
