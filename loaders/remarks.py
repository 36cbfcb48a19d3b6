"""Warnings about a file, each given once, with the lines that it is about."""

import logging
from collections import Counter, defaultdict
from pathlib import Path

_LINES_LISTED = 50
_log = logging.getLogger(__name__)


class Remarks:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[str, list[int | str]] = defaultdict(list)
        self._counts: Counter[str] = Counter()

    def add(self, remark: str, line: int | str) -> None:
        self._counts[remark] += 1
        if self._counts[remark] <= _LINES_LISTED:
            self._lines[remark].append(line)

    def has(self, remark: str) -> bool:
        return remark in self._counts

    def warn(self) -> None:
        for remark, lines in self._lines.items():
            others = self._counts[remark] - len(lines)
            listed = ", ".join(map(str, lines)) + f" and {others:,} more" * bool(others)
            _log.warning("%s, line%s %s: %s", self._path, "s" * (len(lines) > 1), listed, remark)
