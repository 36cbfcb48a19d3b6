"""JSON: one record a line, or a list of records, or indented records one after another."""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from memgraph.engine import InputError
from memgraph.loaders.documents import read_text
from memgraph.loaders.table import Row
from memgraph.support.errors import located
from memgraph.support.files import chunks, lines, origin

_EXAMPLE = 'one JSON object like {"day": 1, "trace": ["dinner", "eat"]}'
_TOO_BIG = "too long or too deeply nested"
_DOCUMENT = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:\[\s*[{\]]|\{[ \t]*[\r\n])")
_SPACE = re.compile(r"\s*")
_COMMA = re.compile(r"\s*(?:,\s*|(?=\]))")


def is_document(path: Path) -> bool:
    """Whether it opens with a list of objects, or with an object that is spread over lines."""
    return bool(_DOCUMENT.match(next(chunks(path), b"")))


def rows(path: Path, wanted: Collection[str]) -> Iterator[Row]:
    return _of_document(path) if is_document(path) else _of_lines(path)


def _of_lines(path: Path) -> Iterator[Row]:
    expected = f"each line must be {_EXAMPLE}"
    for number, line in enumerate(lines(path), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line.removeprefix("\ufeff"))  # Joined files can each have this mark.
        except (ValueError, RecursionError) as error:
            yield number, f"{getattr(error, 'msg', _TOO_BIG)}; {expected}"
        else:
            yield number, row if isinstance(row, dict) else expected


def _of_document(path: Path) -> Iterator[Row]:
    """A fault of syntax spoils the whole file, since nothing shows where the next record starts."""
    text, line, before = read_text(path), 1, 0
    try:
        for count, (start, row) in enumerate(_values(text), 1):
            breaks, before = text.count("\n", before, start), start
            line += breaks
            place = line if breaks or count == 1 else f"{line} (record {count})"
            yield place, row if isinstance(row, dict) else f"each record must be {_EXAMPLE}"
    except json.JSONDecodeError as error:
        raise located(origin(path, error.lineno), error.msg) from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: a value is {_TOO_BIG}") from None


def _values(text: str) -> Iterator[tuple[int, object]]:
    """The values at the top, or the items of those that are lists, each after its position."""
    decode, at, is_in_list = json.JSONDecoder().raw_decode, 0, False
    while (at := _end_of(_SPACE, text, at)) < len(text) or is_in_list:
        if text.startswith("]" if is_in_list else "[", at):
            at, is_in_list = at + 1, not is_in_list
            continue
        value, end = decode(text, at)
        yield at, value
        at = _end_of(_COMMA, text, end) if is_in_list else end


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    if found := pattern.match(text, at):
        return found.end()
    raise json.JSONDecodeError("Expecting ',' or ']'", text, at)
