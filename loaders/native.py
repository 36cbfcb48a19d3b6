"""The fields of the native log, whether they come from JSON or from a table's cells."""

import ast
import logging
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Record
from memgraph.engine.log import SceneFields, scene_fields
from memgraph.loaders.columns import Renaming
from memgraph.loaders.dates import Dates
from memgraph.loaders.loader import Loaded, Options
from memgraph.loaders.table import Row
from memgraph.support.errors import located
from memgraph.support.files import origin
from memgraph.support.values import is_missing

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
_SLOT_COLUMN = re.compile(r"(slots?)\s*\.\s*(.+)", re.IGNORECASE)
_STEP_SEPARATOR = re.compile(r"[-=]?>|→")
_LIST = re.compile(r"""[\[(]\s*["'{].*|\[[^>\]]*,[^>\]]*\]""", re.DOTALL)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")
_log = logging.getLogger(__name__)


def records(rows: Rows, path: Path, options: Options) -> Loaded:
    renaming = Renaming(options.columns)
    if strays := [field for field in renaming.fields if _is_unknown(field)]:
        known = ", ".join(sorted(_FIELDS | _SCENE))
        raise InputError(f'"{strays[0]}" is no field; they are {known} and slot.NAME')

    def moments() -> Iterator[str]:
        for _, row in rows(path, renaming.wanted):
            with suppress(InputError):
                yield "" if isinstance(row, str) else str(_moment(_sorted(renaming.apply(row))[0]))

    dates = Dates(options.date_order, moments)
    unknown: dict[str, None] = {}
    for number, row in rows(path, renaming.wanted):
        try:
            if isinstance(row, str):
                raise InputError(row)
            fields, others = _sorted(renaming.apply(row))
            scene, extra = scene_fields(others) if others else ({}, others)
            unknown |= dict.fromkeys(extra)
            yield _record(fields, scene, extra, dates, options.agent, origin(path, number))
        except InputError as error:
            yield located(origin(path, number), error)
    if unknown:
        listed = ", ".join(f'"{name}"' for name in list(unknown)[:10])
        _log.warning("%s: the log keeps %s, but the memory does not use them", path, listed)


def _sorted(row: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A row's known fields, with its `slot.` columns gathered, and its other fields."""
    groups: dict[str, dict[str, Any]] = {"field": {}, "slot": {}, "extra": {}}
    for column, value in row.items():
        if not is_missing(value) and value != "":
            group, name = _meaning(column)
            if name in groups[group]:
                raise InputError(f'"{name}" is given twice')
            groups[group][name] = value
    fields = groups["field"]
    if groups["slot"]:
        if "slots" in fields:
            raise InputError('give either "slots" or "slot." columns, not both')
        fields["slots"] = groups["slot"]
    return fields, groups["extra"]


def _is_unknown(field: str) -> bool:
    return _meaning(field)[0] == "extra" and field.lower() not in _SCENE


@lru_cache(maxsize=1024)
def _meaning(column: str) -> tuple[str, str]:
    name = column.strip()
    if name.lower() in _FIELDS:
        return "field", name.lower()
    if slot := _SLOT_COLUMN.fullmatch(name):
        # A header that was put in capitals has changed the slot's name along with the prefix.
        return "slot", slot[2] if slot[1].islower() else slot[2].lower()
    return "extra", name


def _record(
    fields: dict[str, Any],
    scene: dict[str, Any],
    extra: dict[str, Any],
    dates: Dates,
    agent: str,
    origin: str,
) -> Record:
    moment, slots = _moment(fields), fields.get("slots")
    return Record.of(
        _trace(fields.get("trace")),
        time=dates.read(moment.strip()) if isinstance(moment, str) else moment,
        day=_number(fields.get("day"), "day"),
        agent=_id(fields.get("agent", agent)),
        slots=_literal(slots, "slots") if isinstance(slots, str) else slots,
        episode=_id(fields.get("episode")),
        outcome=fields.get("outcome"),
        salience=_number(fields.get("salience"), "salience"),
        extra=extra,
        origin=origin,
        **{name: _scene_value(name, value) for name, value in scene.items()},
    )


def _id(value: Any) -> Any:
    """pandas writes 7 as 7.0 once its column has a gap."""
    is_whole = isinstance(value, str) and value.endswith(".0") and value[:-2].isdecimal()
    return value[:-2] if is_whole else value


def _scene_value(name: str, value: Any) -> Any:
    if name == "intensity":
        return _number(value, name)
    is_list = name in ("people", "in_sight") and isinstance(value, str) and value.startswith("[")
    return _literal(value, name) if is_list else value


def _moment(fields: Mapping[str, Any]) -> Any:
    if "date" in fields and "time" in fields:
        day = fields["date"].date() if isinstance(fields["date"], datetime) else fields["date"]
        return f"{day} {fields['time']}"
    return fields.get("time", fields.get("date"))


def _trace(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    is_list = _LIST.fullmatch(value.strip())
    return _literal(value, "trace") if is_list else _STEP_SEPARATOR.split(value)


def _literal(text: str, field: str) -> Any:
    """A list or a dict in a cell, as pandas writes them."""
    try:
        return ast.literal_eval(text.strip())
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise InputError(f'"{field}" needs quotes around each name: {text!r:.60}') from None


def _number(value: Any, field: str) -> Any:
    if not isinstance(value, str):
        return value
    text = value.strip()
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        raise InputError(f'in "{field}", {text} may have a decimal or a thousands comma; use none')
    try:
        return float(text.removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        raise InputError(f'"{field}" must be a number, not {text!r:.60}') from None
