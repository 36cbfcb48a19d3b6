"""Finds in Neo4j's logs why it failed."""

import re
from pathlib import Path

_FIRST_LINE = "Logging config in use"


def last_failure(log: Path) -> str:
    """The message of the last exception's root cause, or else the log's last line."""
    lines = _last_start(log).strip().splitlines() or ["no reason is given"]
    causes = [found[1] for line in lines if (found := re.match(r"Caused by: \S+: (.+)", line))]
    return (causes or lines)[-1].strip().rstrip(".")


def blames_transaction_log(log: Path) -> bool:
    return "Error reading transaction logs" in _last_start(log)


def _last_start(log: Path) -> str:
    """debug.log also holds earlier starts, whose failures are no longer the cause."""
    return log.read_text(encoding="utf-8", errors="replace").rpartition(_FIRST_LINE)[2]
