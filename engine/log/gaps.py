"""Days that were lived but are no longer in the log. Whatever needs them has to say so."""

import logging
from collections.abc import Sequence

from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent
from memgraph.engine.log.lines import Line, read_trace
from memgraph.support.chance import draw
from memgraph.support.errors import InputError

_log = logging.getLogger(__name__)


def gap_in(agent: Agent, since: int = 1, until: int = MAX_DAY) -> str:
    """A clause such as "the log of ada has been deleted for days 1 to 14", or "" if it is whole."""
    return _described(agent, _read(agent, since, until)[0])


def warn_of_gap(agent: Agent, since: int = 1, until: int = MAX_DAY) -> None:
    """For work that leaves out the days that are gone. If all of them are, that is an error."""
    missing, logged = _read(agent, since, until)
    if missing and not logged:
        raise InputError(
            f"{_described(agent, missing)}, so nothing says what really happened then."
            " Restore an export or a checkpoint from before that"
        )
    if missing:
        _log.warning("Only the other days count: %s", _described(agent, missing))


def line_hash(line: Line) -> int:
    """What store format 3 kept of a pruned line: a hash of its time and its goal."""
    if line.is_only_text:
        return draw(f"{line.clock} {line.texts[0].words}")
    return draw(f"{line.clock} {read_trace(line.trace)[0].name}")


def pruned_hashes(agent: Agent, days: Sequence[int]) -> dict[int, list[int]]:
    """For those of some days that `memgraph prune` has emptied, the hashes of their lines."""
    slept = [day for day in days if day < agent.present]
    rows = agent.run("log/pruned", days=slept) if slept else []
    return {day: list(hashes) for day, hashes in rows}


def _read(agent: Agent, since: int, until: int) -> tuple[list[int], int]:
    ((missing, logged),) = agent.run("log/gaps", since=since, until=min(until, agent.present))
    return missing, logged


def _described(agent: Agent, days: Sequence[int]) -> str:
    if not days:
        return ""
    which = f"day {days[0]}" if len(days) == 1 else f"{len(days)} days from {days[0]} to {days[-1]}"
    return f'the log of "{agent.name}" has been deleted for {which}'
