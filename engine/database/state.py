"""What an agent's node says of it."""

import json
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any

import neo4j

from memgraph.engine.constants import WEEKDAYS
from memgraph.engine.parameters import Parameters
from memgraph.support.errors import InputError, ServerError


@dataclass(kw_only=True)
class State:
    """One field for each column of `memory/lock`. Whoever changes the node changes this too."""

    parameters: Parameters
    """As they are now."""
    first_parameters: Parameters
    """Those that it was created with."""
    start: date | None
    """The date of day 1, if the log has dates."""
    present: int
    """The day at whose evening the agent stands."""
    counted: int
    """How many of the present day's logged actions are in the memory and the schema."""
    logged: int
    """How many actions the log has for the present day."""
    is_within_limits: bool
    """Whether the present day is known to be small enough for one transaction."""
    last_day: int
    """The last day of the log."""
    born: int
    """The first day that it has lived."""
    open_from: int
    """The first day that had no night when it was born."""
    is_unborn: bool
    """Whether its first action, which is still to come, will set `born`."""
    has_wordings: bool
    has_later_traces: bool
    """Whether it has said anything aloud, or been told anything."""
    has_outdated_links: bool
    """Whether some of the schema's links do not show the latest figures yet."""
    texts: int
    """How many its memory has been given, forgotten or not."""
    branch: int | None
    """A random number, which is drawn anew when the agent is restored or rolled back."""

    @property
    def is_behind(self) -> bool:
        """Whether the memory must catch up with the log before it is read."""
        return self.counted != self.logged or self.has_outdated_links

    @property
    def last_night(self) -> int:
        """The last that it has really slept, or 0. A late birth passes over those before it."""
        return (self.open_from if self.present == self.born else self.present) - 1

    def weekday(self, day: int) -> int:
        """The weekday of a day of its life, from 0 for Monday."""
        first = (
            self.start.weekday() if self.start else WEEKDAYS.index(self.parameters.first_weekday)
        )
        return (first + day - 1) % len(WEEKDAYS)


def fields_of(row: neo4j.Record) -> dict[str, Any]:
    """The columns of `memory/lock`, with Python's types for JSON and dates."""
    first, start = row["first_parameters"], row["start"]
    return dict(row) | {
        "first_parameters": _parameters(first),
        "parameters": _parameters(first, row["parameters"]),
        "start": start and start.to_native(),
    }


@lru_cache(maxsize=256)
def _parameters(first: str, changes: str = "{}") -> Parameters:
    try:
        return Parameters(**json.loads(first) | json.loads(changes))
    except InputError as error:
        raise ServerError(f"this agent is from a newer memgraph ({error}); upgrade") from error
