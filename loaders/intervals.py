"""Activity tables with start and end times, and sensor tables that supply their atomic actions."""

import logging
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from memgraph.engine import InputError, Record
from memgraph.engine.log import DAY_SECONDS, DateOrder, Line
from memgraph.loaders import table, workbooks
from memgraph.loaders.cells import Listings, one_name, one_object
from memgraph.loaders.dates import Dates
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.loaders.remarks import Remarks
from memgraph.support.errors import located
from memgraph.support.files import origin
from memgraph.support.values import checked_name, shown

_HEADINGS = {
    "start": re.compile(r"(start|begin)([ _]?time)?"),
    "end": re.compile(r"(end|stop)([ _]?time)?"),
    "activity": re.compile(r"activity|label"),
    "object": re.compile(r"location|object|sensor"),
    "place": re.compile(r"place|room"),
}
MAX_AT_ONCE = 100
_log = logging.getLogger(__name__)


class _Interval(NamedTuple):
    start: datetime
    end: datetime
    name: str
    place: str | None
    line: int | str


def kind_of(path: Path) -> str | None:
    """`activity` for an activity table, `object` for a sensor table, and else None."""
    tops = workbooks.excel_tops(path) if workbooks.is_workbook(path) else table.csv_tops(path)
    return next(filter(None, (_kind(top[-1]) for top in tops)), None)


def records(path: Path, options: Options) -> Loaded:
    activities: list[_Interval] = []
    firings: list[_Interval] = []
    tables = [(path, "activity", activities), (options.sensors, "object", firings)]
    for file, kind, intervals in tables:
        for row in (
            _intervals(file, kind, options.timekeeping_of(options.agent).date_order) if file else ()
        ):
            if isinstance(row, InputError):
                yield row
            else:
                intervals.append(row)
    if any(one.start.tzinfo is None or one.end.tzinfo is None for one in activities + firings):
        activities, firings = (
            list(map(_by_wall_time, activities)),
            list(map(_by_wall_time, firings)),
        )
    within = _assign(sorted(firings, key=attrgetter("start")), activities)
    if strays := within.pop(None, None):
        listed = ", ".join(str(firing.line) for firing in strays[:50]) + ", ..." * bool(strays[50:])
        _log.warning(
            "%s: %d firings fall in no activity, on lines %s", options.sensors, len(strays), listed
        )
    for activity in activities:
        yield from _episode(path, activity, within[activity], options)


def _by_wall_time(one: _Interval) -> _Interval:
    """A time with an offset cannot be compared with one without."""
    return one._replace(start=one.start.replace(tzinfo=None), end=one.end.replace(tzinfo=None))


def _assign(
    firings: list[_Interval], activities: list[_Interval]
) -> dict[_Interval | None, list[_Interval]]:
    """A firing belongs to each activity that is under way when it starts.

    At the moment when one activity ends and another begins, it belongs to the one that begins.
    """
    coming = deque(sorted(activities, key=attrgetter("start")))
    under_way: list[_Interval] = []
    within: dict[_Interval | None, list[_Interval]] = defaultdict(list)
    for firing in firings:
        now = firing.start
        while coming and coming[0].start <= now:
            under_way.append(coming.popleft())
        under_way = [one for one in under_way if one.end >= now]
        if len(under_way) > MAX_AT_ONCE:
            raise InputError(
                f"over {MAX_AT_ONCE} activities are under way at {now}; check their ends, and give"
                " each person's activities a table of their own"
            )
        is_handover = any(one.start == now for one in under_way)
        owners = [one for one in under_way if not (is_handover and one.start < one.end == now)]
        for owner in {(one.start, one.name): one for one in owners}.values() or [None]:
            within[owner].append(firing)
    return within


def _episode(path: Path, activity: _Interval, firings: list[_Interval], options: Options) -> Loaded:
    """An episode that runs past midnight stays in the day on which it began."""
    episode = activity.start.replace(tzinfo=None).isoformat()
    action = partial(record_at, agent=options.agent, episode=episode, outline=_activity_alone)
    if not firings:
        yield action(origin(path, activity.line), [activity.name], time=activity.start)
    for firing in firings:
        record = action(
            origin(options.sensors or path, firing.line),
            [activity.name, f"use_{firing.name}"],
            time=_in_the_zone_of(activity, firing.start),
            slots={"object": firing.name, "place": firing.place},
        )
        if isinstance(record, Record) and record.date:
            days = (record.date - activity.start.date()).days
            record = replace(
                record, date=activity.start.date(), clock=record.clock + days * DAY_SECONDS
            )
        yield record


