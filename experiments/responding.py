"""Fits a task's response rule to saved strengths, without running the subjects again."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from scipy.optimize import least_squares

from memgraph.engine import InputError
from memgraph.experiments.design import Design, means_for, study_of
from memgraph.experiments.human import Source
from memgraph.experiments.results import Result, scored
from memgraph.experiments.scoring import figures
from memgraph.experiments.study import Measure, label
from memgraph.experiments.trials import Rule, Trial

_STEP = 1e-3
"""The step by which the search estimates slopes. Chances are rounded, so a finer one gives 0."""


def refit(result: Result, human: Source | None = None) -> Result:
    """Score the same trials again, with the response rule that best fits the human means.

    These are the result's own means, or those in the CSV `human`.
    """
    design = result.design
    if human is not None:
        design = design.model_copy(update={"human": means_for(design.experiment, human)})
    if not design.human:
        raise InputError(f"{design.experiment} has no human means to fit")
    for mean in design.human:
        if mean.delay not in (None, *design.delays):
            raise InputError(f'the saved trials lack "{label(mean.key)}"; run that delay first')
    rule, _ = best_rule(design, result.trials)
    return scored(design.model_copy(update={"rule": rule}), result.trials)


def compared_measures(design: Design) -> list[Measure]:
    """The measures that have human means."""
    names = {mean.measure for mean in design.human}
    return [measure for measure in study_of(design).measures if measure.name in names]


def best_rule(design: Design, trials: Sequence[Trial]) -> tuple[Rule, float]:
    """The response rule that brings the trials closest to the human means, and its RMSE."""
    study, measures = study_of(design), compared_measures(design)
    conditions = {condition for measure in measures for condition in measure.conditions}
    compared = [trial for trial in trials if trial.condition in conditions]

    def rule(values: Iterable[float]) -> Rule:
        fitted = dict(zip(study.fitted, map(float, values), strict=True))
        return design.rule.model_copy(update=fitted)

    def misses(values: Iterable[float]) -> list[float]:
        subjects = figures(design, measures, study.respond(compared, rule(values)))
        return [
            fmean([own[mean.key] for own in subjects if mean.key in own] or [0]) - mean.mean
            for mean in design.human
        ]

    best: list[float] = []
    if study.fitted:
        lows, highs = zip(*study.fitted.values(), strict=True)
        start = [fmean(ends) for ends in study.fitted.values()]
        found = least_squares(misses, start, bounds=(lows, highs), diff_step=[_STEP] * len(start))
        best = found.x.round(3).tolist()
    return rule(best), math.sqrt(fmean(miss**2 for miss in misses(best)))
