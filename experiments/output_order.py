"""Output order (§5, 4): a day is recalled freely, the strongest details first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

import numpy as np
from scipy.special import ndtr

from memgraph.experiments.free_recall import FREE_RECALL, free_recall
from memgraph.experiments.study import Effect, Measure, Panel, Study, mean_of
from memgraph.experiments.subject import Subject, days_to_look_back
from memgraph.experiments.trials import Rule, Trial

FIFTHS = range(1, 6)
_LEAST_NOISE = 1e-7
"""Even a rule without noise gets this much, so that equal strengths come in random order."""


def days(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    subject.live(days_to_look_back(delays))
    for day, delay in subject.looks_back(delays):
        yield from free_recall(subject, day, delay)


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
    strengths at which each fifth ends, and the chance of falling between them. That is exact for a
    long output, and an approximation for a short one.
    """
    values, counts = np.unique(strengths, return_counts=True)
    reach = np.linspace(-6, 6, 121) * max(noise, _LEAST_NOISE)
    grid = np.unique(values[:, None] + reach)
    below = ndtr((grid - values[:, None]) / max(noise, _LEAST_NOISE))
    all_below = counts @ below / len(strengths)
    ends = np.array([np.interp(np.linspace(1, 0, 6), all_below, own) for own in below])
    chances = (ends[:, :-1] - ends[:, 1:]).round(6).tolist()
    return dict(zip(values.tolist(), map(tuple, chances), strict=True))


def _share(fifth: int) -> Measure:
    of = mean_of(lambda trial: None if trial.is_true else _chance(trial, fifth))
    return Measure(f"share of errors in fifth {fifth}", days, (FREE_RECALL,), of, by_delay=False)


def _rate(fifth: int) -> Measure:
    of = mean_of(lambda trial: 0 if trial.is_true else len(FIFTHS) * _chance(trial, fifth))
    return Measure(f"error rate in fifth {fifth}", days, (FREE_RECALL,), of, by_delay=False)


def _chance(trial: Trial, fifth: int) -> float:
    return trial.fifths[fifth - 1] if trial.fifths else 0


STUDY = Study(
    "output-order",
    subjects=8,
    delays=(1, 8, 15),
    measures=(*map(_share, FIFTHS), *map(_rate, FIFTHS)),
    effects=(
        Effect(
            "the error rate rises from the first fifth to the last",
            (_rate(5).name, None),
            ((_rate(1).name, None),),
            {"fill_threshold": 1, "merging": False},
        ),
    ),
    panels=(
        Panel("Share of all errors", {"model": {n: _share(n).name for n in FIFTHS}}, x="fifth"),
        Panel("Error rate", {"model": {n: _rate(n).name for n in FIFTHS}}, x="fifth"),
    ),
    respond=_order,
    fitted={"noise": (0, 1)},
)
