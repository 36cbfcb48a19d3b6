"""The user's own column names, mapped to the fields of the native log."""

from collections.abc import Mapping
from datetime import datetime, time
from typing import Any

from memgraph.engine import InputError
from memgraph.loaders.loader import Columns
from memgraph.support.values import is_missing


class StepCells(list[Any]):
    """A trace that is made of several columns, as their cells have it."""


class Renaming:
    def __init__(self, columns: Columns) -> None:
        self._sources = {
            field if "." in field else field.lower(): [
                column.strip().lower() for column in ([given] if isinstance(given, str) else given)
            ]
            for field, given in columns.items()
        }
        self._used = {column for sources in self._sources.values() for column in sources}
        self.fields = list(columns)
        self.joins_time = len(self._sources.get("time", ())) > 1
        """Whether the date and the time of day have a column each."""
        self.wanted = sorted(
            self._used | (set() if {"trace", "text"} & set(self._sources) else {"trace"})
        )
        """The columns that a header must have."""

    def apply(self, row: Mapping[str, Any]) -> Mapping[str, Any]:
        """The row under our names. Several columns give `trace` a step each, and any other field
        their values joined by a space. Empty cells are left out."""
        if not self._sources:
            return row
        cells = {str(column).strip().lower(): value for column, value in row.items()}
        replaced = self._used | {field.lower() for field in self._sources}
        renamed = {c: value for c, value in row.items() if str(c).strip().lower() not in replaced}
        for field, sources in self._sources.items():
            values = [cells[column] for column in sources if not _is_blank(cells.get(column))]
            if field == "trace" and values and _is_blank(cells.get(sources[0])):
                raise InputError(f'"{sources[0]}" is empty; each row needs its top-level goal')
            if len(sources) == 1:
                renamed[field] = values[0] if values else None
            else:
                renamed[field] = StepCells(values) if field == "trace" else _joined(values)
        return renamed


def _joined(values: list[Any]) -> str:
    """A sheet gives a date as its midnight, which must not stand before the time of day."""
    is_dated = len(values) > 1 and isinstance(values[0], datetime) and values[0].time() == time()
    return " ".join(map(str, [values[0].date(), *values[1:]] if is_dated else values))


def _is_blank(value: object) -> bool:
    return value == "" if isinstance(value, str) else is_missing(value)