def _in_the_zone_of(activity: _Interval, moment: datetime) -> datetime:
    """Sensors often log in UTC, while people label in their local time."""
    is_local = moment.utcoffset() in (activity.start.utcoffset(), activity.end.utcoffset())
    return moment if is_local else moment.astimezone(activity.start.tzinfo)


def _activity_alone(line: Line) -> Line:
    """An activity is one action until the sensor table has a firing in it. Its `episode` has its
    start, so the clock can go."""
    return line.with_steps(lambda steps: steps[:1])._replace(clock=0, offset=None)


def _intervals(path: Path, kind: str, order: DateOrder | None) -> Iterator[_Interval | InputError]:
    grid = _grid(path)
    header = next(grid, (0, ()))
    columns = _columns(header[1])
    if kind not in columns:
        advice = "; give a sensor table with --sensors" * bool(columns)
        raise InputError(f'{path}: found no header row with "start", "end" and "{kind}"{advice}')
    dates = Dates(order, lambda: (str(cell) for _, cells in _grid(path) for cell in cells))
    listings, remarks = Listings(partial(_names, path, columns[kind])), Remarks(path)
    for number, row in table.by_column(path, chain([header], grid)):
        try:
            if isinstance(row, str):
                raise InputError(row)
            cells = {field: row.get(column, "") for field, column in columns.items()}
            if kind == "activity" and (remark := listings.remark_on(cells[kind])):
                remarks.add(remark, number)
            if not _is_rule(row):
                yield _interval(number, cells, kind, dates)
        except InputError as error:
            yield located(origin(path, number), error)
    remarks.warn()


def _names(path: Path, column: str) -> Iterator[list[object]]:
    for _, row in table.by_column(path, _grid(path)):
        if not isinstance(row, str) and column in row and not _is_rule(row):
            yield [row[column]]


def _is_rule(row: table.Cells) -> bool:
    """A line of dashes beneath the header."""
    return bool(row) and not any(str(cell).strip("-=") for cell in row.values())


def _interval(number: int | str, cells: table.Cells, kind: str, dates: Dates) -> _Interval:
    start, end = (_moment(cells[field], field, dates) for field in ("start", "end"))
    cell = one_name(cells[kind]) if kind == "activity" else one_object(cells[kind], kind)
    name = checked_name(cell, f"the {kind}")
    if (start.tzinfo is None) != (end.tzinfo is None):
        start, end = start.replace(tzinfo=None), end.replace(tzinfo=None)
    if end < start:
        raise InputError(f'"{name}" ends at {end}, before it starts at {start}')
    return _Interval(start, end, name, one_object(cells.get("place"), "place"), number)


def _moment(cell: object, field: str, dates: Dates) -> datetime:
    moment = dates.read(str(cell)) if cell and isinstance(cell, str | int | float) else cell
    if not isinstance(moment, datetime):
        raise InputError(f"the {field} needs a date and a time, not {shown(str(cell))}")
    return moment


def _kind(cells: Sequence[object]) -> str | None:
    """`activity` or `object`, if these cells are the header of such a table."""
    columns = _columns(cells)
    if {"start", "end"} <= columns.keys() and not table.is_header(cells, ["trace"]):
        return next((kind for kind in ("activity", "object") if kind in columns), None)
    return None


def _columns(cells: Sequence[object]) -> dict[str, str]:
    """For each field, the first column that has one of its headings."""
    names = [str(cell).strip() for cell in reversed(cells)]
    return {f: n for n in names for f, heading in _HEADINGS.items() if heading.fullmatch(n.lower())}


def _grid(path: Path) -> table.Grid:
    if workbooks.is_workbook(path):
        return workbooks.excel_grid(path, _kind)
    for number, separator, cells in table.csv_tops(path):
        if _kind(cells):
            grid = table.csv_grid(path, number, separator)
            return _without_padding(grid) if separator == "\t" else grid
    return iter(())


def _without_padding(grid: table.Grid) -> table.Grid:
    """People line columns up with runs of tabs. Two tabs can also enclose an empty cell."""
    number, header = next(grid)
    names = [cell for cell in header if cell.strip()]
    if not header[0].strip():  # A program wrote it, with the rows' numbers.
        yield from chain([(number, header)], grid)
        return
    yield number, names
    is_padded = list(header[: len(names)]) != names
    for number, cells in grid:
        filled = [cell for cell in cells if cell.strip()]
        if isinstance(cells, str):
            yield number, cells
        elif len(filled) in (0, len(names)):
            yield number, filled
        elif is_padded or len(cells) != len(header):
            yield number, f"this row has {len(filled)} cells, and the header {len(names)}"
        else:
            yield number, cells
