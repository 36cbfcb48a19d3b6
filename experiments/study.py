"""What an experiment is made of: lives, a way to respond, measures, effects and panels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from memgraph.experiments.subject import Subject
from memgraph.experiments.trials import Rule, Trial

Life = Callable[[Subject, Sequence[int]], Iterable[Trial]]
"""A function that lets a new subject live, and tests it at some delays."""
Key = tuple[str, int | None]
"""A measure, and its delay if it has one."""


def mean_of(value: Callable[[Trial], float | None]) -> Callable[[Sequence[Trial]], float | None]:
    """The mean over the trials that have a value."""

    def mean(trials: Sequence[Trial]) -> float | None:
        values = [one for one in map(value, trials) if one is not None]
        return fmean(values) if values else None

    return mean


class Measure(NamedTuple):
    """A figure for one subject, from its trials of some conditions."""

    name: str
    life: Life
    conditions: tuple[str, ...]
    of: Callable[[Sequence[Trial]], float | None] = mean_of(lambda trial: trial.chance)
    by_delay: bool = True
    is_proportion: bool = True


class Effect(NamedTuple):
    """A subject's `more` minus its `less`, such as misled minus control.

    In people it is above 0.
    """

    name: str
    more: Key
    less: tuple[Key, ...]
    """The measures whose mean is subtracted from `more`."""
    switch: Mapping[str, Any]
    """The parameter values that should remove the effect, such as `forgetting=False`."""


class Panel(NamedTuple):
    title: str
    curves: Mapping[str, str | Mapping[int, str]]
    """Each curve by its label: one measure to draw over the delays, or a measure for each x."""
    x: str = "delay in days"
    y: str = "proportion"
    floor: float = 0
    has_power_law: bool = False


@dataclass(frozen=True)
class Study:
    name: str
    subjects: int
    delays: tuple[int, ...]
    measures: tuple[Measure, ...]
    effects: tuple[Effect, ...]
    panels: tuple[Panel, ...]
    respond: Callable[[Sequence[Trial], Rule], list[Trial]] = lambda trials, rule: list(trials)
    """The response rule, which turns the trials' strengths into responses."""
    fitted: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """The range of each response parameter that is fitted."""


def label(key: Key) -> str:
    measure, delay = key
    if delay is None:
        return measure
    return f"{measure}, " + {0: "at once", 1: "1 day"}.get(delay, f"{delay} days")
