"""Tells a log's format, and imports it."""

import logging
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from memgraph.engine import Imported, InputError, Parameters, Record, Store
from memgraph.engine.text import lines
from memgraph.loaders import homer, jsonl, native, table
from memgraph.loaders.dates import DateOrder

Loader = Callable[[Path, str, DateOrder | None], Iterator[Record]]

FORMATS: dict[str, Loader] = {
    "jsonl": lambda path, agent, order: native.records(path, jsonl.rows, agent, order),
    "csv": lambda path, agent, order: native.records(path, table.rows, agent, order),
    "homer": lambda path, agent, order: homer.records(path, agent),
}
_log = logging.getLogger(__name__)


def load(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    agent: str | None = None,
    date_order: DateOrder | None = None,
) -> Iterator[Record]:
    """A log's records. One that names no agent belongs to `agent`, or else to the file's name."""
    log = Path(path)
    if not log.exists():
        raise InputError(f"cannot read {log}: there is no such file or folder")
    name = format.lower() if format else _format_of(log)
    if name not in FORMATS:
        raise InputError(f'there is no format "{format}"; choose from {", ".join(FORMATS)}')
    own_name = log.resolve().name if log.is_dir() else log.stem
    owner = own_name if agent is None else agent
    return _warning_if_empty(FORMATS[name](log, owner, date_order), log)


def import_logs(
    store: Store,
    *paths: str | os.PathLike[str],
    format: str | None = None,
    agent: str | None = None,
    date_order: DateOrder | None = None,
    parameters: Parameters | None = None,
    dry_run: bool = False,
) -> Imported:
    """Add what is new in some logs to a store: all of it or, if any line is bad, nothing."""
    logs = [load(path, format=format, agent=agent, date_order=date_order) for path in paths]
    imported = store.import_records(*logs, parameters=parameters, dry_run=dry_run)
    if agent is not None and imported.agents and agent.strip() not in imported.agents:
        _log.warning('Every record names its own agent, so none went to "%s"', agent)
    return imported


def _format_of(path: Path) -> str:
    if path.is_dir():
        if homer.is_household(path):
            return "homer"
        raise InputError(f"{path} is a folder with no HOMER+ scripts_train; name the files in it")
    first = next((line.strip() for line in lines(path) if line.strip()), "{")
    is_json = first.startswith("{") or path.suffix.lower() in (".jsonl", ".ndjson", ".json")
    return "jsonl" if is_json else "csv"


def _warning_if_empty(records: Iterator[Record], path: Path) -> Iterator[Record]:
    first = next(records, None)
    if first is None:
        _log.warning("%s has no records", path)
    else:
        yield first
        yield from records
