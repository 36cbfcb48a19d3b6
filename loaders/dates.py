"""Dates as people and spreadsheets spell them. An ambiguous one is never guessed."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, time
from typing import Literal

from dateutil import parser

from memgraph.engine.errors import InputError

DateOrder = Literal["dmy", "mdy"]

_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b")
_ONLY_A_NUMBER = re.compile(r"[\d.,]+")
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))


class Dates:
    """Reads one file's times. `others` gives them all, to settle the order of day and month."""

    def __init__(self, order: DateOrder | None, others: Callable[[], Iterable[str]]) -> None:
        self._order = order
        self._others = others

    def read(self, text: str) -> datetime | time:
        with suppress(ValueError):
            return time.fromisoformat(text) if text[2:3] == ":" else datetime.fromisoformat(text)
        spelt = _YEAR_LAST.sub(self._year_first, text)
        with suppress(ValueError, OverflowError):
            if not _ONLY_A_NUMBER.fullmatch(spelt):
                one, other = (parser.parse(spelt, default=d, ignoretz=True) for d in _DEFAULTS)
                if one == other:
                    return one
                if (one.date(), other.date()) == tuple(default.date() for default in _DEFAULTS):
                    return one.time()
        raise InputError(
            f'"time" must be a whole date like "2024-03-04T19:05:00", not {text!r:.60};'
            ' a game clock goes in "day"'
        )

    def _year_first(self, found: re.Match[str]) -> str:
        first, separator, second, year = found.groups()
        if len(year) == 2 and separator == "-" and self._order is None:
            raise InputError(f"{found[0]} does not show which part is the year; write all 4 digits")
        if int(first) != int(second):
            self._order = self._order or _order_of(self._others())
            if self._order is None:
                raise InputError(
                    f"{found[0]} may have the day or the month first; say --date-order dmy or mdy"
                )
        day, month = (first, second) if self._order == "dmy" else (second, first)
        if int(month) > 12:
            raise InputError(
                f"{found[0]} has no month {month}; the dates are read as {self._order}"
            )
        return f"{year if len(year) == 4 else datetime.strptime(year, '%y').year}-{month}-{day}"


def _order_of(times: Iterable[str]) -> DateOrder | None:
    for found in filter(None, map(_YEAR_LAST.search, times)):
        if int(found[1]) > 12:
            return "dmy"
        if int(found[3]) > 12:
            return "mdy"
    return None
