"""Days that start after midnight: the hours before that end the day before."""

from dataclasses import replace
from datetime import date, timedelta

from memgraph.engine.log.records import DAY_SECONDS, Record
from memgraph.support.errors import located


class DayStart:
    """Puts one agent's records, in the order of their file, into days that start at some hour.

    The night after Monday has Tuesday's date in a calendar, and Monday's in a diary. Where the date
    or the day has a column of its own, the order of the rows shows which of the two a file is.
    """

    def __init__(self) -> None:
        self._last: Record | None = None
        """The latest record of the daytime."""
        self._goes_forward = self._goes_back = self._is_diary = False

    def placed(self, record: Record, hour: int) -> Record:
        if record.clock_kind == "time of day":
            if record.clock >= hour * 3600:
                self._follow(record)
            elif self._ends_its_day(record):
                return replace(record, clock=record.clock + DAY_SECONDS, clock_kind="diary night")
        return _by_calendar(record, hour)

    def _follow(self, record: Record) -> None:
        if self._last:
            last, now = ((_day(one), one.clock) for one in (self._last, record))
            self._goes_forward |= last < now
            self._goes_back |= last > now
        self._last = record

    def _ends_its_day(self, record: Record) -> bool:
        follows_daytime = self._last is not None and _day(self._last) == _day(record)
        if self._goes_forward == self._goes_back if follows_daytime else self._is_diary:
            raise located(
                record.origin,
                f"this time may be in the night before {record.date or f'day {record.day}'} or in"
                " the night after it, and the order of the rows does not show which; put them in"
                " order of time, and let the date or the day change at midnight",
            )
        self._is_diary |= follows_daytime and self._goes_forward
        return follows_daytime and self._goes_forward


def _day(record: Record) -> tuple[date, int]:
    return record.date or date.min, record.day or 0


def _by_calendar(record: Record, hour: int) -> Record:
    """A record with both a date and a day has said where it belongs, and there is no day 0."""
    if record.clock_kind is None or record.clock >= hour * 3600:
        return record
    if record.date and record.day is None:
        return replace(record, date=record.date - timedelta(1), clock=record.clock + DAY_SECONDS)
    if record.day and record.day > 1 and record.date is None:
        return replace(record, day=record.day - 1, clock=record.clock + DAY_SECONDS)
    return record
