"""Reads text files line by line, and writes files whole."""

import gzip
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO

from memgraph.support.errors import InputError, located

MAX_LINE_LENGTH = 1_000_000
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


def origin(path: Path, line: int | str) -> str:
    return f"{path}, line {line}"


def lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file, with their endings."""
    with (
        _opened(path) as raw,
        TextIOWrapper(raw, "utf-8-sig", "surrogateescape", newline="") as file,
    ):
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE_LENGTH + 1), ""), 1):
            if _NOT_TEXT.search(line):
                raise located(origin(path, number), "this is not UTF-8 text; save it as UTF-8")
            if len(line) > MAX_LINE_LENGTH:
                problem = f"a line may have at most {MAX_LINE_LENGTH:,} characters"
                raise located(origin(path, number), problem)
            yield line


def chunks(path: Path) -> Iterator[bytes]:
    with _opened(path) as file:
        yield from iter(partial(file.read, 1 << 16), b"")


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    """A file named `.gz` is unpacked as it is read."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            yield file
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(
            f"cannot read {path}: {getattr(error, 'strerror', None) or error}"
        ) from error


@contextmanager
def written_whole(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once all of it is written."""
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
