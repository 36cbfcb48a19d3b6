"""What the audit says became of a detail."""

from collections.abc import Iterable
from typing import NamedTuple

from memgraph.engine.database import Agent


class Fate(NamedTuple):
    derived: bool
    forgotten: int
    """The night, or 0."""


def read_fates(agent: Agent, keys: Iterable[str]) -> dict[str, dict[str, Fate]]:
    """By an episode's audit key, and then by path."""
    fates = {}
    for key, paths, derived, forgotten in agent.run("analysis/audits", keys=list(set(keys))):
        each = map(Fate, derived or [False] * len(paths), forgotten)
        fates[key] = dict(zip(paths, each, strict=True))
    return fates
