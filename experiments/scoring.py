"""From trials to the points of a result, each with its interval over subjects."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from scipy.special import stdtrit

from memgraph.experiments.design import Design, study_of
from memgraph.experiments.human import HumanMean
from memgraph.experiments.study import Key, Measure, label
from memgraph.experiments.trials import Trial

_Figures = dict[Key, float]
"""One subject's value for each measure and delay."""


@dataclass(frozen=True, slots=True)
class Point:
    """A mean over subjects, with its 95% interval, beside that of people if there is one."""

    condition: str
    model: float | None
    human: float | None
    low: float | None
    high: float | None
    human_se: float | None
    measure: str
    delay: int | None
    subjects: int
    """The number of subjects that have a value for this measure."""


def points_of(design: Design, trials: Sequence[Trial]) -> tuple[Point, ...]:
    """A result's points: first those with human means, then the other measures, then the
    effects."""
    study, human = study_of(design), {mean.key: mean for mean in design.human}
    subjects = [_with_effects(design, one) for one in figures(design, study.measures, trials)]
    keys: list[Key] = [
        (measure.name, delay)
        for measure in study.measures
        for delay in (design.delays if measure.by_delay else [None])
    ]
    measured = {key for figures in subjects for key in figures}
    effects: list[Key] = [(e.name, None) for e in study.effects if (e.name, None) in measured]
    ordered = dict.fromkeys([*(key for key in human if key in keys), *keys, *effects])
    return tuple(
        _point(key, [one[key] for one in subjects if key in one], human.get(key)) for key in ordered
    )


def figures(design: Design, measures: Sequence[Measure], trials: Iterable[Trial]) -> list[_Figures]:
    subjects = defaultdict(list)
    for trial in trials:
        subjects[trial.seed].append(trial)
    return [dict(_figures(measures, design.delays, subjects[seed])) for seed in design.seeds]


def rmse(pairs: Iterable[tuple[float | None, float | None]]) -> float | None:
    """The RMSE of the (model, human) pairs that have a human mean. A missing model value is 0."""
    squares = [((model or 0) - human) ** 2 for model, human in pairs if human is not None]
    return math.sqrt(fmean(squares)) if squares else None


def _figures(
    measures: Sequence[Measure], delays: Sequence[int], trials: Sequence[Trial]
) -> Iterator[tuple[Key, float]]:
    for measure in measures:
        own = [trial for trial in trials if trial.condition in measure.conditions]
        for delay in delays if measure.by_delay else [None]:
            if (
                value := measure.of([one for one in own if delay in (None, one.delay)])
            ) is not None:
                yield (measure.name, delay), value


def _with_effects(design: Design, own: _Figures) -> _Figures:
    return own | {
        (effect.name, None): own[effect.more] - fmean(own[key] for key in effect.less)
        for effect in study_of(design).effects
        if {effect.more, *effect.less} <= own.keys()
    }


def _point(key: Key, values: list[float], human: HumanMean | None) -> Point:
    mean = low = high = None
    if values:
        mean = round(fmean(values), 6)
    if values[1:]:
        reach = float(stdtrit(len(values) - 1, 0.975)) * stdev(values) / math.sqrt(len(values))
        low, high = (round(fmean(values) + side * reach, 6) for side in (-1, 1))
    theirs, se = (human.mean, human.se) if human else (None, None)
    return Point(label(key), mean, theirs, low, high, se, *key, len(values))
