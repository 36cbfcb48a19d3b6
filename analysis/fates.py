"""What the audit says became of a detail."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from memgraph.engine.database import Agent


class Fate(NamedTuple):
    score: float | None
    probability: float | None
    """In its context, on its own night. A merged detail has none."""
    derived: bool | None
    forgotten: int
    """The night, or 0."""


class Audit(NamedTuple):
    members: list[str]
    """The lived episodes that it is of, each as `day/position`."""
    fates: dict[str, Fate]
    """By path."""


NO_AUDIT = Audit([], {})


def audit_key(day: int, position: int) -> str:
    """Of an episode as it was lived."""
    return f"0/{day}/{position}"


def read_audits(agent: Agent, keys: Iterable[str]) -> dict[str, Audit]:
    """Those that exist, by their keys."""
    rows = agent.run("analysis/audits", keys=list(set(keys)))
    return {key: Audit(audit["members"], _fates(audit)) for key, audit in rows}


def _fates(audit: Mapping[str, Any]) -> dict[str, Fate]:
    columns = (audit[name] or [None] * len(audit["path"]) for name in Fate._fields)
    return dict(zip(audit["path"], map(Fate, *columns), strict=True))
