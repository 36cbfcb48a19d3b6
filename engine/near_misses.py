"""Near-miss cues: a cue also stands for the known names that a matcher finds near to its own."""

from dataclasses import replace
from heapq import nlargest
from itertools import product
from math import prod
from typing import Any

from memgraph.engine.agent import Agent
from memgraph.engine.character import folded
from memgraph.engine.cues import Cue
from memgraph.engine.wordings import Matcher, names_of

LEAST_WEIGHT = 0.4
MOST_READINGS = 8
_ROLES = {"goal": "top-level goal", "action": "action", "object": "object", "person": "object"}


def readings(agent: Agent, cue: Cue, near: Matcher | None) -> list[tuple[float, Cue]]:
    """The cues that one can be taken for, each with its weight, the weightiest first."""
    cue = _under_stable_names(agent, cue)
    given = {field: name for field in _ROLES if (name := getattr(cue, field)) is not None}
    if near is None or not given:
        return [(1.0, cue)]
    known = agent.run("schema/vocabulary")
    choices = [
        _nearest(name, [row["name"] for row in known if _ROLES[field] in row["roles"]], near)
        for field, name in given.items()
    ]
    weighed = ((prod(weight for weight, _ in one), one) for one in product(*choices))
    return [
        (round(weight, 6), _with(cue, zip(given, (name for _, name in one), strict=True)))
        for weight, one in nlargest(MOST_READINGS, weighed)
    ]


def _nearest(cue: str, names: list[str], near: Matcher) -> list[tuple[float, str]]:
    weights = {name: float(weight) for name, weight in zip(names, near(cue, names), strict=True)}
    if cue in weights:
        weights[cue] = 1.0
    return nlargest(MOST_READINGS, ((w, n) for n, w in weights.items() if w >= LEAST_WEIGHT))


def _under_stable_names(agent: Agent, cue: Cue) -> Cue:
    if not agent.has_wordings:
        return cue
    keys = {field: folded(name) for field in ("goal", "action") if (name := getattr(cue, field))}
    stable = names_of(agent, set(keys.values()))
    return _with(cue, ((field, stable[key]) for field, key in keys.items() if key in stable))


def _with(cue: Cue, names: Any) -> Cue:
    return replace(cue, **dict(names))
