"""Text files, line by line, with errors that name the line."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from memgraph.engine.errors import InputError, located

MAX_LINE_LENGTH = 1_000_000
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


def origin(path: Path, line: int) -> str:
    return f"{path}, line {line}"


def lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file, with their endings."""
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE_LENGTH + 1), ""), 1):
                if _NOT_TEXT.search(line):
                    raise located(origin(path, number), "this is not UTF-8 text; save it as UTF-8")
                if len(line) > MAX_LINE_LENGTH:
                    problem = f"a line may have at most {MAX_LINE_LENGTH:,} characters"
                    raise located(origin(path, number), problem)
                yield line
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
