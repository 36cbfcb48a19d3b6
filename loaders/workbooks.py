"""Excel workbooks."""

import logging
import re
import warnings
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from memgraph.engine import InputError
from memgraph.loaders import table

MAX_UNPACKED_BYTES = 1 << 30
MAX_TEXT_BYTES = 1 << 28
"""For a part of a workbook that is held in memory: any but a sheet."""
MAX_ROWS = 1 << 20
"""Excel's own limit. It bounds a sheet's merged ranges too."""
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_UNSAVED = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_ESCAPED = re.compile("_x(00[01][0-9A-Fa-f]|005[Ff])_")
"""A control character, or the underscore of a text that only looks like one."""
_LONGEST_CELL_BYTES = 1 << 16
_DAY_ZERO = datetime(1899, 12, 31)
_DAMAGE = (BadZipFile, zlib.error, LookupError, ValueError, SyntaxError, TypeError, OSError)
"""openpyxl raises the last two for styles that it does not know, and for other Office files."""
_log = logging.getLogger(__name__)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm", ".xls")


def excel_rows(path: Path, wanted: Collection[str]) -> Iterator[table.Row]:
    grid = excel_grid(path, lambda cells: table.is_header(cells, wanted))
    if (header := next(grid, None)) is None:
        raise table.no_header(path, wanted, (cells for _, cells in excel_tops(path)))
    yield from table.by_column(path, chain([header], grid))


def excel_grid(path: Path, is_header: Callable[[Sequence[Any]], object]) -> table.Grid:
    """The one sheet that has a header, from there on. A formula gives its saved value."""
    is_found = False
    with _workbook(path) as book:
        for sheet in book.worksheets:
            grid = _grid(sheet)
            top = islice(grid, table.LINES_ABOVE_HEADER)
            if header := next((row for row in top if is_header(row[1])), None):
                if is_found:
                    raise InputError(
                        f'{path}: "{sheet.title}" is a second sheet with a log; save each as a file'
                    )
                is_found = True
                yield from _filled_down(chain([header], grid), _merges(path, sheet))
            elif len(book.worksheets) > 1:
                _log.info('%s: the sheet "%s" has no log', path, sheet.title)


def excel_tops(path: Path) -> table.Grid:
    """The rows of each sheet among which a header can be."""
    with _workbook(path) as book:
        for sheet in book.worksheets:
            yield from islice(_grid(sheet), table.LINES_ABOVE_HEADER)


def _grid(sheet: Any) -> table.Grid:
    sheet.reset_dimensions()  # Some programs write them wrongly.
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > MAX_ROWS:
            raise ValueError("no spreadsheet has this many rows")
        yield number, list(map(_as_meant, cells))


def _as_meant(cell: object) -> object:
    """A sheet spells control characters its own way. And it counts days from 1900, so the time
    25:30 is stored as January 1 of that year."""
    if isinstance(cell, str) and "_x00" in cell:
        return re.sub("\r+\n?", "\n", _ESCAPED.sub(lambda found: chr(int(found[1], 16)), cell))
    if type(cell) is datetime and _DAY_ZERO <= cell < datetime(1900, 3, 1):
        return cell - _DAY_ZERO
    return cell


def _merges(path: Path, sheet: Any) -> dict[int, dict[int, int]]:
    """By the top row and the column of a merged range, its bottom row.

    openpyxl tells of neither these nor unsaved formulas when it streams, so they are searched for.
    """
    from openpyxl.utils import column_index_from_string

    ranges: set[tuple[bytes, bytes, bytes]] = set()
    with sheet._get_source() as source:
        text = b""
        while chunk := source.read(1 << 20):
            text = text[-_LONGEST_CELL_BYTES:] + chunk
            ranges.update(_MERGED.findall(text))
            if len(ranges) > MAX_ROWS:
                raise InputError(f"{path}: a sheet may have at most {MAX_ROWS:,} merged ranges")
            if b"</f>" in text and (found := _UNSAVED.search(text)):
                raise InputError(
                    f"{path}: the formula in {found[1].decode()} has no saved value; open the"
                    " workbook in a spreadsheet program and save it"
                )
    merges: dict[int, dict[int, int]] = defaultdict(dict)
    for column, top, bottom in ranges:
        merges[int(top)][column_index_from_string(column.decode()) - 1] = int(bottom)
    return merges


def _filled_down(grid: table.Grid, merges: dict[int, dict[int, int]]) -> table.Grid:
    """A merged cell's value holds for each of its rows that is not blank."""
    held: dict[int, tuple[Any, int]] = {}
    for number, row in grid:
        held = {column: one for column, one in held.items() if number <= one[1]}
        cells = list(row)
        if held and any(cell is not None for cell in cells):
            cells += [None] * (max(held) + 1 - len(cells))
            for column, (value, _) in held.items():
                cells[column] = value
        for column, bottom in merges.get(number, {}).items():
            held[column] = (cells[column] if column < len(cells) else None, bottom)
        yield number, cells


@contextmanager
def _workbook(path: Path) -> Iterator[Any]:
    """A sheet is parsed as it is read, so damage can show at any row."""
    import openpyxl  # slow to import

    foreign = openpyxl.utils.exceptions.InvalidFileException
    try:
        _check_size(path)
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            book = openpyxl.load_workbook(path, read_only=True, data_only=True, keep_links=False)
        with closing(book):
            yield book
    except InputError:
        raise
    except (*_DAMAGE, foreign) as error:
        raise InputError(
            f"{path} is no .xlsx workbook that can be read; save it as one, or as CSV"
        ) from error


def _check_size(path: Path) -> None:
    try:
        with ZipFile(path) as archive:
            parts = archive.infolist()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    for part in parts:
        limit = MAX_UNPACKED_BYTES if "/worksheets/" in part.filename else MAX_TEXT_BYTES
        if part.file_size > limit:
            raise InputError(f"{path}: a part unpacks to over {limit:,} bytes; save it as CSV")
