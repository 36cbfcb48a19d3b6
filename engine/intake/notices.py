"""Warnings about an import. A transaction can be retried, so they wait until it has ended."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from memgraph.engine.database import Agent
from memgraph.engine.intake.matching import Matching
from memgraph.engine.intake.spool import Row
from memgraph.engine.log import Reason, number_of_date
from memgraph.support.errors import located

_OVERLAP = (
    "{agents} already had other actions at the same time, and both are kept in one life. If this"
    " is another run, it needs agents of its own: import it with --prefix. If you have corrected a"
    " line, `memgraph erase --day` its day, and import again --with-erased"
)
_TOO_LATE = "this tells more of a day that {agents} has slept, and a slept day stays as it was"
_EXCLUDED: dict[Reason, str] = {
    "erased": "this was erased from {agents}, and stays away. --with-erased imports it again",
    "edited": "a person was erased from this line of {agents}, and stays away",
    "respelt": (
        "{agents} has this as an earlier memgraph read it, and keeps it so. To correct that, import"
        " the log into another store, or after `memgraph delete`"
    ),
}
_PRUNED = "an earlier memgraph pruned this day of {agents}, so lines are known by time and goal"
_LISTED = 3
_log = logging.getLogger(__name__)


class Notices:
    def __init__(self) -> None:
        self._moves: list[str] = []
        self._origins: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)
        """By message and source, the first line of each agent that it is about."""

    def day_one_moved(self, agent: Agent, start: date) -> None:
        assert agent.start is not None
        self._moves.append(
            f'Day 1 of "{agent.name}" moves back to {start}, so {agent.start} becomes day'
            f" {number_of_date(agent.start, start)}"
        )

    def check_overlap(self, agent: Agent, rows: Sequence[Row], matching: Matching) -> None:
        """A file that has grown holds all that was logged in its hours. Another run does not."""
        theirs = [line.clock for line in matching.unpaired if not line.is_before_birth]
        if theirs and matching.new:
            ours = [row.line.clock for row in rows]
            if min(ours) <= max(theirs) and min(theirs) <= max(ours):
                self._note(_OVERLAP, agent, matching.new[0])

    def came_too_late(self, agent: Agent, row: Row) -> None:
        self._note(_TOO_LATE, agent, row)

    def not_compared(self, agent: Agent, row: Row) -> None:
        self._note(_PRUNED, agent, row)

    def excluded(self, agent: Agent, row: Row, reason: Reason) -> None:
        self._note(_EXCLUDED[reason], agent, row)

    def tell(self) -> None:
        for move in self._moves[:_LISTED]:
            _log.warning("%s", move)
        if others := len(self._moves[_LISTED:]):
            _log.warning("Day 1 moves back for %d more agents", others)
        for (message, _), origins in self._origins.items():
            first, *others_too = origins
            agents = f'"{first}"' + f" (and {len(others_too):,} more)" * bool(others_too)
            _log.warning("%s", located(origins[first], message.format(agents=agents)))

    def _note(self, message: str, agent: Agent, row: Row) -> None:
        self._origins[message, row.source].setdefault(agent.name, row.origin)
