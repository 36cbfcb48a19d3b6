"""The fields of the native log, whether they come from JSON or from a table's cells."""

import logging
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time, timedelta
from decimal import Decimal
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Record
from memgraph.engine.log import DateOrder, SceneFields
from memgraph.loaders import cells
from memgraph.loaders.columns import Renaming, StepCells
from memgraph.loaders.dates import Dates, is_epoch, is_serial
from memgraph.loaders.loader import Loaded, Options
from memgraph.loaders.remarks import Remarks
from memgraph.loaders.table import Row, TableRow
from memgraph.support.errors import located
from memgraph.support.files import origin
from memgraph.support.values import MAX_NAME_LENGTH, checked_name, checked_number, is_missing, shown

Rows = Callable[[Path, Collection[str]], Iterator[Row]]
"""Reads a file whose header, if it has one, must have some columns."""

_SCENE = set(SceneFields.__annotations__)
_OPTIONAL = {*_SCENE, "text", "speaker", "dialogue", "attention", "secret"}
"""The fields whose names a user's columns often have by chance."""
_FIELDS = {*_OPTIONAL, "trace", "time", "date", "day", "agent", "slots", "episode", "outcome"}
_FIELDS |= {"salience"}
_ONE_NAME = ("agent", "subject", "target", "location", "towards", "teller", "speaker", "feeling")
_NUMBERS = ("day", "salience", "attention", "intensity")
_ROWS_THAT_SHOW_COMMAS = 1000
EXTRA = "extra."
"""Before a column's name, it keeps the column from being read as the field of that name."""
_SLOT_COLUMN = re.compile(r"(slots?)\s*\.\s*(.+)", re.IGNORECASE)
_STEP_SEPARATOR = re.compile(r"[-=]?>|→")
_HOUR = re.compile(r":|[ T]\d\d?\.\d\d$|\d ?[ap]\.?m|\dT\d", re.IGNORECASE)
_LONG_WORDS = (
    f'the log keeps all the "words", and the memory the first {MAX_NAME_LENGTH} characters'
)
_NO_TEXT = "there is no text, so nothing is kept of this"
_MAY_BE_EMPTY = "a word such as NA is taken as the text. If it stands for none, empty the cell"
_log = logging.getLogger(__name__)


def records(rows: Rows, path: Path, options: Options) -> Loaded:
    renaming = Renaming(options.columns)
    if strays := [field for field in renaming.fields if _is_unknown(field)]:
        known = ", ".join(sorted(_FIELDS))
        raise InputError(f'"{strays[0]}" is no field; they are {known}, slot.NAME and extra.NAME')

    def all_fields() -> Iterator[dict[str, Any]]:
        """The file once more, to settle a cell that is in doubt."""
        for _, row in rows(path, renaming.wanted):
            with suppress(InputError):
                yield {} if isinstance(row, str) else _sorted(renaming.apply(row))[0]

    def moments() -> Iterator[str]:
        for fields in all_fields():
            yield str(fields.get("about"))
            with suppress(InputError):
                yield str(_moment(fields))

    def traces() -> Iterator[Sequence[Any]]:
        for fields in all_fields():
            with suppress(InputError):
                steps = _bare_steps(fields.get("trace")) or _trace(fields.get("trace"))
                yield steps if isinstance(steps, list | tuple) else ()

    @cache
    def has_decimal_commas() -> bool:
        first = islice(all_fields(), _ROWS_THAT_SHOW_COMMAS)
        return any("," in str(fields.get(name)) for fields in first for name in _NUMBERS)

    dates, listings = cache(partial(Dates, others=moments)), cells.Listings(traces)
    unknown: dict[str, None] = {}
    remarks, nameless = Remarks(path), Remarks(path)
    no_agent = f'"agent" is empty, so this goes to "{options.agent}"; fill it in, or give --agent'
    has_agents = has_epoch = has_lines = False
    for number, row in rows(path, renaming.wanted):
        try:
            if isinstance(row, str):
                raise InputError(row)
            fields, extra = _sorted(renaming.apply(row))
            if "trace" not in fields and not _has_text(fields, extra, row, renaming):
                remarks.add(_NO_TEXT, number)
                continue
            if isinstance(row, TableRow):
                _refuse_lists(fields)
                cells.refuse_thousands_point(fields.get("day"), "day", has_decimal_commas)
                if "trace" not in fields and cells.may_be_empty(fields.get("text")):
                    remarks.add(_MAY_BE_EMPTY, number)
            if "trace" in fields and "speaker" in fields and "text" not in fields:
                extra["speaker"] = fields.pop("speaker")
            unknown |= dict.fromkeys(extra)
            record = _record(fields, extra, dates, options, origin(path, number))
            if record.clock_kind and (renaming.joins_time or {"date", "time"} <= fields.keys()):
                record = replace(record, clock_kind="time of day")
            doubts = set(map(listings.remark_on, _bare_steps(fields.get("trace"))))
        except InputError as error:
            has_lines = True
            yield located(origin(path, number), _with_advice(error))
            continue
        has_lines = True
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
    if remarks.has(_NO_TEXT) and not has_lines:
        raise InputError(f"{path}: no line has a text; name its column with --column text=COLUMN")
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
            groups[group][name] = (
                cells.one_object(value, f"slot.{name}") if group == "slot" else value
            )
    fields = groups["field"]
    if groups["slot"]:
        if "slots" in fields:
            raise InputError('give either "slots" or "slot." columns, not both')
        fields["slots"] = groups["slot"]
    return fields, groups["extra"]


