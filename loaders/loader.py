"""What a loader is: a function from a path and some options to records and bad lines."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Record
from memgraph.loaders.dates import DateOrder
from memgraph.support.errors import located

Columns = Mapping[str, str | Sequence[str]]
"""For a field of the native log, the user's column. `trace` can be made of several."""


@dataclass(frozen=True, slots=True)
class Options:
    agent: str
    """For records that name none."""
    date_order: DateOrder | None = None
    columns: Columns = field(default_factory=dict)
    sensors: Path | None = None
    day: int = 1


Loaded = Iterator[Record | InputError]
"""A loader yields the error of a line that can be left out, and raises any other."""
Loader = Callable[[Path, Options], Loaded]


def record_at(origin: str, trace: Any, **fields: Any) -> Record | InputError:
    try:
        return Record.of(trace, origin=origin, **fields)
    except InputError as error:
        return located(origin, error)
