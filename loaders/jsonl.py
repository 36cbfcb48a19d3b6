"""JSON Lines: one record a line."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path

from memgraph.loaders.table import Row
from memgraph.support.files import lines

_EXPECTED = 'each line must be one JSON object like {"day": 1, "trace": ["dinner", "eat"]}'


def rows(path: Path, wanted: Collection[str]) -> Iterator[Row]:
    for number, line in enumerate(lines(path), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            yield number, f"{getattr(error, 'msg', 'too long or too deeply nested')}; {_EXPECTED}"
        else:
            yield number, row if isinstance(row, dict) else _EXPECTED
