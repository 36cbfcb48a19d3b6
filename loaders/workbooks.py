"""Tables in binary files: Excel workbooks and Parquet."""

import logging
import warnings
from collections.abc import Collection, Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from memgraph.engine.errors import InputError, MemgraphError
from memgraph.loaders import table

MAX_UNPACKED_BYTES = 1 << 30
MAX_TEXT_BYTES = 1 << 28
"""For a part of a workbook that is held in memory: any but a sheet."""
_log = logging.getLogger(__name__)


def excel_rows(path: Path, wanted: Collection[str]) -> Iterator[table.Row]:
    """The rows of every sheet that has the wanted columns. A formula gives its saved value."""
    is_found = False
    with closing(_workbook(path)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs write them wrongly.
            grid = enumerate(sheet.iter_rows(values_only=True), 1)
            top = islice(grid, table.LINES_ABOVE_HEADER)
            if header := next((row for row in top if table.is_header(row[1], wanted)), None):
                if is_found:
                    raise InputError(
                        f'{path}: "{sheet.title}" is a second sheet with a log; save each as a file'
                    )
                is_found = True
                yield from table.by_column(path, chain([header], grid))
            elif len(book.worksheets) > 1:
                _log.info('%s: the sheet "%s" has no log', path, sheet.title)
    if not is_found:
        raise table.no_header(path, wanted)


def _workbook(path: Path) -> Any:
    import openpyxl  # slow to import

    try:
        with ZipFile(path) as archive:
            for part in archive.infolist():
                limit = MAX_UNPACKED_BYTES if "/worksheets/" in part.filename else MAX_TEXT_BYTES
                if part.file_size > limit:
                    raise InputError(
                        f"{path}: a part unpacks to over {limit:,} bytes; save it as CSV"
                    )
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            return openpyxl.load_workbook(path, read_only=True, data_only=True, keep_links=False)
    except InputError:
        raise
    except (
        BadZipFile,
        KeyError,
        ValueError,
        SyntaxError,
        openpyxl.utils.exceptions.InvalidFileException,
    ) as error:
        raise InputError(
            f"{path} is no .xlsx workbook that can be read; save it as one, or as CSV"
        ) from error


def parquet_rows(path: Path, wanted: Collection[str]) -> Iterator[table.Row]:
    try:
        import pyarrow.parquet
    except ImportError as error:
        raise MemgraphError(
            'Parquet needs pyarrow; install "memgraph-episodic[parquet]"'
        ) from error

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            if not table.is_header(file.schema_arrow.names, wanted):
                raise table.no_header(path, wanted)
            batches = file.iter_batches(batch_size=4096)
            yield from enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1)
    except pyarrow.ArrowException as error:
        raise InputError(f"{path} is no Parquet file that can be read: {error}") from error
