"""The fields of the native log, whether they come from JSON or from a table's cells."""

import logging
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time, timedelta
from decimal import Decimal
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Record
from memgraph.engine.constants import LEAST_ATTENTION, MOST_ATTENTION
from memgraph.engine.log import (
    DateOrder,
    SceneFields,
    checked_attention,
    checked_secret,
    checked_texts,
    scene_fields,
)
from memgraph.loaders import cells
from memgraph.loaders.columns import Renaming, StepCells
from memgraph.loaders.dates import Dates, is_epoch
from memgraph.loaders.loader import Loaded, Options
from memgraph.loaders.remarks import Remarks
from memgraph.loaders.table import Row
from memgraph.support.errors import located
from memgraph.support.files import origin
from memgraph.support.values import MAX_NAME_LENGTH, checked_name, checked_number, is_missing

Rows = Callable[[Path, Collection[str]], Iterator[Row]]
"""Reads a file whose header, if it has one, must have some columns."""

_FIELDS = {
    "trace",
    "time",
    "date",
    "day",
    "agent",
    "slots",
    "episode",
    "outcome",
    "salience",
}
_SCENE = set(SceneFields.__annotations__)
_TEXTS = ("text", "speaker", "dialogue")
_MARKS = {
    "attention": f'"attention" is not from {LEAST_ATTENTION} to {MOST_ATTENTION}, so 1 is used',
    "secret": '"secret" is neither true nor false, so the line is not secret',
}
_SLOT_COLUMN = re.compile(r"(slots?)\s*\.\s*(.+)", re.IGNORECASE)
_STEP_SEPARATOR = re.compile(r"[-=]?>|→")
_HOUR = re.compile(r":|[ T]\d\d?\.\d\d$|\d ?[ap]\.?m|\dT\d", re.IGNORECASE)
_LONG_WORDS = (
    f'the log keeps all the "words", and the memory the first {MAX_NAME_LENGTH} characters'
)
_log = logging.getLogger(__name__)


def records(rows: Rows, path: Path, options: Options) -> Loaded:
    renaming = Renaming(options.columns)
    if strays := [field for field in renaming.fields if _is_unknown(field)]:
        known = ", ".join(sorted({*_FIELDS, *_SCENE, *_MARKS, *_TEXTS}))
        raise InputError(f'"{strays[0]}" is no field; they are {known} and slot.NAME')

    def moments() -> Iterator[str]:
        for _, row in rows(path, renaming.wanted):
            with suppress(InputError):
                yield "" if isinstance(row, str) else str(_moment(_sorted(renaming.apply(row))[0]))

    def traces() -> Iterator[Sequence[Any]]:
        for _, row in rows(path, renaming.wanted):
            with suppress(InputError):
                fields = {} if isinstance(row, str) else _sorted(renaming.apply(row))[0]
                steps = _bare_steps(fields.get("trace")) or _trace(fields.get("trace"))
                yield steps if isinstance(steps, list | tuple) else ()

    dates, listings = cache(partial(Dates, others=moments)), cells.Listings(traces)
    unknown: dict[str, None] = {}
    remarks, nameless = Remarks(path), Remarks(path)
    no_agent = f'"agent" is empty, so this goes to "{options.agent}"; fill it in, or give --agent'
    has_agents = has_epoch = False
    for number, row in rows(path, renaming.wanted):
        try:
            if isinstance(row, str):
                raise InputError(row)
            fields, others = _sorted(renaming.apply(row))
            _take_texts(fields, others)
            scene, extra = scene_fields(others) if others else ({}, others)
            _take_marks(fields, extra, remarks, number)
            unknown |= dict.fromkeys(name for name in extra if name.strip().lower() not in _MARKS)
            record = _record(fields, scene, extra, dates, options, origin(path, number))
            if record.clock_kind and (renaming.joins_time or {"date", "time"} <= fields.keys()):
                record = replace(record, clock_kind="time of day")
            doubts = set(map(listings.remark_on, _bare_steps(fields.get("trace"))))
        except InputError as error:
            yield located(origin(path, number), error)
            continue
        if "agent" in fields:
            has_agents = True
        else:
            nameless.add(no_agent, number)
        if record.scene and len(record.scene.words or "") > MAX_NAME_LENGTH:
            remarks.add(_LONG_WORDS, number)
        for doubt in filter(None, doubts):
            remarks.add(doubt, number)
        has_epoch = has_epoch or (record.offset == 0 and is_epoch(str(_moment(fields))))
        yield record
    remarks.warn()
    if has_agents and not options.is_agent_chosen:
        nameless.warn()
    if has_epoch:
        _log.info("%s: the times count from 1970, so its days and hours are those of UTC", path)
    if unknown:
        listed = ", ".join(f'"{name}"' for name in list(unknown)[:10])
        _log.warning("%s: the log keeps %s, but the memory does not use them", path, listed)


