"""Reads logs of any format, and imports them."""

import logging
import os
import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TypedDict, Unpack

from memgraph.engine import Character, Imported, InputError, Naming, Parameters, Record, Store
from memgraph.engine.log import OPEN, DateOrder, DayStart, Scene, Source, Timekeeping, TimekeepingOf
from memgraph.loaders import formats, intervals, native, table
from memgraph.loaders.loader import Columns, Loaded, Options
from memgraph.support.errors import located
from memgraph.support.values import checked_name

if TYPE_CHECKING:
    import pandas as pd

MAX_BAD_LINES = 100_000
_TABLES = ["jsonl", "csv", "excel", "parquet"]
_ONLY_FOR = {
    "sensors": (None, ["intervals"]),
    "day": (None, ["ipc", "fatima"]),
    "first_tick": (1, _TABLES),
    "ticks_per_day": (1, _TABLES),
}
"""Options, each with its default and the formats that take it."""
_log = logging.getLogger(__name__)


class Reading(TypedDict, total=False):
    """The keywords of `load` and `import_logs`."""

    format: str | None
    agent: str | None
    """For records that name none. Else the file's name."""
    date_order: DateOrder | None
    columns: Columns | None
    sensors: str | os.PathLike[str] | None
    """The sensor table of an activity table."""
    day: int | date | None
    """The day of a plan, or of a FAtiMA memory."""
    day_starts: int | None
    """The hour at which a day starts. Earlier times belong to the day before.

    An agent remembers this, `date_order` and the ticks, so a later import can leave them out."""
    prefix: str
    """Put before each agent's name, to keep two runs apart."""
    first_tick: int | None
    """The value of the field `day` at which day 1 starts. Else 1."""
    ticks_per_day: float | None
    """By how much the field `day` grows in a day. Else 1."""


def load(
    path: str | os.PathLike[str],
    *,
    on_bad: Callable[[InputError], None] | None = None,
    **reading: Unpack[Reading],
) -> Iterator[Record]:
    """A log's records. `-` is standard input. A bad line is raised, unless `on_bad` takes it."""
    given = Timekeeping._make(map(reading.get, Timekeeping._fields)).checked()
    prefix = reading.get("prefix") or ""

    def read(remembered: TimekeepingOf) -> Iterator[Record]:
        of = _timekeeping_of(given, remembered, prefix)
        loaded = (
            _from_stdin(reading, of) if str(path) == "-" else _from_path(Path(path), reading, of)
        )
        if prefix:
            loaded = (_prefixed(one, prefix) if isinstance(one, Record) else one for one in loaded)
        return _good(_as_given(loaded, given), str(path), on_bad)

    return Source(read)


def from_frame(
    frame: "pd.DataFrame",
    *,
    agent: str = "agent",
    columns: Columns | None = None,
    first_tick: int | None = None,
    ticks_per_day: float | None = None,
) -> Iterator[Record]:
    """The records of a DataFrame. Named levels of its index count as columns."""
    flat = frame.reset_index(drop=not any(frame.index.names)).astype(object)
    table.checked_header(list(flat.columns), "DataFrame")
    rows = flat.where(flat.notna(), None).rename(columns=str).to_dict("records")
    numbered = [
        (number, {str(k): _plain(v) for k, v in row.items()}) for number, row in enumerate(rows, 1)
    ]
    given = Timekeeping(first_tick=first_tick, ticks_per_day=ticks_per_day).checked()

    def read(remembered: TimekeepingOf) -> Iterator[Record]:
        options = Options(
            agent,
            columns=columns or {},
            is_agent_chosen=agent != "agent",
            timekeeping_of=_timekeeping_of(given, remembered),
        )
        loaded = native.records(lambda path, wanted: iter(numbered), Path("DataFrame"), options)
        return _good(_as_given(loaded, given), "The DataFrame", None)

    return Source(read)


