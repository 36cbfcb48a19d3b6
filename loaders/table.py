"""CSV files, with any common separator, and with titles and empty rows where people put them."""

import csv
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from memgraph.engine.errors import InputError, located
from memgraph.engine.text import lines, origin

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_NO_VALUE = {"", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null"}


def rows(path: Path) -> Iterator[tuple[int, Mapping[str, Any]]]:
    skipped, separator = _find_header(path)
    reader = csv.reader(
        islice(lines(path), skipped, None), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = skipped + 1
    try:
        header = _header([cell.strip() for cell in next(reader)])
        number = skipped + reader.line_num + 1
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells) and cells != header:
                yield number, _by_column(header, cells)
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        raise located(origin(path, number), f"{error}; check the quotes") from None
    except _RowError as error:
        raise located(origin(path, number), error) from None


class _RowError(Exception):
    """A problem whose line the caller knows."""


def _find_header(path: Path) -> tuple[int, str]:
    """How many lines are above the header, and its separator."""
    for skipped, line in enumerate(islice(lines(path), _LINES_ABOVE_HEADER)):
        for separator in _SEPARATORS:
            cells = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
            if "trace" in cells and len(cells) > 1:
                return skipped, separator
    raise InputError(f'{path}: found no header row with "trace" and "time" or "day" as columns')


def _header(columns: list[str]) -> list[str]:
    named = [column for column in columns if column]
    if len(set(named)) < len(named):
        raise _RowError(f'the column "{max(named, key=named.count)}" is there twice')
    return columns


def _by_column(header: list[str], cells: list[str]) -> dict[str, str]:
    # pandas and R write the row's number in a first column that has no name.
    for index, cell in enumerate(cells):
        if cell and index and (index >= len(header) or not header[index]):
            raise _RowError(
                f"{cell!r:.60} is in no column; put quotes around cells that hold the separator"
            )
    pairs = zip(header, cells, strict=False)
    return {column: cell for column, cell in pairs if column and cell not in _NO_VALUE}