def _has_text(
    fields: dict[str, Any], extra: dict[str, Any], row: Mapping[str, Any], renaming: Renaming
) -> bool:
    """Completes a row that has no trace. False if it is a row of a log of texts that has nothing
    to remember, as when someone has sent only a picture."""
    written = renaming.apply(row.as_written() if isinstance(row, TableRow) else row)
    own = {_meaning(column): value for column, value in written.items()}
    text = own.get(("field", "text"))
    if isinstance(text, str) and text.strip():
        fields.setdefault("text", text)
    if fields.keys() & {"text", "dialogue"}:
        place = next((name for name in extra if name.lower() == "place"), None)
        if place and "location" not in fields and not isinstance(extra[place], list | dict):
            fields["location"] = extra.pop(place)
        return True
    for name, value in extra.items():
        if isinstance(value, list) and value and isinstance(value[0], dict) and not fields:
            raise InputError(f"the records seem to be inside {shown(name)}; save that list alone")
    is_log_of_texts = ("field", "text") in own and ("field", "trace") not in own
    if is_log_of_texts and not fields.keys() & {"slots", "feeling", "words"}:
        return False
    raise InputError('"trace" is empty; give at least the top-level goal, or a "text"')


def _refuse_lists(fields: Mapping[str, Any]) -> None:
    for name in _ONE_NAME:
        if name in fields:
            cells.one_object(fields[name], name)


def _with_advice(error: InputError) -> str:
    """An error about a field opens with its name."""
    name = str(error).removeprefix('"').partition('"')[0]
    advice = f". If it means something else, give --column {EXTRA}{name}={name}"
    return f"{error}{advice * (name in _OPTIONAL)}"


def is_field(column: str) -> bool:
    """Whether the memory uses a column of this name."""
    return _meaning(column)[0] != "extra"


def _is_unknown(field: str) -> bool:
    return not (is_field(field) or field.startswith(EXTRA))


@lru_cache(maxsize=1024)
def _meaning(column: str) -> tuple[str, str]:
    name = column.strip()
    if (field := re.sub(r"[\s-]+", "_", name.lower())) in _FIELDS:
        return "field", field
    if slot := _SLOT_COLUMN.fullmatch(name):
        # `SLOT.FOOD` and `Slot.Food` are `slot.food` in a restyled header. `slot.Food` is meant.
        return "slot", slot[2] if slot[1].islower() else slot[2].lower()
    return "extra", name.removeprefix(EXTRA)


def _record(
    fields: dict[str, Any],
    extra: dict[str, Any],
    dates: Callable[[DateOrder | None], Dates],
    options: Options,
    origin: str,
) -> Record:
    agent = checked_name(_id(fields.get("agent", options.agent)), '"agent"')
    timekeeping, tick, slots = options.timekeeping_of(agent), _tick(fields), fields.get("slots")
    if isinstance(about := fields.get("about"), str):
        fields["about"] = dates(timekeeping.date_order).read_date(about.strip())
    record = Record.of(
        _trace(fields.get("trace")),
        time=_time(fields, dates(timekeeping.date_order)),
        day=None if tick is None else timekeeping.day_of_tick(tick),
        agent=agent,
        slots=cells.literal(slots, "slots") if isinstance(slots, str) else slots,
        episode=_id(fields.get("episode")),
        outcome=fields.get("outcome"),
        salience=cells.number(fields.get("salience"), "salience"),
        extra=extra,
        origin=origin,
        **{name: _value(name, value) for name, value in fields.items() if name in _OPTIONAL},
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


def _value(name: str, value: Any) -> Any:
    """An optional field, as `Record.of` takes it."""
    if name in ("intensity", "attention"):
        return cells.number(value, name)
    if not isinstance(value, str):
        return value
    if name in ("people", "in_sight") and (value.startswith("[") or cells.has_several(value)):
        return cells.literal(value, name)
    return cells.literal(value, name) if name == "dialogue" else value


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
    if isinstance(moment, float) and moment.is_integer():
        moment = int(moment)  # A large float is spelt with an exponent.
    is_number = isinstance(moment, int | float | Decimal)
    return (
        str(moment) if is_number and (is_epoch(str(moment)) or is_serial(str(moment))) else moment
    )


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