def import_logs(
    store: Store,
    *paths: str | os.PathLike[str],
    parameters: Parameters | None = None,
    characters: Sequence[Character] = (),
    naming: Naming | None = None,
    dry_run: bool = False,
    skip_bad: bool = False,
    with_erased: bool = False,
    **reading: Unpack[Reading],
) -> Imported:
    """Add what is new in some logs to a store. If a line is bad, nothing is added.

    With `skip_bad` or `dry_run`, bad lines are left out instead, and listed in the result.
    """
    problems: list[str] = []

    def note(problem: InputError) -> None:
        problems.append(str(problem))
        if len(problems) > MAX_BAD_LINES:
            raise InputError(f"over {MAX_BAD_LINES:,} lines are bad; the first is {problems[0]}")

    if sensors := _sensor_table(paths, reading):
        paths, reading["sensors"] = tuple(path for path in paths if path != sensors), sensors
    is_lenient = skip_bad or dry_run
    prefix = reading.get("prefix") or ""
    cast = [one.model_copy(update={"name": one.name and prefix + one.name}) for one in characters]
    logs = [load(path, on_bad=note if is_lenient else None, **reading) for path in paths]
    done = store.import_records(
        *logs,
        parameters=parameters,
        characters=cast if prefix else characters,
        naming=naming,
        dry_run=dry_run,
        skip_bad=is_lenient,
        with_erased=with_erased,
    )
    agent = reading.get("agent")
    if agent is not None and done.agents and (prefix + agent).strip() not in done.agents:
        _log.warning('Every record names its own agent, so none went to "%s"', agent)
    return replace(done, problems=(*problems, *done.problems))


def _plain(cell: object) -> object:
    """A DataFrame can hold a list as an array."""
    return cell.tolist() if hasattr(cell, "tolist") else cell


def _sensor_table(
    paths: tuple[str | os.PathLike[str], ...], reading: Reading
) -> str | os.PathLike[str] | None:
    """Of two interval tables, the one with the sensors."""
    if len(paths) != 2 or reading.get("columns") or not all(Path(path).is_file() for path in paths):
        return None
    tables = (path for path in paths if formats.format_of(Path(path)) == "intervals")
    kinds = {intervals.kind_of(Path(path)): path for path in tables}
    return kinds["object"] if len(kinds) == 2 else None


def _from_path(path: Path, reading: Reading, timekeeping_of: TimekeepingOf) -> Loaded:
    columns, sensors, agent = (
        reading.get("columns") or {},
        reading.get("sensors"),
        reading.get("agent"),
    )
    loader = formats.loader_for(path, reading.get("format"), has_columns=bool(columns))
    for option, (default, names) in _ONLY_FOR.items():
        if reading.get(option) not in (None, default) and loader not in map(
            formats.FORMATS.get, names
        ):
            flag = option.replace("_", "-")
            raise InputError(f"{path}: --{flag} is only for the format {' or '.join(names)}")
    own_name = path.resolve().name if path.is_dir() else formats.unzipped(path).stem
    options = Options(
        own_name if agent is None else agent,
        columns,
        Path(sensors) if sensors else None,
        reading.get("day") or 1,
        is_agent_chosen=agent is not None,
        timekeeping_of=timekeeping_of,
    )
    return loader(path, options)


def _from_stdin(reading: Reading, timekeeping_of: TimekeepingOf) -> Loaded:
    """Loaders may read a file twice, so the input is put in one."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "stdin")
        with copy.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)

        def renamed(text: object) -> str:
            return str(text).replace(str(copy), "standard input")

        try:
            for one in _from_path(copy, reading, timekeeping_of):
                if isinstance(one, Record):
                    yield replace(one, origin=renamed(one.origin))
                else:
                    yield InputError(renamed(one))
        except InputError as error:
            raise InputError(renamed(error)) from None


def _timekeeping_of(
    given: Timekeeping, remembered: TimekeepingOf, prefix: str = ""
) -> TimekeepingOf:
    @cache
    def of(agent: str) -> Timekeeping:
        name = checked_name(prefix + agent, "the agent's name" + " with its prefix" * bool(prefix))
        return given.filled_from(remembered(name))

    return of


def _as_given(loaded: Loaded, given: Timekeeping) -> Loaded:
    """Each record in its day, and marked with the options that it was read with."""
    days: dict[str | None, DayStart] = defaultdict(DayStart)
    for one in loaded:
        if isinstance(one, InputError) or given == OPEN:
            yield one
            continue
        marked = replace(one, timekeeping=given.filled_from(one.timekeeping))
        try:
            yield days[one.agent].placed(marked, given.day_starts) if given.day_starts else marked
        except InputError as error:
            yield error


def _good(
    loaded: Loaded, name: str, on_bad: Callable[[InputError], None] | None
) -> Iterator[Record]:
    is_empty = True
    for one in loaded:
        is_empty = False
        if isinstance(one, Record):
            yield one
        elif on_bad:
            on_bad(one)
        else:
            raise one
    if is_empty:
        _log.warning("%s has no records", name)


def _prefixed(record: Record, prefix: str) -> Record | InputError:
    """Where a scene names the agent, it still means the agent."""
    try:
        agent = checked_name(f"{prefix}{record.agent}", "the agent's name with its prefix")
    except InputError as error:
        return located(record.origin, error)
    scene = record.scene and Scene.from_log(record.scene.as_logged(record.agent))
    return replace(record, agent=agent, scene=scene)
