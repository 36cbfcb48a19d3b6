"""JSON Lines: one record a line."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from memgraph.engine.errors import located
from memgraph.engine.text import lines, origin

_EXPECTED = 'each line must be one JSON object like {"day": 1, "trace": ["dinner", "eat"]}'


def rows(path: Path) -> Iterator[tuple[int, Mapping[str, Any]]]:
    for number, line in enumerate(lines(path), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            problem = getattr(error, "msg", "too long or too deeply nested")
            raise located(origin(path, number), f"{problem}; {_EXPECTED}") from None
        if not isinstance(row, dict):
            raise located(origin(path, number), _EXPECTED)
        yield number, row
