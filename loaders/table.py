"""Tables, with titles and empty rows where people put them."""

import csv
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from memgraph.engine.errors import InputError, located
from memgraph.engine.text import lines, origin

Cells = Mapping[str, Any]
Row = tuple[int, Cells | str]
"""A line's number, with its values by column, or else with what is wrong with it."""

LINES_ABOVE_HEADER = 50
_SEPARATORS = ",;\t|"
_NO_VALUE = {"", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null"}


class NoHeaderError(InputError):
    """No row has the wanted columns."""


def csv_rows(path: Path, wanted: Collection[str]) -> Iterator[Row]:
    """The header is the first row that has the wanted columns. It also shows the separator."""
    for skipped, line in enumerate(islice(lines(path), LINES_ABOVE_HEADER)):
        for separator in _SEPARATORS:
            if is_header([cell.strip().strip('"') for cell in line.split(separator)], wanted):
                return by_column(path, _cells(path, skipped, separator))
    raise no_header(path, wanted)


def is_header(cells: Sequence[object], wanted: Collection[str]) -> bool:
    names = {str(cell).strip().lower() for cell in cells}
    return len(cells) > 1 and all(column.lower() in names for column in wanted)


def no_header(path: Path, wanted: Collection[str]) -> InputError:
    listed = " and ".join(f'"{column}"' for column in wanted)
    return NoHeaderError(
        f"{path}: found no header row with {listed} and a time or day as columns; name your own"
        " with --column trace=COLUMN"
    )


def by_column(path: Path, grid: Iterable[tuple[int, Sequence[Any]]]) -> Iterator[Row]:
    """From numbered rows of cells, of which the first is the header."""
    header: list[str] = []
    for number, row in grid:
        cells = [cell.strip() if isinstance(cell, str) else cell for cell in row]
        filled = [index for index, cell in enumerate(cells) if cell not in (None, "")]
        if not header:
            header = _header(cells, origin(path, number))
        # pandas and R write the row's number in a first column that has no name.
        elif strays := [i for i in filled if i and (i >= len(header) or not header[i])]:
            advice = "put quotes around cells that hold the separator"
            yield number, f"{cells[strays[0]]!r:.60} is in no column; {advice}"
        elif any(cells[i] != header[i] for i in filled):
            yield (
                number,
                {header[i]: cells[i] for i in filled if header[i] and cells[i] not in _NO_VALUE},
            )


def _header(cells: list[Any], origin: str) -> list[str]:
    columns = ["" if cell is None else str(cell) for cell in cells]
    named = [column for column in columns if column]
    if len(set(named)) < len(named):
        raise located(origin, f'the column "{max(named, key=named.count)}" is there twice')
    return columns


def _cells(path: Path, skipped: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    text = islice(lines(path), skipped, None)
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
    number = skipped + 1
    try:
        for row in reader:
            yield number, row
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        raise located(origin(path, number), f"{error}; check the quotes") from None
