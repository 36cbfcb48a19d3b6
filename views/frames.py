"""Results as tables: pandas DataFrames and CSV."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, is_dataclass
from typing import IO, TYPE_CHECKING, Any

from memgraph.analysis.review import recalled_details
from memgraph.engine import Recollection

if TYPE_CHECKING:
    import pandas as pd

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def to_frame(results: Iterable[object], kind: type | None = None) -> "pd.DataFrame":
    """Any list of results, or a query's rows, as a DataFrame. A recollection has a row a detail.

    `kind`, the results' class, gives the frame its columns even when the list is empty.
    """
    import pandas as pd  # slow to import

    rows = list(rows_of(results))
    return pd.DataFrame(rows, columns=None if rows else columns_of(kind))


def write_csv(
    results: Iterable[object], file: IO[str], kind: type | list[str] | None = None
) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    rows = list(rows_of(results))
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(_cell, rows[0] if rows else columns_of(kind)))
    writer.writerows(map(_cell, row.values()) for row in rows)


def columns_of(kind: type | list[str] | None) -> list[str]:
    if isinstance(kind, list):
        return kind
    if kind is Recollection:
        return [
            "episode",
            "goal",
            "first_day",
            "last_day",
            "level",
            "path",
            "name",
            "source",
            "confidence",
        ]
    return list(getattr(kind, "__dataclass_fields__", ()))


def rows_of(results: Iterable[object]) -> Iterator[dict[str, Any]]:
    for number, result in enumerate(results):
        if isinstance(result, Recollection):
            episode = (number, result.goal, result.first_day, result.last_day, result.level)
            for path, item in recalled_details(result.tree).items():
                detail = (path, item.name, item.detail.source, item.detail.confidence)
                rank = {"rank": item.detail.rank} if item.detail.rank else {}
                yield dict(zip(columns_of(Recollection), episode + detail, strict=True)) | rank
        elif is_dataclass(result) and not isinstance(result, type):
            yield asdict(result)
        elif isinstance(result, Mapping):
            yield dict(result)
        else:
            raise TypeError(f"{type(result).__name__} is no result of memgraph")


def _cell(value: object) -> object:
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, default=str, ensure_ascii=False)
    is_formula = isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value
