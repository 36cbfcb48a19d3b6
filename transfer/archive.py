"""The versioned file of exports and checkpoints: gzipped JSON Lines.

A header, and then for each agent `["agent", name]` and the rows of its graph.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import IO

from memgraph.engine import InputError, MemgraphError
from memgraph.engine.database import FORMAT, Agent
from memgraph.support.errors import located
from memgraph.support.values import checked_name
from memgraph.transfer import graphs

_MAX_ROW_BYTES = 1 << 28


def write(file: IO[bytes], agents: Iterable[Agent], log_since: int | None = None) -> None:
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0) as packed:
        packed.write(_line({"memgraph": "agents", "format": FORMAT}))
        for agent in agents:
            packed.write(_line(["agent", agent.name]))
            packed.writelines(map(_line, graphs.dump(agent, log_since)))


def read(file: IO[bytes], origin: str) -> Iterator[tuple[str, int, Iterator[graphs.Row]]]:
    """Each agent's name, its format and its rows. Read them within `explained`."""
    with gzip.GzipFile(fileobj=file) as packed:
        rows = map(json.loads, iter(partial(packed.readline, _MAX_ROW_BYTES), b""))
        header = next(rows)
        if header["memgraph"] != "agents" or header["format"] > FORMAT:
            raise located(origin, "this is from a newer memgraph; upgrade to read it")
        name = ""
        for is_heading, group in groupby(rows, key=lambda row: row[0] == "agent"):
            if is_heading:
                ((_, name),) = group
            else:
                yield checked_name(name, "an agent's name"), header["format"], group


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
