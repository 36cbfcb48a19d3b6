"""Holds an import's lines by agent and day, on disk once they are many."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import IO, NamedTuple

from memgraph.engine.intake.limits import MAX_ACTIONS_A_DAY
from memgraph.engine.log import DAYS_A_BATCH, Columns, Line, Outline, Record, columns_of
from memgraph.support.errors import located

MAX_AGENT_DAYS = 1_000_000
_LINES_IN_MEMORY = 50_000
_Group = tuple[str, date | None, int | None]
_Row = tuple[int, int, str, Columns, Outline | None]


class Row(NamedTuple):
    number: int
    """Its place in the whole import."""
    source: int
    origin: str
    line: Line
    outline: Outline | None


class Spool:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._held: dict[_Group, list[_Row]] = defaultdict(list)
        self._offsets: dict[_Group, list[int]] = defaultdict(list)
        self._sizes: Counter[_Group] = Counter()
        self.firsts: dict[str, list[Record]] = defaultdict(list)
        """For each agent, the first record of each date or day."""
        self.count = 0
        self.has_offsets = False

    def add(self, agent: str, record: Record, source: int) -> None:
        """`source` tells the files of one import apart."""
        group = (agent, record.date, record.day)
        self._sizes[group] += 1
        if self._sizes[group] == 1:
            self.firsts[agent].append(record)
        if self._sizes[group] > MAX_ACTIONS_A_DAY or len(self._sizes) > MAX_AGENT_DAYS:
            raise located(
                record.origin,
                f"an import may have {MAX_ACTIONS_A_DAY:,} actions for one agent's day, and"
                f" {MAX_AGENT_DAYS:,} days over all agents",
            )
        self._held[group].append(
            (self.count, source, record.origin, columns_of(record), record.outline)
        )
        self.count += 1
        self.has_offsets |= record.offset is not None
        if self.count % _LINES_IN_MEMORY == 0:
            self._spill()

    def read(self, agent: str, firsts: Iterable[Record]) -> Iterator[Row]:
        """All records of the same dates or days as these, in the order of their numbers."""
        rows: list[_Row] = []
        for first in firsts:
            for offset in self._offsets.get((agent, first.date, first.day), ()):
                self._scratch.seek(offset)
                rows += pickle.load(self._scratch)
            rows += self._held.get((agent, first.date, first.day), ())
        for number, source, origin, columns, outline in sorted(rows):
            yield Row(number, source, origin, Line.read(*columns), outline)

    def days_at_once(self, agent: str) -> int:
        """How many of an agent's days can be held together, however busy they are."""
        busiest = max(self._sizes[agent, first.date, first.day] for first in self.firsts[agent])
        return min(max(1, _LINES_IN_MEMORY // busiest), DAYS_A_BATCH)

    def _spill(self) -> None:
        for group, rows in self._held.items():
            self._offsets[group].append(self._scratch.tell())
            pickle.dump(rows, self._scratch)
        self._held.clear()
