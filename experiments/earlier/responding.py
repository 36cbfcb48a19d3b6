"""The response rules of release 0.1, which turn a trial's strength into a chance."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field
from scipy.special import ndtr

from memgraph.experiments.trials import Trial

_NORMAL = NormalDist()
_LEAST_NOISE = 1e-7
"""Even a rule without noise gets this much, so that equal strengths come in random order."""


class Rule(BaseModel):
    """Respond if the strength, plus normal noise, passes the criterion.

    With a noise of 0.8 and a criterion of 0, a strength of 1 gives a response 89% of the time.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    noise: float = Field(default=0, ge=0)
    criterion: float = 0

    def chance(self, strength: float) -> float:
        margin = strength - self.criterion
        return _NORMAL.cdf(margin / self.noise) if self.noise else float(margin > 0)


class Task(NamedTuple):
    respond: Callable[[Sequence[Trial], Rule], list[Trial]]
    fitted: Mapping[str, tuple[float, float]]
    """The range of each of the rule's values that is fitted."""


def _choose(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    return [
        replace(trial, chance=rule.chance(trial.strength - trial.rival))
        if trial.condition in ("usual", "changed", "new")
        else trial
        for trial in trials
    ]


def _answer(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    """Noise can lose a recalled fact, but cannot bring back a forgotten one."""
    return [
        replace(trial, chance=trial.strength and rule.chance(trial.strength))
        if trial.condition == "fact"
        else trial
        for trial in trials
    ]


def _endorse(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    return [replace(trial, chance=rule.chance(trial.strength)) for trial in trials]


def _order(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    ordered = []
    for _, group in groupby(trials, attrgetter("seed", "day", "delay")):
        output = list(group)
        chances = _fifths([trial.strength for trial in output], rule.noise)
        ordered += [replace(trial, fifths=chances[trial.strength]) for trial in output]
    return ordered


def _fifths(strengths: Sequence[float], noise: float) -> dict[float, tuple[float, ...]]:
    """For each strength, the chance that such a detail comes in each fifth of the output.

    The output is sorted by strength plus noise. Instead of drawing the noise, this finds the noisy
    strengths at which each fifth ends, and the chance of falling between them.
    """
    values, counts = np.unique(strengths, return_counts=True)
    reach = np.linspace(-6, 6, 121) * max(noise, _LEAST_NOISE)
    grid = np.unique(values[:, None] + reach)
    below = ndtr((grid - values[:, None]) / max(noise, _LEAST_NOISE))
    all_below = counts @ below / len(strengths)
    ends = np.array([np.interp(np.linspace(1, 0, 6), all_below, own) for own in below])
    chances = (ends[:, :-1] - ends[:, 1:]).round(6).tolist()
    return dict(zip(values.tolist(), map(tuple, chances), strict=True))


TASKS = {
    "false-memory": Task(_choose, {"noise": (0.01, 3), "criterion": (0, 1)}),
    "retention": Task(_answer, {"noise": (0.01, 3)}),
    "output-order": Task(_order, {"noise": (0, 1)}),
    "misinformation": Task(_endorse, {"noise": (0.01, 3)}),
}
