"""Leaves out the rows of a file that an agent's exclusions name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from memgraph.engine import log
from memgraph.engine.database import Agent
from memgraph.engine.intake.notices import Notices
from memgraph.engine.intake.spool import Row
from memgraph.engine.log import Reason


class Exclusions:
    def __init__(self, agent: Agent, notices: Notices, *, with_erased: bool) -> None:
        reasons: list[Reason] = ["edited", "respelt"]
        reasons += [] if with_erased else ["erased"]
        self._agent, self._notices = agent, notices
        self._hashes = {one: hashes for one in reasons if (hashes := log.excluded(agent, one))}
        self.erased: set[int] = set()
        """The numbers of the rows that were left out because they were erased."""

    def remaining(self, day: int, rows: Sequence[Row]) -> list[Row]:
        """Of one source's rows that the log lacks. Each hash accounts for one row."""
        used = Counter[tuple[Reason, int]]()
        return [row for row in rows if not (self._hashes and self._takes(day, row, used))]

    def leaves_any(self, day: int, rows: Iterable[Row]) -> bool:
        """Of the rows of a day that has no lines."""
        sources = groupby(rows, key=attrgetter("source"))
        return not self._hashes or any(self.remaining(day, list(own)) for _, own in sources)

    def _takes(self, day: int, row: Row, used: Counter[tuple[Reason, int]]) -> bool:
        for line in [row.line, row.outline(row.line)] if row.outline else [row.line]:
            own = log.hash_of_line(self._agent, day, line)
            for reason, hashes in self._hashes.items():
                if used[reason, own] < hashes[own]:
                    used[reason, own] += 1
                    self._notices.excluded(self._agent, row, reason)
                    self.erased.update([row.number] * (reason == "erased"))
                    return True
        return False
