"""How the times of a log are read. An agent remembers it, so that no line is read in two ways."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from memgraph.engine.constants import MAX_DAY
from memgraph.support.errors import InputError

DateOrder = Literal["dmy", "mdy"]


class Timekeeping(NamedTuple):
    """The options of an import that decide a line's day and clock. None is one that is open."""

    day_starts: int | None = None
    first_tick: int | None = None
    ticks_per_day: float | None = None
    date_order: DateOrder | None = None

    def checked(self) -> "Timekeeping":
        if self.day_starts is not None and not 0 <= self.day_starts < 24:
            raise InputError(f"a day starts at an hour from 0 to 23, not {self.day_starts}")
        if self.ticks_per_day is not None and not 0 < self.ticks_per_day < 1e15:
            raise InputError(f"a day must have more than 0 ticks, not {self.ticks_per_day}")
        return self

    def filled_from(self, other: "Timekeeping") -> "Timekeeping":
        """With the other's value for each option that is open."""
        pairs = zip(self, other, strict=True)
        return Timekeeping._make(theirs if own is None else own for own, theirs in pairs)

    def day_of_tick(self, tick: float) -> float:
        """The day, with its fraction, that a value of the field `day` stands for."""
        first, per_day = 1 if self.first_tick is None else self.first_tick, self.ticks_per_day or 1
        day = tick if first == per_day == 1 else 1 + (tick - first) / per_day
        if day < 1:
            raise InputError(
                f'"day" counts from {first}, so it cannot be {tick:.15g}; if the clock starts'
                f" earlier, say --first-tick {math.floor(tick)}"
            )
        if day >= MAX_DAY + 1:
            raise InputError(
                f'"day" is {tick:.15g}, and a life has at most {MAX_DAY:,} days; if it counts'
                " ticks, say how many make a day with --ticks-per-day"
            )
        return day


OPEN = Timekeeping()
TimekeepingOf = Callable[[str], Timekeeping]
"""From an agent's name to what that agent remembers."""
