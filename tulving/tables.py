"""Trials as the paper's tables."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation, fmean

from scipy.stats import binomtest, mannwhitneyu

from memgraph.tulving.design import CELLS, CUE_TYPES, DELAYS, ORDINAL_CELLS
from memgraph.tulving.published import PEOPLE
from memgraph.tulving.replies import confidence_in
from memgraph.tulving.trials import Trial

Condition = tuple[str, str, str]
"""A type of cue, a task and a delay."""


@dataclass(frozen=True, slots=True)
class Cell:
    """One condition. A reply that could not be read is in `unreadable` and in nothing else."""

    cue: str
    task: str
    delay: str
    proportion: float | None
    """Of "yes" in familiarity, of any list word in identification, of the target in ordering."""
    low: float | None
    """The 95% Wilson interval runs from here to `high`."""
    high: float | None
    people: float | None
    trials: int
    positives: int
    """The answers "yes", or with any word of the list."""
    targets: int | None
    """The answers with the cue's target, where there can be one."""
    valence: float | None
    """The share of answers with the target: the chance that such a cue brings it back."""
    unreadable: int


@dataclass(frozen=True, slots=True)
class Tables:
    """A subject's results. A figure that its trials cannot give is None."""

    subject: str
    cells: tuple[Cell, ...]
    """The 16 cells of Tables 3 and 4."""
    ordinal: tuple[Cell, ...]
    """The two cells of Table 5: the ordinal cues, immediate and delayed."""
    rmse: float | None
    """The root mean square distance from Tulving's people, over the 16 cells."""
    valence_correlation: Mapping[str, float | None]
    """For each delay, whether associates that bring back their target also get a false "yes".

    It is the correlation of these two rates over the associate cues.
    """
    auc: Mapping[str, float | None]
    """For each delay, how often a copy gets a higher chance of "yes" than another cue does.

    It needs replies that state this chance.
    """


def tabulate(trials: Iterable[Trial], subject: str = "subject") -> Tables:
    """The paper's Tables 3 to 5, from any trials."""
    groups: dict[Condition, list[Trial]] = defaultdict(list)
    for trial in trials:
        groups[trial.cue_type, trial.task, trial.delay].append(trial)
    cells = tuple(_cell(condition, groups[condition]) for condition in CELLS)
    proportions = [cell.proportion for cell in cells if cell.proportion is not None]
    return Tables(
        subject,
        cells,
        tuple(_cell(condition, groups[condition]) for condition in ORDINAL_CELLS),
        distance(proportions) if len(proportions) == len(CELLS) else None,
        {delay: _valence_correlation(groups, delay) for delay in DELAYS},
        {delay: _auc(groups, delay) for delay in DELAYS},
    )


def distance(proportions: Iterable[float]) -> float:
    """The RMSE from Tulving's people, of 16 proportions in the order of the cells."""
    return math.dist(proportions, PEOPLE.values()) / math.sqrt(len(PEOPLE))


def _cell(condition: Condition, trials: Sequence[Trial]) -> Cell:
    cue, task, _ = condition
    read = [trial for trial in trials if trial.answer is not None]
    positives = sum(trial.is_positive for trial in read)
    targets = sum(trial.is_target for trial in read)
    has_target = task != "familiarity" and cue != "unrelated"
    proportion, low, high = _estimate(targets if task == "ordering" else positives, len(read))
    return Cell(
        *condition,
        proportion=proportion,
        low=low,
        high=high,
        people=PEOPLE.get(condition),
        trials=len(read),
        positives=positives,
        targets=targets if has_target else None,
        valence=targets / len(read) if has_target and read else None,
        unreadable=len(trials) - len(read),
    )


def _estimate(count: int, trials: int) -> tuple[float, float, float] | tuple[None, None, None]:
    if not trials:
        return None, None, None
    interval = binomtest(count, trials).proportion_ci(method="wilson")
    return count / trials, float(interval.low), float(interval.high)


def _valence_correlation(groups: Mapping[Condition, list[Trial]], delay: str) -> float | None:
    alarms, valences = defaultdict(list), defaultdict(list)
    for trial in groups["associate", "familiarity", delay]:
        if trial.answer is not None:
            alarms[trial.cue].append(trial.is_positive)
    for trial in groups["associate", "identification", delay]:
        if trial.answer is not None:
            valences[trial.cue].append(trial.is_target)
    cues = sorted(alarms.keys() & valences.keys())
    try:
        return correlation([fmean(alarms[c]) for c in cues], [fmean(valences[c]) for c in cues])
    except StatisticsError:  # One of the two does not vary.
        return None


def _auc(groups: Mapping[Condition, list[Trial]], delay: str) -> float | None:
    old: list[float] = []
    new: list[float] = []
    for cue in CUE_TYPES:
        for trial in groups[cue, "familiarity", delay]:
            if (confidence := confidence_in(trial.reply)) is not None:
                (old if cue == "copy" else new).append(confidence)
    return float(mannwhitneyu(old, new).statistic) / (len(old) * len(new)) if old and new else None
