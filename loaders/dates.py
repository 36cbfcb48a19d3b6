"""Dates as people and spreadsheets spell them. An ambiguous one is never guessed."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property

from dateutil import parser

from memgraph.engine import InputError
from memgraph.engine.log import DateOrder

_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([./ -]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_DOTTED_TIME = re.compile(r"(?:^|(?<=[ T]))\d\d?\.\d\d(?:\.\d\d)?(?= ?[ap]m$|$)", re.IGNORECASE)
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_IN_PLAIN_ORDER = re.compile(
    rf"{_MONTHS}|\b\d{{4}}[./-]\d\d?[./-]|^[\d:]+ ?([ap]m)?$", re.IGNORECASE
)
"""A month by its name, the year first, or no date at all. Anything else would be a guess."""
_ZONE_NAME_BEFORE_OFFSET = re.compile(r"(?:GMT|UTC)(?=[+-]\d)")
"""People mean +01:00 by GMT+1, and dateutil would read -01:00."""
_EPOCH = re.compile(r"(\d{9,10})((?:\d{3}){0,3})(?:[.,](\d+))?")
"""Seconds since 1970, or else their thousandths, millionths or billionths."""
_DATE_AND_HOUR = re.compile(r"20\d\d(0[1-9]|1[0-2])[0-3]\d[0-2]\d|(19|20)\d{10}$")
_SERIAL = re.compile(r"[34]\d{4}(?:[.,]\d+| \d\d?:.*)")
"""How a spreadsheet shows a date in a column that is formatted for numbers."""
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))


class Dates:
    """Reads one file's times. `others` gives them all, to settle the order of their parts."""

    def __init__(self, order: DateOrder | None, others: Callable[[], Iterable[str]]) -> None:
        self._given_order = order
        self._others = others

    def read(self, text: str) -> datetime | time:
        """The time as it is written, with its offset if it has one."""
        if is_epoch(text):
            return _since_1970(text)
        if ":" in text or not ("." in text or (text.isdecimal() and len(text) > 8)):
            with suppress(ValueError):
                return (
                    time.fromisoformat(text) if text[2:3] == ":" else datetime.fromisoformat(text)
                )
        spelt = _YEAR_LAST.sub(self._year_first, text, count=1)
        spelt = _ZONE_NAME_BEFORE_OFFSET.sub("", spelt)
        spelt = _DOTTED_TIME.sub(lambda found: found[0].replace(".", ":"), spelt)
        with suppress(ValueError, OverflowError):
            if _IN_PLAIN_ORDER.search(spelt) and not spelt.isdecimal():
                one, other = (parser.parse(spelt, default=d, tzinfos=_zone) for d in _DEFAULTS)
                if one == other:
                    return one
                if (one.date(), other.date()) == tuple(default.date() for default in _DEFAULTS):
                    return one.timetz()
        raise InputError(
            f'"time" must be a whole date like "2024-03-04T19:05:00", not {text!r:.60}; '
            + ("format its column as a date" if is_serial(text) else 'a game clock goes in "day"')
        )

    def read_date(self, text: str) -> date | str:
        """The text itself if it is no date. Only one that is ambiguous raises `InputError`."""
        if text.replace(".", "", 1).isdecimal():
            return text
        spelt = _YEAR_LAST.sub(self._year_first, text, count=1)
        with suppress(InputError):
            if isinstance(moment := self.read(spelt), datetime):
                return moment.date()
        return text

    @cached_property
    def _parts(self) -> list[set[int]]:
        """The values that the file has in the first, the second and the last place."""
        parts: list[set[int]] = [set(), set(), set()]
        for found in filter(None, map(_YEAR_LAST.search, self._others())):
            for values, value in zip(parts, found.group(1, 3, 4), strict=True):
                values.add(int(value))
        return parts

    @cached_property
    def _order(self) -> DateOrder | None:
        if self._given_order:
            return self._given_order
        firsts, seconds, _ = self._parts
        return "dmy" if max(firsts) > 12 else "mdy" if max(seconds) > 12 else None

    def _year_first(self, found: re.Match[str]) -> str:
        first, separator, second, year = found.groups()
        if len(year) == 2 and not self._given_order:
            firsts, _, lasts = self._parts
            if separator == "-" or len(lasts) > len(firsts):
                raise InputError(f"{found[0]} does not show which part is the year; write 4 digits")
        if self._order is None and int(first) != int(second):
            raise InputError(
                f"{found[0]} may have the day or the month first; say --date-order dmy or mdy"
            )
        day, month = (first, second) if self._order == "dmy" else (second, first)
        if int(month) > 12:
            raise InputError(f"{found[0]} has no month {month}, if it is read as {self._order}")
        return f"{year if len(year) == 4 else datetime.strptime(year, '%y').year}-{month}-{day}"


def is_epoch(text: str) -> bool:
    """2024030419 may as well be a date with its hour, so it is not taken for 2034."""
    return text[4:5].isdecimal() and bool(_EPOCH.fullmatch(text)) and not _DATE_AND_HOUR.match(text)


def is_serial(text: str) -> bool:
    return bool(_SERIAL.fullmatch(text))


def _since_1970(text: str) -> datetime:
    found = _EPOCH.fullmatch(text)
    assert found
    seconds, parts, fraction = found.groups("")
    if parts:  # Beyond its own unit, such a float has only the noise of a multiplication.
        microseconds = (int(parts) + (fraction >= "5")) * 10**6 // 10 ** len(parts)
    else:
        microseconds = int(fraction.ljust(6, "0")[:6])
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(0, int(seconds), microseconds)


def _zone(name: str | None, offset: int | None) -> int | None:
    """A name such as CST stands for several zones, so only a number or UTC counts."""
    return offset