def _sorted(row: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A row's fields such as `trace` and `time`, with `slot.` columns as `slots`; and the rest."""
    groups: dict[str, dict[str, Any]] = {"field": {}, "slot": {}, "extra": {}}
    for column, value in row.items():
        if not (value.isspace() or not value if isinstance(value, str) else is_missing(value)):
            group, name = _meaning(column)
            if name in groups[group]:
                raise InputError(f'"{name}" is given twice')
            groups[group][name] = cells.plain_spaces(value) if group == "slot" else value
    fields = groups["field"]
    if groups["slot"]:
        if "slots" in fields:
            raise InputError('give either "slots" or "slot." columns, not both')
        fields["slots"] = groups["slot"]
    return fields, groups["extra"]


def _take_marks(fields: dict[str, Any], extra: dict[str, Any], remarks: Remarks, line: int) -> None:
    """A column `attention` or `secret` can mean something else. It then stays an extra field."""
    for column in [column for column in extra if column.strip().lower() in _MARKS]:
        name, value = column.strip().lower(), extra[column]
        try:
            is_secret = name == "secret"
            fields[name] = (
                checked_secret(value) if is_secret else checked_attention(cells.number(value, name))
            )
            del extra[column]
        except InputError:
            remarks.add(_MARKS[name], line)


def _take_texts(fields: dict[str, Any], extra: dict[str, Any]) -> None:
    """Beside a trace, these columns can mean something else. They then stay extra fields."""
    columns = {column.lower(): column for column in extra}
    if "trace" not in fields and {"text", "place"} <= columns.keys() and "location" not in columns:
        extra["location"] = extra.pop(columns["place"])
    for name in (name for name in _TEXTS if name in columns):
        value = extra[columns[name]]
        try:
            is_cell = name == "dialogue" and isinstance(value, str)
            given = {name: cells.literal(value, name) if is_cell else value}
            checked_texts(*((fields | given).get(one) for one in _TEXTS))
        except InputError:
            if "trace" not in fields:
                raise
        else:
            fields[name] = given[name]
            del extra[columns[name]]


def _is_unknown(field: str) -> bool:
    return _meaning(field)[0] == "extra" and field.lower() not in {*_SCENE, *_MARKS, *_TEXTS}


@lru_cache(maxsize=1024)
def _meaning(column: str) -> tuple[str, str]:
    name = column.strip()
    if name.lower() in _FIELDS:
        return "field", name.lower()
    if slot := _SLOT_COLUMN.fullmatch(name):
        # `SLOT.FOOD` and `Slot.Food` are `slot.food` in a restyled header. `slot.Food` is meant.
        return "slot", slot[2] if slot[1].islower() else slot[2].lower()
    return "extra", name


def _record(
    fields: dict[str, Any],
    scene: dict[str, Any],
    extra: dict[str, Any],
    dates: Callable[[DateOrder | None], Dates],
    options: Options,
    origin: str,
) -> Record:
    agent = checked_name(_id(fields.get("agent", options.agent)), '"agent"')
    timekeeping, tick, slots = options.timekeeping_of(agent), _tick(fields), fields.get("slots")
    record = Record.of(
        _trace(fields.get("trace")),
        time=_time(fields, dates(timekeeping.date_order)),
        day=None if tick is None else timekeeping.day_of_tick(tick),
        agent=agent,
        slots=cells.literal(slots, "slots") if isinstance(slots, str) else slots,
        episode=_id(fields.get("episode")),
        outcome=fields.get("outcome"),
        salience=cells.number(fields.get("salience"), "salience"),
        attention=fields.get("attention"),
        secret=fields.get("secret"),
        **{name: fields.get(name) for name in _TEXTS},
        extra=extra,
        origin=origin,
        **{name: _scene_value(name, value) for name, value in scene.items()},
    )
    if tick is not None:  # A copy would slow an import by a tenth.
        object.__setattr__(record, "tick", tick)
        object.__setattr__(record, "timekeeping", timekeeping._replace(day_starts=None))
    return record


def _tick(fields: Mapping[str, Any]) -> float | None:
    return checked_number(cells.number(fields["day"], "day"), '"day"') if "day" in fields else None


def _time(fields: Mapping[str, Any], dates: Dates) -> Any:
    """A date that was written without a time of day does not stand for its midnight."""
    given = _moment(fields)
    moment = dates.read(given.strip()) if isinstance(given, str) else given
    if not isinstance(moment, datetime) or moment.tzinfo or moment.time() != time():
        return moment
    has_hour = _HOUR.search(given) if isinstance(given, str) else "time" in fields
    return moment if has_hour else moment.date()


def _id(value: Any) -> Any:
    """pandas writes 7 as 7.0 once its column has a gap."""
    is_whole = isinstance(value, str) and value.endswith(".0") and value[:-2].isdecimal()
    return value[:-2] if is_whole else value


def _scene_value(name: str, value: Any) -> Any:
    if name == "intensity":
        return cells.number(value, name)
    is_list = name in ("people", "in_sight") and isinstance(value, str) and value.startswith("[")
    return cells.literal(value, name) if is_list else value


def _moment(fields: Mapping[str, Any]) -> Any:
    moment = fields.get("time")
    if isinstance(moment, timedelta):
        moment = _time_of_day(moment, is_dated="date" in fields or "day" in fields)
    if isinstance(moment, float) and 0 < moment < 1:
        raise InputError(f'"time" is the number {moment}; format its column as a time')
    if "date" in fields and moment is not None:
        day = fields["date"].date() if isinstance(fields["date"], datetime) else fields["date"]
        return f"{day} {moment}"
    moment = fields.get("date") if moment is None else moment
    is_number = isinstance(moment, int | float | Decimal)
    return str(moment) if is_number and is_epoch(str(moment)) else moment


def _time_of_day(duration: timedelta, *, is_dated: bool) -> Any:
    """Excel's `[h]:mm:ss` is a duration, which people also use for the time of day."""
    if duration.days == 0 and is_dated:
        return (datetime.min + timedelta(seconds=duration.total_seconds())).time()
    raise InputError(
        f'"time" is the duration {duration}; give a time of day below 24:00 beside a "date" or a'
        ' "day". Time since the start goes in "day", as a number, with --first-tick 0'
    )


def _trace(value: Any) -> Any:
    if not isinstance(value, str):
        return list(map(cells.one_name, value)) if isinstance(value, StepCells) else value
    return cells.literal(value, "trace") if cells.is_list(value) else _names(value)


@lru_cache(maxsize=1 << 12)
def _names(text: str) -> tuple[str, ...]:
    return tuple(map(cells.one_name, _split(text)))


@lru_cache(maxsize=1 << 12)
def _split(text: str) -> tuple[str, ...]:
    return () if cells.is_list(text) else tuple(_STEP_SEPARATOR.split(text))


def _bare_steps(trace: Any) -> Sequence[Any]:
    """Those that stand in cells. In a list, each name is plainly one."""
    if isinstance(trace, str):
        return _split(trace)
    return trace if isinstance(trace, StepCells) else ()
