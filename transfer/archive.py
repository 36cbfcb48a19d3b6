"""The versioned file of exports and checkpoints: gzipped JSON Lines.

A header, and then for each agent `["agent", name]` and the rows of its graph. From format 4 on, the
last row is `["end", n]`, where n counts the rows between it and the header.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, groupby
from typing import IO

from pydantic_core import from_json

from memgraph.engine import InputError, MemgraphError
from memgraph.engine.database import Agent
from memgraph.engine.migrations import FORMAT, has_closing_row
from memgraph.support.errors import located
from memgraph.support.values import checked_string
from memgraph.transfer import graphs

_MAX_ROW_BYTES = 1 << 28


def write(file: IO[bytes], agents: Iterable[Agent], log_since: int | None = None) -> None:
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0) as packed:
        packed.write(_line({"memgraph": "agents", "format": FORMAT}))
        count = 0
        for agent in agents:
            for row in chain([["agent", agent.name]], graphs.dump(agent, log_since)):
                packed.write(_line(row))
                count += 1
        packed.write(_line(["end", count]))


def read(file: IO[bytes], origin: str) -> Iterator[tuple[str, int, Iterator[graphs.Row]]]:
    """Each agent's name, its format and its rows. Read them to the end, within `explained`."""
    with gzip.GzipFile(fileobj=file) as packed:
        rows = map(from_json, iter(partial(packed.readline, _MAX_ROW_BYTES), b""))
        header = next(rows)
        if header["memgraph"] != "agents" or header["format"] > FORMAT:
            raise located(origin, "this is from a newer memgraph; upgrade to read it")
        body = _closed(rows) if has_closing_row(header["format"]) else rows
        for name, own in _by_agent(body):
            yield name, header["format"], own


def _closed(rows: Iterator[graphs.Row]) -> Iterator[graphs.Row]:
    """The rows before the closing one."""
    for count, row in enumerate(rows):
        if row[0] == "end":
            if row != ["end", count] or any(True for _ in rows):
                raise ValueError("rows have been added or taken out")
            return
        yield row
    raise EOFError("its end is missing")


def _by_agent(rows: Iterator[graphs.Row]) -> Iterator[tuple[str, Iterator[graphs.Row]]]:
    groups = (group for _, group in groupby(rows, key=lambda row: row[0] == "agent"))
    name = None
    for headings in groups:
        ((_, name),) = headings
        if (own := next(groups, None)) is None:
            raise EOFError("it ends with an agent's name")
        yield checked_string(name, "an agent's name"), own
    if name is None:
        raise EOFError("it has no agent")


@contextmanager
def explained(origin: str) -> Iterator[None]:
    try:
        yield
    except MemgraphError:
        raise
    except (gzip.BadGzipFile, EOFError, zlib.error, LookupError, TypeError, ValueError,
            RuntimeError) as error:  # fmt: skip
        raise located(origin, f"this is no whole export of memgraph ({error!r:.80})") from error


def _line(value: object) -> bytes:
    try:
        return json.dumps(value, separators=(",", ":")).encode() + b"\n"
    except TypeError as error:
        raise InputError(
            f"a property that memgraph did not write cannot be saved: {error}"
        ) from None
