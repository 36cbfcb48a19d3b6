"""The same subjects under other parameters: sweeps and ablations."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Store
from memgraph.experiments.design import Design, study_of
from memgraph.experiments.human import Source
from memgraph.experiments.results import Result, scored, write_all
from memgraph.experiments.running import JOBS, run_experiment, trials_for
from memgraph.experiments.scoring import Point
from memgraph.experiments.study import Effect
from memgraph.experiments.tables import as_csv
from memgraph.support.progress import Progress, silent, titled

INTACT = "intact"
PASSES = ("derivability", "merging", "forgetting")


@dataclass(frozen=True, slots=True)
class Sweep:
    """One result for each value of a parameter."""

    parameter: str
    values: tuple[Any, ...]
    results: tuple[Result, ...]

    def rows(self) -> list[dict[str, Any]]:
        """Every point, with its parameter and value."""
        return [
            {"parameter": self.parameter, "value": value, **asdict(point)}
            for value, result in zip(self.values, self.results, strict=True)
            for point in result.points
        ]

    def save(self, folder: Source) -> None:
        """Write `sweep.csv` and `sweep.png`, and each result in a numbered folder."""
        from memgraph.experiments.plots import plot_sweep  # slow to import

        for number, result in enumerate(self.results, 1):
            result.save(Path(folder, str(number)))
        shown = dict(zip(map(json.dumps, self.values), _points_to_plot(self.results), strict=True))
        files = {"sweep.csv": as_csv(self.rows()), "sweep.png": plot_sweep(self.parameter, shown)}
        write_all(Path(folder), files)


@dataclass(frozen=True, slots=True)
class Ablation:
    """The size of an effect in one variant of the memory, with its 95% interval."""

    experiment: str
    effect: str
    variant: str
    model: float | None
    low: float | None
    high: float | None
    is_switch: bool
    """Whether this is the variant that should remove the effect."""


def sweep(
    store: Store,
    design: Design,
    parameter: str,
    values: Sequence[Any],
    *,
    jobs: int = JOBS,
    progress: Progress = silent,
) -> Sweep:
    """Run a design once for each value of a memory parameter."""
    if not values or len(set(map(json.dumps, values))) < len(values):
        raise InputError(f"a sweep of {parameter} needs values, and each only once")
    designs = {f"{parameter}={value}": design.changed({parameter: value}) for value in values}
    results = (
        run_experiment(store, one, jobs=jobs, progress=titled(progress, title))
        for title, one in designs.items()
    )
    return Sweep(parameter, tuple(values), tuple(results))


def ablate(
    store: Store, design: Design, *, jobs: int = JOBS, progress: Progress = silent
) -> list[Ablation]:
    """Measure each effect in variants of the memory.

    They are the intact memory, the memory without each of `PASSES`, and the memory with the setting
    that should remove that effect.
    """
    study = study_of(design)
    shared = [{}, *({name: False} for name in PASSES)]
    variants = {_name(one): one for one in [*shared, *(effect.switch for effect in study.effects)]}
    found: list[Ablation] = []
    for name, changes in variants.items():
        effects = [e for e in study.effects if changes in (*shared, e.switch)]
        needed = {measure for e in effects for measure, _ in (e.more, *e.less)}
        measures = [measure for measure in study.measures if measure.name in needed]
        variant = _shortened(design, effects).changed(changes)
        trials = trials_for(store, variant, measures, jobs, titled(progress, name))
        found += _ablations(scored(variant, trials), effects, name)
    order = [effect.name for effect in study.effects]
    return sorted(found, key=lambda one: order.index(one.effect))


def _name(changes: Any) -> str:
    return ", ".join(f"{name}={json.dumps(value)}" for name, value in changes.items()) or INTACT


def _shortened(design: Design, effects: Sequence[Effect]) -> Design:
    """The design without the delays that are longer than any of these effects needs."""
    needed = [delay for effect in effects for _, delay in (effect.more, *effect.less)]
    last = max(max(design.delays) if delay is None else delay for delay in needed)
    delays = tuple(delay for delay in design.delays if delay <= last)
    return design.model_copy(update={"delays": delays or design.delays})


def _ablations(result: Result, effects: Sequence[Effect], variant: str) -> Iterator[Ablation]:
    points = {point.measure: point for point in result.points}
    for effect in effects:
        point = points.get(effect.name)
        figures = (point.model, point.low, point.high) if point else (None, None, None)
        is_switch = variant == _name(effect.switch)
        yield Ablation(result.design.experiment, effect.name, variant, *figures, is_switch)


def _points_to_plot(results: Sequence[Result]) -> list[list[Point]]:
    """The points to plot for each result: those with human means, and the effects.

    Only conditions that all results have are taken. If that leaves none, the first point is.
    """
    effects = {effect.name for effect in study_of(results[0].design).effects}
    common = set.intersection(*({point.condition for point in one.points} for one in results))
    return [
        [
            p
            for p in one.points
            if p.condition in common and (p.human is not None or p.measure in effects)
        ]
        or [one.points[0]]
        for one in results
    ]
