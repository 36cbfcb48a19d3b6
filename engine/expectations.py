"""Reads what the schema expects in a place, as it stands today."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from memgraph.engine.agent import Agent


class Usual(NamedTuple):
    """A child, or an object in a slot, that is probable enough for recall to supply."""

    key: str
    name: str
    ordinal: int
    slot: str
    probability: float
    position: float


class _Known(NamedTuple):
    companions: frozenset[str] | None
    usual: list[Usual]


_NOTHING = _Known(None, [])


class Expectations:
    """The parts of the schema that one transaction has needed so far."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._known: dict[str, _Known] = {}

    def under(self, key: str) -> list[Usual]:
        """The usual children of a context, or objects of an expectation, the likeliest first."""
        return self._get(key).usual

    def companions(self, key: str) -> frozenset[str] | None:
        """The names that are not rivals of an expectation. None if it has no rivals."""
        return self._get(key).companions

    def fetch(self, keys: Iterable[str]) -> None:
        """Read ahead, to save round trips."""
        missing = {key for key in keys if key not in self._known}
        if not missing:
            return
        self._known |= dict.fromkeys(missing, _NOTHING)
        (row,) = self._agent.run(
            "recall/expectations", keys=list(missing), **fill_limits(self._agent)
        )
        for key, cases, companions, usual in row["nodes"]:
            self._known[key] = _Known(
                companions and frozenset(companions),
                sorted((_usual(cases, *one) for one in usual), key=_likeliest_first),
            )

    def _get(self, key: str) -> _Known:
        if key not in self._known:
            self.fetch([key])
        return self._known[key]


def fill_limits(agent: Agent) -> dict[str, Any]:
    """Query parameters that let through all that any trial could supply."""
    parameters = agent.parameters
    lowest = max(0, parameters.fill_threshold - parameters.recall_noise - 1e-9)
    return {"min_cases": parameters.min_cases, "lowest_threshold": lowest}


def _usual(
    cases: int, key: str, name: str, ordinal: int, slot: str, count: int, position_sum: int
) -> Usual:
    return Usual(key, name, ordinal, slot, count / cases, (position_sum or 0) / count)


def _likeliest_first(usual: Usual) -> tuple[float, float, str]:
    return -usual.probability, usual.position, usual.key
