"""Leaves out the rows of a file that an agent's exclusions name."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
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
        self._agent, self._notices, self._with_erased = agent, notices, with_erased
        self._hashes = {one: hashes for one in reasons if (hashes := log.excluded(agent, one))}
        self.erased: set[int] = set()
        """The numbers of the rows that were left out because they were erased."""

    def remaining(
        self, day: int, rows: Sequence[Row], is_logged: Callable[[Row], bool]
    ) -> list[Row]:
        """Of one source's rows that the log lacks. Each hash accounts for one row.

        `is_logged` says whether the log still has a row from which a person was erased.
        """
        used, kept = Counter[tuple[Reason, int]](), []
        for row in rows:
            reason = self._reason(day, row, used) if self._hashes else None
            if reason == "edited" and not is_logged(row):  # A later erasure has taken the rest.
                reason = None if self._with_erased else "erased"
            if reason is None:
                kept.append(row)
            else:
                self._notices.excluded(self._agent, row, reason)
                self.erased.update([row.number] * (reason == "erased"))
        return kept

    def leaves_any(self, day: int, rows: Iterable[Row]) -> bool:
        """Of the rows of a day that has no lines."""
        sources = groupby(rows, key=attrgetter("source"))
        return not self._hashes or any(
            self.remaining(day, list(own), is_logged=lambda row: False) for _, own in sources
        )

    def _reason(self, day: int, row: Row, used: Counter[tuple[Reason, int]]) -> Reason | None:
        for line in [row.line, row.outline(row.line)] if row.outline else [row.line]:
            own = log.hash_of_line(self._agent, day, line)
            for reason, hashes in self._hashes.items():
                if used[reason, own] < hashes[own]:
                    used[reason, own] += 1
                    return reason
        return None
