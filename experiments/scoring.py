"""From trials to the points of a result, each with its interval over subjects."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, linear_regression, pstdev, stdev

from scipy.special import stdtrit

from memgraph.experiments.design import Design
from memgraph.experiments.human import HumanMean
from memgraph.experiments.measures import Effect, Key, Measure, effects_of, label, measures_of
from memgraph.experiments.study import Study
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
    study, human = design.study, {mean.key: mean for mean in design.human}
    measures, effects = measures_of(study), effects_of(study)
    subjects = [_with_effects(effects, one) for one in figures(design, measures, trials)]
    keys: list[Key] = [
        (measure.name, delay)
        for measure in measures
        for delay in (_delays(study, measure, design.delays) if measure.by_delay else [None])
    ]
    measured = {key for figures in subjects for key in figures}
    found: list[Key] = [(e.name, None) for e in effects if (e.name, None) in measured]
    ordered = dict.fromkeys([*(key for key in human if key in keys), *keys, *found])
    bounds = {measure.name: measure.bounds for measure in measures}
    for effect in effects:
        low, high = bounds[effect.more[0]]
        bounds[effect.name] = low - high, high - low
    return tuple(
        _point(key, [one[key] for one in subjects if key in one], human.get(key), bounds[key[0]])
        for key in ordered
    )


def figures(design: Design, measures: Sequence[Measure], trials: Iterable[Trial]) -> list[_Figures]:
    subjects = defaultdict(list)
    for trial in trials:
        subjects[trial.seed].append(trial)
    return [dict(_figures(measures, design.delays, subjects[seed])) for seed in design.seeds]


def misses(design: Design, trials: Iterable[Trial]) -> list[float]:
    """The model less people, for each human mean. A missing model value is 0."""
    names = {mean.measure for mean in design.human}
    measures = [measure for measure in measures_of(design.study) if measure.name in names]
    subjects = figures(design, measures, trials)
    return [
        fmean([own[mean.key] for own in subjects if mean.key in own] or [0]) - mean.mean
        for mean in design.human
    ]


def rmse(pairs: Iterable[tuple[float | None, float | None]]) -> float | None:
    """The RMSE of the (model, human) pairs that have a human mean. A missing model value is 0."""
    squares = [((model or 0) - human) ** 2 for model, human in pairs if human is not None]
    return math.sqrt(fmean(squares)) if squares else None


def baseline(design: Design) -> float | None:
    """The RMSE of the best straight line through the human means, which needs no memory model.

    It runs over ln(1 + delay), or else over a number in the measures' names, such as the fifth of
    the output. Where neither varies, it is the mean.
    """
    numbers = {one.name: one.number or 0 for one in measures_of(design.study)}
    xs = [
        numbers.get(mean.measure, 0) if mean.delay is None else math.log1p(mean.delay)
        for mean in design.human
    ]
    ys = [mean.mean for mean in design.human]
    if len(set(xs)) < 2:
        return pstdev(ys) if ys else None
    slope, intercept = linear_regression(xs, ys)
    return rmse((slope * x + intercept, y) for x, y in zip(xs, ys, strict=True))


def _delays(study: Study, measure: Measure, delays: Sequence[int]) -> list[int]:
    """Those at which one of its conditions is tested."""
    tested = {
        delay
        for part in study.parts
        for name in measure.conditions & part.conditions.keys()
        for delay in part.delays_of(name, delays)
    }
    return [delay for delay in delays if delay in tested]


def _figures(
    measures: Sequence[Measure], delays: Sequence[int], trials: Sequence[Trial]
) -> Iterator[tuple[Key, float]]:
    for measure in measures:
        conditions = measure.conditions
        own = [trial for trial in trials if trial.condition in conditions]
        for delay in delays if measure.by_delay else [None]:
            if (
                value := measure.of([one for one in own if delay in (None, one.delay)])
            ) is not None:
                yield (measure.name, delay), value


def _with_effects(effects: Sequence[Effect], own: _Figures) -> _Figures:
    return own | {
        (effect.name, None): own[effect.more] - fmean(own[key] for key in effect.less)
        for effect in effects
        if {effect.more, *effect.less} <= own.keys()
    }


def _point(
    key: Key, values: list[float], human: HumanMean | None, bounds: tuple[float, float]
) -> Point:
    """The interval ends where the measure's possible values do."""
    mean = low = high = None
    if values:
        mean = round(fmean(values), 6)
    if values[1:]:
        reach = float(stdtrit(len(values) - 1, 0.975)) * stdev(values) / math.sqrt(len(values))
        low = round(max(fmean(values) - reach, float(bounds[0])), 6)
        high = round(min(fmean(values) + reach, float(bounds[1])), 6)
    theirs, se = (human.mean, human.se) if human else (None, None)
    return Point(label(key), mean, theirs, low, high, se, *key, len(values))
