"""Reads and writes the tables of the experiments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from math import inf
from pathlib import Path

from memgraph.engine import InputError
from memgraph.loaders.table import NoHeaderError, csv_rows
from memgraph.support.errors import located
from memgraph.support.files import origin
from memgraph.views.frames import write_csv


def rows(file: Path, required: Sequence[str]) -> Iterator[tuple[int | str, dict[str, str]]]:
    """Each line's number, and its filled cells by their columns in lower case."""
    try:
        found = csv_rows(file, required)
    except NoHeaderError:
        raise InputError(f"{file}: found no header row with {', '.join(required)}") from None
    for number, cells in found:
        if isinstance(cells, str):
            raise located(origin(file, number), cells)
        row = {column.lower(): value for column, value in cells.items()}
        if len(row) < len(cells):
            raise located(origin(file, number), "two columns have the same name")
        if missing := [column for column in required if column not in row]:
            raise located(origin(file, number), f'"{missing[0]}" is empty')
        yield number, row


def number_in(
    row: dict[str, str], column: str, most: float = inf, *, is_signed: bool = False
) -> float:
    """Read 0.25, 0,25 or 25%. A number like 1,250 is refused, since its comma is ambiguous."""
    text = row[column]
    found = re.fullmatch(r"([+-]?(?:\d{1,9}[.,]?|[.,]\d)\d{0,20}(?:[eE][+-]?\d\d?)?)\s*(%?)", text)
    is_ambiguous = re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text)
    if not found or is_ambiguous or (text[0] == "-" and not is_signed):
        kind = "a number" if is_signed else "a number from 0 up"
        raise InputError(f'"{column}" must be {kind}, like 0.25, not "{text}"')
    if (number := float(found[1].replace(",", ".")) / (100 if found[2] else 1)) > most:
        raise InputError(f'"{column}" must be from 0 to {most:g}, not {text}')
    return number


def as_csv(results: Iterable[object], kind: type | None = None) -> bytes:
    text = StringIO()
    write_csv(results, text, kind)
    return text.getvalue().encode()
