"""Tables, with titles and empty rows where people put them."""

import csv
import logging
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from memgraph.engine import InputError
from memgraph.loaders.remarks import Remarks
from memgraph.support.errors import located
from memgraph.support.files import lines, origin

Cells = Mapping[str, Any]
Row = tuple[int | str, Cells | str]
"""A line's number, with its values by column, or else with what is wrong with it."""
Grid = Iterator[tuple[int, Sequence[Any]]]
"""Numbered rows of cells."""

LINES_ABOVE_HEADER = 50
_SEPARATORS = ",;\t|"
NO_VALUE = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"}
NO_VALUE |= {"<NA>", "NaT", "#NV", "#N/D", "#N/B"}
_FAILED_FORMULAS = {
    *("#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!", "#CALC!", "#FIELD!"),
    *("#BLOCKED!", "#BUSY!", "#CONNECT!", "#EXTERNAL!", "#PYTHON!", "#TIMEOUT!", "#UNKNOWN!"),
    *("#GETTING_DATA", "#ERROR!"),
    *("#BEZUG!", "#WERT!", "#ZAHL!", "#NOM?", "#NOMBRE!", "#VALEUR!", "#¡REF!", "#¡VALOR!"),
    *("#¡DIV/0!", "#¿NOMBRE?", "#NOME?", "#VALOR!", "#VALORE!", "#RIF!", "#WAARDE!", "#VERW!"),
    *(f"Err:{code}" for code in range(501, 541)),
}
"""As Excel, in its commonest languages, Google Sheets and LibreOffice show them."""
_NAMELESS = "the first column has no name in the header row, so it is left out"
_CUT_SHORT = (
    "this last row has no line ending, and fewer cells than any other, so it is cut short. If it is"
    " whole, end its line"
)
_MAY_BE_CUT_SHORT = "has no line ending, so it may be cut short if the file is still being written"
_log = logging.getLogger(__name__)


class NoHeaderError(InputError):
    """No row has the wanted columns."""


class TableRow(dict[str, Any]):
    """The cells that have a value, by column."""

    def __init__(self, header: list[str], cells: list[Any]) -> None:
        pairs = zip(header, cells, strict=False)
        super().__init__((c, v) for c, v in pairs if c and v is not None and v not in NO_VALUE)
        self._header, self._cells = header, cells

    def as_written(self) -> Cells:
        """Every column, also where its cell is empty or says N/A."""
        return dict.fromkeys(self._header) | dict(zip(self._header, self._cells, strict=False))


def csv_rows(path: Path, wanted: Collection[str]) -> Iterator[Row]:
    """The header is the first row that has the wanted columns. It also shows the separator."""
    for number, separator, cells in csv_tops(path):
        if is_header(cells, wanted):
            return by_column(path, csv_grid(path, number, separator))
    raise no_header(path, wanted, (cells for *_, cells in csv_tops(path)))


def csv_tops(path: Path) -> Iterator[tuple[int, str, list[str]]]:
    """The lines among which a header can be, each split by each separator."""
    for number, line in enumerate(islice(lines(path), LINES_ABOVE_HEADER), 1):
        for separator in _SEPARATORS:
            yield number, separator, [cell.strip().strip('"') for cell in line.split(separator)]


def csv_grid(path: Path, first_line: int, separator: str) -> Grid:
    is_open = False

    def text() -> Iterator[str]:
        nonlocal is_open
        for line in islice(lines(path), first_line - 1, None):
            is_open = line[-1] not in "\r\n"
            yield line.removeprefix("\ufeff")  # Each of several joined files can have this mark.

    reader = csv.reader(text(), delimiter=separator, skipinitialspace=True, strict=True)
    number, narrowest = first_line, 0
    try:
        for row in reader:
            if is_open and len(row) < narrowest and any(map(str.strip, row)):
                yield number, _CUT_SHORT
                return
            if is_open:
                _log.info("%s %s", origin(path, number), _MAY_BE_CUT_SHORT)
            yield number, row
            if number > first_line:  # People type rows that are shorter than the header.
                narrowest = min(filter(None, (narrowest, len(row))), default=0)
            number = first_line + reader.line_num
    except csv.Error as error:
        raise located(origin(path, number), f"{error}; check the quotes") from None


def is_header(cells: Sequence[object], wanted: Collection[str]) -> bool:
    is_wide_enough = len(cells) > 1 or list(wanted) == ["name"]  # A log needs a time as well.
    return is_wide_enough and not _lacking(cells, wanted)


def no_header(path: Path, wanted: Collection[str], rows: Iterable[Sequence[object]]) -> InputError:
    """Names the columns that the likeliest of some rows lacks."""
    lacking = min((_lacking(cells, wanted) for cells in rows), key=len, default=None) or wanted
    listed = " and ".join(f'"{column}"' for column in lacking)
    return NoHeaderError(
        f"{path}: found no header row with {listed} and a time or day as columns; name your own"
        ' with --column trace=COLUMN. An activity table needs "start", "end" and "activity"'
    )


def by_column(path: Path, grid: Grid) -> Iterator[Row]:
    """The first row is the header. A message in place of a row's cells is passed on."""
    header: list[str] = []
    remarks = Remarks(path)
    for number, row in grid:
        if not header:
            header = checked_header(_stripped(row), origin(path, number))
        elif isinstance(row, str):
            yield number, row
        elif (values := _values(_stripped(row), header)) is not None:
            if not header[0] and any(map(str.isalpha, str(row[0] or ""))):
                remarks.add(_NAMELESS, number)
            yield number, values
    remarks.warn()


def _values(cells: list[Any], header: list[str]) -> Cells | str | None:
    """None for a blank row, or the header again."""
    filled = [index for index, cell in enumerate(cells) if cell not in (None, "")]
    # pandas and R write the row's number in a first column that has no name.
    if strays := [i for i in filled if i and (i >= len(header) or not header[i])]:
        advice = "put quotes around cells that hold the separator"
        return f"{cells[strays[0]]!r:.60} is in no column; {advice}"
    if failures := _FAILED_FORMULAS.intersection(cells):
        return f"a formula has failed with {min(failures)}; correct it, or empty the cell"
    if all(cells[i] == header[i] for i in filled):
        return None
    return TableRow(header, cells)


def _stripped(row: Sequence[Any]) -> list[Any]:
    return [cell.strip() if isinstance(cell, str) else cell for cell in row]


def _lacking(cells: Sequence[object], wanted: Collection[str]) -> list[str]:
    names = {str(cell).strip().lower() for cell in cells}
    has_texts = "text" in names  # A log of these needs no trace.
    return [c for c in wanted if c.lower() not in names and not (c == "trace" and has_texts)]


def checked_header(cells: list[Any], origin: str) -> list[str]:
    columns = ["" if cell is None else str(cell) for cell in cells]
    named = [column for column in columns if column]
    if len(set(named)) < len(named):
        raise located(origin, f'the column "{max(named, key=named.count)}" is there twice')
    return columns
