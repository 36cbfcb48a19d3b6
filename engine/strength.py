"""The one rule by which a detail or a text comes to mind (docs/model.md).

    f(days)  = (1 + days / decay_days) ^ -decay
    strength = the sum, over its traces, of gain * (1 - spacing * f(gap)) * f(age)
    support  = floor + the sum, over what speaks for it, of strength * occasion * likeness
    evidence = ln(support) + cue - crowding * ln(competitors) + noise

What has evidence above 0 comes to mind. The gap is the days since the trace before. With the
defaults the gain is high, and nothing decays, crowds or is noisy. So all that is stored comes to
mind, which is the paper's model.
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
    return ln(strength(traces, day, parameters))


def ln(support: float) -> float:
    return log(support) if support > 0 else -inf


def by_likeness(likeness: float, age: float, parameters: Parameters) -> float:
    """The share of a trace's strength that goes to a similar name. It grows with the trace's age,
    since the likeness fades more slowly than what is exact."""
    if likeness < parameters.near_threshold:
        return 0.0
    slower = parameters.decay * (1 - parameters.likeness_decay)
    return float(likeness**parameters.likeness_power * (1 + age / parameters.decay_days) ** slower)


def cue_bonus(weight: float, parameters: Parameters) -> float:
    """A cue multiplies the support of what it names. A near miss does so by its weight, and is
    never worse than no cue."""
    return max(0.0, parameters.cue_bonus + ln(weight))


def nearness(age: int, other_age: int) -> float:
    """From 0 to 1, how like two days are in time. It falls with their distance on a log scale, so
    three and four weeks ago are nearer than today and last week. Another weekday halves it."""
    younger, older = sorted((1 + age, 1 + other_age))
    return (younger / older) ** 2 * (0.5 if (older - younger) % 7 else 1)


def chance_of_recall(age: int, parameters: Parameters) -> float:
    """That an ordinary episode of this age comes to mind without a cue."""
    fading_days = max(0, age - 1 - parameters.grace_days) * parameters.forgetting
    kept = min(1, parameters.capacity_multiple / (parameters.fading[0] * fading_days + 1))
    own = gain_of(1, 1, parameters) * (1 + age / parameters.decay_days) ** -parameters.decay
    if not parameters.strength_noise:
        return kept if own > 1 else 0.0
    return kept * _NORMAL.cdf(ln(own) / parameters.strength_noise)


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


def share_of(evidence: float, others: Iterable[float], parameters: Parameters) -> float:
    """Confidence: one candidate's share of the support, noise included, beside that of the others.
    "None of them" is one more candidate, with the evidence 0. Without noise, the winner has all."""
    if not parameters.strength_noise or evidence == inf:
        return 1.0
    leads = ((other - evidence) / parameters.strength_noise for other in others)
    return 1 / (1 + sum(exp(min(lead, _LARGEST_EXPONENT)) for lead in leads))
