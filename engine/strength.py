"""The one rule by which a detail or a text comes to mind (docs/model.md).

    f(days)  = (1 + days / decay_days) ^ -decay
    strength = the sum, over its traces, of gain * (1 - spacing * f(gap)) * f(age)
    it comes to mind if  ln(strength) + cue + noise > 0

The gap is the days since the trace before. With the defaults the gain is high, and nothing decays
or is noisy. So all that is stored comes to mind, which is the paper's model.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, inf, log, sqrt
from statistics import NormalDist
from typing import Protocol

from memgraph.engine.parameters import Parameters
from memgraph.support.chance import DRAWS, draw

_NORMAL = NormalDist()
_LARGEST_EXPONENT = 100


class AnyTrace(Protocol):
    """One time that a detail or a text was lived, said or heard."""

    @property
    def day(self) -> int: ...
    @property
    def gain(self) -> float: ...


def gain_of(score: float, attention: float, parameters: Parameters) -> float:
    exponent = max(-_LARGEST_EXPONENT, min(parameters.score_gain * score, _LARGEST_EXPONENT))
    return parameters.gain * exp(exponent) * attention


def strength(traces: Iterable[AnyTrace], day: int, parameters: Parameters) -> float:
    """On some day, of the traces that there were by then. Those of one day keep their order."""
    scale, decay = parameters.decay_days, -parameters.decay
    total, before = 0.0, None
    for trace in sorted(traces, key=lambda trace: trace.day):
        if trace.day <= day:
            gain = trace.gain * (1 + (day - trace.day) / scale) ** decay
            if before is not None:
                gain *= 1 - parameters.spacing * (1 + (trace.day - before) / scale) ** decay
            total, before = total + gain, trace.day
    return total


def log_strength(traces: Iterable[AnyTrace], day: int, parameters: Parameters) -> float:
    total = strength(traces, day, parameters)
    return log(total) if total > 0 else -inf


def noise(episode: str, detail: str, trial: int, parameters: Parameters) -> float:
    """It never changes with the day, so with one trial number an answer stays until it fades.

    Half of its variance is shared by the whole episode. Else a deep detail, which needs every node
    above it, would hardly ever come to mind.
    """
    if not parameters.strength_noise:
        return 0.0
    keys = (f"{parameters.seed}/{episode}", f"{parameters.seed}/{episode}/{detail}")
    return parameters.strength_noise * (_normal(keys[0], trial) + _normal(keys[1], trial)) / sqrt(2)


@lru_cache(maxsize=1 << 8)
def _normal(key: str, trial: int) -> float:
    """Half of its variance is fixed, and half is the trial's."""
    fixed, varying = draw(f"own/{key}"), draw(f"{trial}/{key}")
    return (
        _NORMAL.inv_cdf((fixed + 0.5) / DRAWS) + _NORMAL.inv_cdf((varying + 0.5) / DRAWS)
    ) / sqrt(2)


def log_odds(probability: float) -> float:
    if not 0 < probability < 1:
        return inf if probability >= 1 else -inf
    return log(probability / (1 - probability))


def sureness(margin: float, parameters: Parameters) -> float:
    """From 0 to 1. It is a half at a margin of half the noise, and always 1 without noise."""
    if not parameters.strength_noise or margin == inf:
        return 1.0
    return margin / (margin + parameters.strength_noise / 2)
