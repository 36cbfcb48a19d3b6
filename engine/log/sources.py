"""The records of one file, on their way to an import."""

from collections.abc import Callable, Iterator

from memgraph.engine.log.records import Record
from memgraph.engine.log.timekeeping import OPEN, Timekeeping, TimekeepingOf


class Source(Iterator[Record]):
    """Some lines, such as tick 0 or 03/04/2024, can be read only with an option, or with what
    their agent remembers. So an import sets `timekeeping_of` before it takes the first record."""

    def __init__(self, read: Callable[[TimekeepingOf], Iterator[Record]]) -> None:
        self.timekeeping_of: TimekeepingOf = lambda name: OPEN
        self._records = read(self._ask)

    def __next__(self) -> Record:
        return next(self._records)

    def _ask(self, name: str) -> Timekeeping:
        return self.timekeeping_of(name)
