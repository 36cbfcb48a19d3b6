"""The formats, and how a path's is recognised."""

from functools import partial
from pathlib import Path

from memgraph.engine import InputError
from memgraph.loaders import (
    fatima,
    homer,
    intervals,
    jsonl,
    native,
    parquet,
    plans,
    smallville,
    table,
    workbooks,
    xes,
)
from memgraph.loaders.loader import Loader
from memgraph.support.files import lines

FORMATS: dict[str, Loader] = {
    "jsonl": partial(native.records, jsonl.rows),
    "csv": partial(native.records, table.csv_rows),
    "excel": partial(native.records, workbooks.excel_rows),
    "parquet": partial(native.records, parquet.rows),
    "homer": homer.records,
    "smallville": smallville.records,
    "xes": xes.records,
    "intervals": intervals.records,
    "ipc": plans.records,
    "fatima": fatima.records,
}
_BY_SUFFIX = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    **dict.fromkeys((".xes", ".xml"), "xes"),
    ".parquet": "parquet",
    ".rpc": "fatima",
}


def loader_for(path: Path, format: str | None, *, has_columns: bool) -> Loader:
    if not path.exists():
        raise InputError(f"cannot read {path}: there is no such file or folder")
    name = format.lower() if format else format_of(path, has_columns=has_columns)
    if name not in FORMATS:
        raise InputError(f'there is no format "{format}"; choose from {", ".join(FORMATS)}')
    return FORMATS[name]


def unzipped(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def format_of(path: Path, *, has_columns: bool = False) -> str:
    if path.is_dir():
        if homer.is_household(path):
            return "homer"
        if smallville.is_run(path):
            return "smallville"
        raise InputError(
            f"{path} is no HOMER+ household or Generative Agents run; name the files in it"
        )
    if workbooks.is_workbook(unzipped(path)):
        is_timed = not has_columns and workbooks.is_workbook(path) and intervals.kind_of(path)
        return "intervals" if is_timed else "excel"
    if known := _BY_SUFFIX.get(unzipped(path).suffix.lower()):
        return known
    if jsonl.is_document(path):
        return "jsonl"
    first = next((line.strip() for line in lines(path) if line.strip()), "{")
    if first.startswith(("{", "<?xml", "<log")):
        return "jsonl" if first.startswith("{") else "xes"
    if not has_columns and intervals.kind_of(path):
        return "intervals"
    return "ipc" if plans.is_plan(path) else "csv"
