"""Activity tables with start and end times, and sensor tables that supply their atomic actions."""

import csv
import logging
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple

from memgraph.engine.errors import InputError, located
from memgraph.engine.records import Record
from memgraph.engine.text import lines, origin
from memgraph.loaders.dates import DateOrder, Dates
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.loaders.table import LINES_ABOVE_HEADER

_HEADINGS = {
    "start": re.compile(r"(start|begin)([ _]?time)?"),
    "end": re.compile(r"(end|stop)([ _]?time)?"),
    "activity": re.compile(r"activity|label"),
    "object": re.compile(r"location|object|sensor"),
    "place": re.compile(r"place|room"),
}
_DAY_SECONDS = 86_400
_log = logging.getLogger(__name__)


class _Interval(NamedTuple):
    start: datetime
    end: datetime
    name: str
    place: str | None
    line: int


class _Header(NamedTuple):
    line: int
    separator: str
    places: dict[str, int]
    width: int


def kind_of(path: Path) -> str | None:
    """`activity` for an activity table, `object` for a sensor table, and else None."""
    header = _header(path)
    return header and next(kind for kind in ("activity", "object") if kind in header.places)


def records(path: Path, options: Options) -> Loaded:
    activities: list[_Interval] = []
    firings: list[_Interval] = []
    tables = [(path, "activity", activities), (options.sensors, "object", firings)]
    for table, kind, intervals in tables:
        for row in _intervals(table, kind, options.date_order) if table else ():
            if isinstance(row, InputError):
                yield row
            else:
                intervals.append(row)
    activities.sort(key=lambda activity: activity.start)
    within = _assign(sorted(firings, key=lambda firing: firing.start), activities)
    if strays := within.pop(None, None):
        listed = ", ".join(str(firing.line) for firing in strays[:50]) + ", ..." * bool(strays[50:])
        _log.warning(
            "%s: %d firings fall in no activity, on lines %s", options.sensors, len(strays), listed
        )
    for activity in activities:
        yield from _episode(path, activity, within[activity], options)


def _assign(
    firings: list[_Interval], activities: list[_Interval]
) -> dict[_Interval | None, list[_Interval]]:
    """A firing belongs to the latest activity to have begun that has not ended when it starts."""
    starts = [activity.start for activity in activities]
    reach = list(accumulate((activity.end for activity in activities), max))
    within: dict[_Interval | None, list[_Interval]] = defaultdict(list)
    for firing in firings:
        index = bisect_right(starts, firing.start) - 1
        if index < 0 or reach[index] < firing.start:
            within[None].append(firing)
            continue
        while activities[index].end < firing.start:
            index -= 1
        within[activities[index]].append(firing)
    return within


def _episode(path: Path, activity: _Interval, firings: list[_Interval], options: Options) -> Loaded:
    """An episode that runs past midnight stays in the day on which it began."""
    fields = {"agent": options.agent, "episode": activity.start.isoformat()}
    if not firings:
        yield record_at(origin(path, activity.line), [activity.name], time=activity.start, **fields)
    for firing in firings:
        slots = {"object": firing.name, "place": firing.place}
        where, trace = (
            origin(options.sensors or path, firing.line),
            [activity.name, f"use_{firing.name}"],
        )
        record = record_at(where, trace, time=firing.start, slots=slots, **fields)
        if isinstance(record, Record):
            days = (firing.start.date() - activity.start.date()).days
            record = replace(
                record, date=activity.start.date(), clock=record.clock + days * _DAY_SECONDS
            )
        yield record


def _intervals(path: Path, kind: str, order: DateOrder | None) -> Iterator[_Interval | InputError]:
    header = _header(path)
    if not header or kind not in header.places:
        advice = "; give a sensor table with --sensors" * bool(header)
        raise InputError(f'{path}: found no header row with "start", "end" and "{kind}"{advice}')
    dates = Dates(order, lambda: (cell for _, cells in _rows(path, header) for cell in cells))
    for number, cells in _rows(path, header):
        try:
            yield _interval(number, cells, header, kind, dates)
        except InputError as error:
            yield located(origin(path, number), error)


def _interval(number: int, cells: list[str], header: _Header, kind: str, dates: Dates) -> _Interval:
    if len(cells) != header.width:
        raise InputError(f"this row has {len(cells)} cells, and the header {header.width}")
    row = {name: cells[index] for name, index in header.places.items()}
    start, end = dates.read(row["start"]), dates.read(row["end"])
    if not (isinstance(start, datetime) and isinstance(end, datetime)):
        raise InputError("the start and the end each need a date")
    start, end = start.replace(tzinfo=None), end.replace(tzinfo=None)
    if end < start:
        raise InputError(f'"{row[kind]}" ends at {end}, before it starts at {start}')
    return _Interval(start, end, row[kind], row.get("place"), number)


def _header(path: Path) -> _Header | None:
    for number, line in enumerate(islice(lines(path), LINES_ABOVE_HEADER), 1):
        for separator in "\t,;":
            cells = [cell.lower() for cell in _split(line, separator)]
            headings = reversed(
                [
                    (n, i)
                    for i, c in enumerate(cells)
                    for n, h in _HEADINGS.items()
                    if h.fullmatch(c)
                ]
            )
            places = dict(headings)
            if {"start", "end"} <= places.keys() and {"activity", "object"} & places.keys():
                return None if "trace" in cells else _Header(number, separator, places, len(cells))
    return None


def _rows(path: Path, header: _Header) -> Iterator[tuple[int, list[str]]]:
    for number, line in islice(enumerate(lines(path), 1), header.line, None):
        cells = _split(line, header.separator)
        if any(cell.strip("-=") for cell in cells):
            yield number, cells


def _split(line: str, separator: str) -> list[str]:
    """A run of tabs is one separator, since people line columns up with them."""
    try:
        cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator), [])]
    except csv.Error:
        return [line]
    return [cell for cell in cells if cell] if separator == "\t" else cells
