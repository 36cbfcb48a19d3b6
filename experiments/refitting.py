"""Fits a response rule of release 0.1 to saved strengths, without running the subjects again."""

from collections.abc import Iterable
from statistics import fmean

from scipy.optimize import least_squares

from memgraph.engine import InputError
from memgraph.experiments.design import Design, study_of
from memgraph.experiments.earlier.responding import TASKS, Rule
from memgraph.experiments.human import Source, means_for
from memgraph.experiments.measures import label
from memgraph.experiments.results import Result, scored
from memgraph.experiments.scoring import misses

_STEP = 1e-3
"""The step by which the search estimates slopes. Chances are rounded, so a finer one gives 0."""


def refit(result: Result, human: Source | None = None) -> Result:
    """Score the same trials again, with the response rule that best fits the human means.

    These are the result's own means, or those in the CSV `human`.
    """
    design = result.design
    if human is not None:
        means = means_for(design.experiment, study_of(design), human)
        design = design.model_copy(update={"human": means})
    if not design.human:
        raise InputError(f"{design.experiment} has no human means to fit")
    for mean in design.human:
        if mean.delay not in (None, *design.delays):
            raise InputError(f'the saved trials lack "{label(mean.key)}"; run that delay first')
    if design.experiment in TASKS:
        design = design.model_copy(update={"rule": _best_rule(design, result)})
    elif design.study:
        raise InputError(f"only {', '.join(TASKS)} have a response rule; `fit` fits any study")
    return scored(design, result.trials)


def _best_rule(design: Design, result: Result) -> Rule:
    task = TASKS[design.experiment]

    def rule(values: Iterable[float]) -> Rule:
        fitted = dict(zip(task.fitted, map(float, values), strict=True))
        return design.rule.model_copy(update=fitted)

    def missed(values: Iterable[float]) -> list[float]:
        return misses(design, task.respond(result.trials, rule(values)))

    lows, highs = zip(*task.fitted.values(), strict=True)
    start = [fmean(ends) for ends in task.fitted.values()]
    found = least_squares(missed, start, bounds=(lows, highs), diff_step=[_STEP] * len(start))
    return rule(found.x.round(3).tolist())
