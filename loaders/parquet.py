"""Parquet tables."""

import struct
from collections.abc import Callable, Collection, Iterator
from itertools import chain, takewhile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from memgraph.engine import InputError
from memgraph.loaders import table
from memgraph.support.extras import needs_extra

_NO_PARTITION = "__HIVE_DEFAULT_PARTITION__"


class _Float32(float):
    """As a name, a 32-bit 0.1 is `0.1`, and not `0.10000000149011612`."""

    def __str__(self) -> str:
        spellings = (float(f"{self:.{digits}g}") for digits in range(1, 10))
        packed = struct.pack("f", self)
        return str(next(one for one in spellings if struct.pack("f", one) == packed))


def rows(path: Path, wanted: Collection[str]) -> Iterator[table.Row]:
    with needs_extra("parquet"):
        import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            schema = file.schema_arrow
            partition = {k: v for k, v in _partition(path).items() if k not in schema.names}
            header = table.checked_header([*schema.names, *partition], str(path))
            if not table.is_header(header, wanted):
                raise table.no_header(path, wanted, [header])
            casts = {one.name: cast for one in schema if (cast := _CASTS.get(str(one.type)))}
            batches = file.iter_batches(batch_size=4096)
            for number, row in enumerate(chain.from_iterable(b.to_pylist() for b in batches), 1):
                row |= {name: cast(row[name]) for name, cast in casts.items() if row[name]}
                yield number, row | partition
    except (pyarrow.ArrowException, OSError, OverflowError) as error:
        raise InputError(f"{path} is no Parquet file that can be read: {error}") from error


def _partition(path: Path) -> dict[str, str | None]:
    """A partitioned table keeps some columns in its folders' names: `agent=ada/part-0.parquet`."""
    folders = takewhile(lambda name: "=" in name, reversed(path.absolute().parent.parts))
    pairs = (folder.split("=", 1) for folder in folders)
    return {name: None if value == _NO_PARTITION else unquote(value) for name, value in pairs}


def _text(value: bytes) -> str:
    """Older writers store text as bytes. What is not UTF-8 is refused if it is used as a name."""
    return value.decode(errors="surrogateescape")


_CASTS: dict[str, Callable[[Any], Any]] = {
    "float": _Float32,
    "binary": _text,
    "large_binary": _text,
}
