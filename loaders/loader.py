"""What a loader is: a function from a path and some options to records and bad lines."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Record
from memgraph.engine.log import OPEN, Outline, TimekeepingOf
from memgraph.support.errors import located

Columns = Mapping[str, str | Sequence[str]]
"""For a field of the native log, the user's column. `trace` can be made of several."""


@dataclass(frozen=True, slots=True)
class Options:
    agent: str
    """For records that name none."""
    columns: Columns = field(default_factory=dict)
    sensors: Path | None = None
    day: int | date = 1
    is_agent_chosen: bool = False
    """Whether `agent` comes from the user, and not from the file's name."""
    timekeeping_of: TimekeepingOf = lambda name: OPEN
    """For an agent, the options that were given, and else those that it remembers."""


Loaded = Iterator[Record | InputError]
"""A loader yields the error of a line that can be left out, and raises any other."""
Loader = Callable[[Path, Options], Loaded]


def record_at(
    origin: str,
    trace: Any,
    *,
    outline: Outline | None = None,
    has_wall_time: bool = True,
    **fields: Any,
) -> Record | InputError:
    try:
        record = Record.of(trace, origin=origin, **fields)
    except InputError as error:
        return located(origin, error)
    object.__setattr__(record, "outline", outline)  # A copy would slow an import by a tenth.
    if not has_wall_time:
        record = replace(record, clock_kind=None)
    return record


def on_day(day: int | date, seconds: float = 0) -> dict[str, Any]:
    """The `day` or the `time` of a record, for a format that has no dates of its own."""
    if isinstance(day, date):
        moment = datetime.combine(day, time()) + timedelta(seconds=seconds)
        return {"time": moment, "has_wall_time": False}
    return {"day": day + seconds / 86_400}
