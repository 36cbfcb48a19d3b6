"""A run's file: JSON Lines, with the settings first and then one trial a line."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from memgraph.engine import InputError
from memgraph.support.errors import located
from memgraph.support.files import lines, origin, written_whole
from memgraph.support.validation import Invalid
from memgraph.tulving.design import CELLS, ORDINAL_CELLS, TRIALS_A_SESSION
from memgraph.tulving.materials import Materials
from memgraph.tulving.trials import Trial, scored

T = TypeVar("T")

FORMAT = 1
"""Raise it when the lines, the draw of a session or the wording of a question change."""

_TRIAL = TypeAdapter(Trial)


@dataclass(frozen=True, slots=True)
class Settings:
    """All that a run's trials depend on."""

    subject: dict[str, Any]
    seed: int
    sessions: int
    materials: Materials
    format: int = FORMAT


@dataclass(frozen=True, slots=True)
class _Version:
    format: int


@dataclass(frozen=True, slots=True)
class Run:
    """A subject's trials, whether or not the test is finished."""

    settings: Settings
    trials: tuple[Trial, ...]

    @property
    def name(self) -> str:
        return str(self.settings.subject.get("name"))

    @property
    def is_finished(self) -> bool:
        return len(self.trials) >= self.settings.sessions * TRIALS_A_SESSION


def load_run(path: str | os.PathLike[str]) -> Run:
    """A saved run, with its replies scored anew. A last line that was cut short is left out."""
    file = Path(path)
    numbered = [(origin(file, n), line) for n, line in enumerate(lines(file), 1) if line.strip()]
    if not numbered:
        raise InputError(f"{file} is empty")
    settings = _settings(*numbered[0])
    if _is_cut_short(numbered[-1][1]):
        numbered.pop()
    saved = (_trial(where, line) for where, line in numbered[1:])
    return Run(settings, tuple(scored(trial, settings.materials.words) for trial in saved))


@contextmanager
def journal(
    path: Path, settings: Settings
) -> Iterator[tuple[tuple[Trial, ...], Callable[[Trial], None]]]:
    """The trials that a file has already, and a function that adds one."""
    with _locked(path):
        saved = _resumed(path, settings) if path.exists() and path.stat().st_size else ()
        with written_whole(path) as whole:
            whole.writelines([_line(settings), *map(_line, saved)])
        with path.open("ab", buffering=0) as file:
            yield saved, lambda trial: file.writelines([_line(trial)])


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"another run is writing {path}") from None
    try:
        yield
    finally:
        lock.release()
        Path(lock.lock_file).unlink(missing_ok=True)


def _resumed(path: Path, settings: Settings) -> tuple[Trial, ...]:
    run = load_run(path)
    saved, wanted = (json.loads(_line(one)) for one in (run.settings, settings))
    if differing := [name for name in wanted if saved[name] != wanted[name]]:
        raise InputError(
            f"{path} holds a run that differs in its {' and '.join(differing)};"
            " resume it with the same options, or name another file"
        )
    return run.trials


def _settings(where: str, line: str) -> Settings:
    what = "the start of a saved Tulving Test"
    if _parsed(TypeAdapter(_Version), where, line, what).format > FORMAT:
        raise located(where, "this is from a newer memgraph; upgrade to read it")
    return _parsed(TypeAdapter(Settings), where, line, what)


def _trial(where: str, line: str) -> Trial:
    trial = _parsed(_TRIAL, where, line, "a trial")
    if (condition := (trial.cue_type, trial.task, trial.delay)) not in CELLS + ORDINAL_CELLS:
        raise located(where, f"the test has no condition {', '.join(condition)}")
    return trial


def _is_cut_short(line: str) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return not line.endswith("\n")
    return False


def _parsed(adapter: TypeAdapter[T], where: str, line: str, what: str) -> T:
    try:
        return adapter.validate_json(line)
    except ValidationError as error:
        raise located(where, f"this is not {what} ({Invalid.first(error)})") from None


def _line(record: Settings | Trial) -> bytes:
    return json.dumps(asdict(record)).encode() + b"\n"
