"""Searches for the one set of parameters that brings several studies closest to people."""

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import tomli_w
from numpy.typing import NDArray
from scipy.optimize import least_squares

from memgraph.engine import InputError, Parameters
from memgraph.experiments.design import Design, as_data, at_delays, value_of
from memgraph.experiments.fit_folder import FitFolder
from memgraph.experiments.human import Source, rows_by_experiment
from memgraph.experiments.lives import Probes
from memgraph.experiments.results import write_all
from memgraph.experiments.running import JOBS, Lab, each, trials_for
from memgraph.experiments.scoring import misses
from memgraph.experiments.search_space import Axis, Ranges, axes_of
from memgraph.experiments.shipped import SHIPPED
from memgraph.experiments.slopes import differences
from memgraph.experiments.study_file import study_called
from memgraph.experiments.tables import as_csv
from memgraph.experiments.trials import Trial
from memgraph.loaders.parameter_file import as_toml
from memgraph.simulator.world import World
from memgraph.support.progress import Progress, silent, titled

SEED = 1000
_USUAL_AIM = 0.05
_STEP = 0.1
"""The share of a range over which a slope is taken. Answers are counted, so a fine one gives 0."""
_SLOPE_SUBJECTS = 3
"""One subject in this many gives the slopes. They only steer, and need less precision."""
_LEAST_CHANGE = 0.01
"""The search has converged at a step that changes the loss by under this share, or that moves by
under this share of the ranges."""
_TINY = 1e-6
_Floats = NDArray[np.float64]
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Fit:
    """The best candidate so far. Its figures are on the subjects that it was fitted on."""

    candidates: int
    values: Mapping[str, float]
    """The best values of the memory parameters that were searched."""
    rmse: Mapping[str, float]
    parameters: Parameters
    attention: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By experiment, the best values of the attentions that were searched."""
    has_converged: bool = False


def fit(
    store: Lab,
    folder: Source,
    *,
    candidates: int,
    studies: Sequence[Source] = (),
    human: Source | None = None,
    ranges: Ranges | None = None,
    parameters: Parameters | None = None,
    world: World | None = None,
    seed: int = SEED,
    subjects: int = 2,
    jobs: int = JOBS,
    progress: Progress = silent,
) -> Fit:
    """Try sets of values until the search converges, or `candidates` of them have been tried.

    Without `studies`, it fits those that `human` names, or else the shipped ones that have an aim.
    The first candidate is `parameters`, moved into the ranges if need be. After each, the folder
    has the best `parameters.toml` and `rules.toml` so far, and the search can be resumed.
    """
    if candidates < 1:
        raise InputError(f"a fit needs at least 1 candidate, not {candidates}")
    settings: dict[str, Any] = {"parameters": parameters, "world": world, "human": human}
    names = studies or (list(rows_by_experiment(human)) if human else _with_aims())
    designs = [Design.of(name, seed=seed, subjects=subjects, **settings) for name in names]
    for design in designs:
        if not design.human:
            raise InputError(f"{design.experiment} has no human means to fit")
        if [other.experiment for other in designs].count(design.experiment) > 1:
            raise InputError(f'two of the studies are called "{design.experiment}"')
    designs = [at_delays(design, (mean.key for mean in design.human)) for design in designs]
    return _Search(store, Path(folder), designs, ranges, jobs, progress).run(candidates)


def _with_aims() -> list[str]:
    return [name for name in SHIPPED if study_called(name)[1].aim]


class _SearchEndedError(Exception):
    def __init__(self, *, has_converged: bool) -> None:
        self.has_converged = has_converged


class _Search:
    """Least squares in a trust region. It is deterministic, so resuming it is replaying it."""

    def __init__(
        self,
        store: Lab,
        folder: Path,
        designs: Sequence[Design],
        ranges: Ranges | None,
        jobs: int,
        progress: Progress,
    ) -> None:
        self._store, self._designs, self._jobs, self._progress = store, designs, jobs, progress
        self._axes = axes_of(designs, ranges)
        data = list(map(as_data, designs))
        setup = {field: [one[field] for one in data] for field in data[0]}
        self._folder = FitFolder(folder, {"ranges": self._axes} | setup)
        self._tried: dict[tuple[float, ...], list[list[float]]] = {}
        """Each candidate's misses, by design."""
        self._most = 0

    def run(self, candidates: int) -> Fit:
        self._most = candidates
        given = np.array([axis.place(self._start(axis)) for axis in self._axes])
        for start in (given.clip(1e-4, 0.9999), np.full(len(given), 0.5)):
            if not self._descend(start):
                return self._save(has_converged=False)
            if len(set(map(self._loss, self._tried))) > 1:
                return self._save(has_converged=True)
        _log.warning(
            "No step from the start, or from the middle of the ranges, changed the loss. So the"
            " search cannot tell which way to go. Take more subjects, or vary something else"
        )
        return self._save(has_converged=False)

    def _descend(self, start: _Floats) -> bool:
        """Says whether it has come to rest before the candidates were used up."""
        # scipy takes its first step, and judges its last, by the size of the start. So the
        # places are moved to where that size is 1, and scaled to make the first step `_STEP`.
        shift = np.full(len(start), len(start) ** -0.5) - start / _STEP

        def residuals(x: _Floats) -> _Floats:
            return self._residuals((x - shift) * _STEP)

        def slopes(x: _Floats) -> _Floats:
            return self._slopes((x - shift) * _STEP) * _STEP

        try:
            least_squares(
                residuals,
                start / _STEP + shift,
                slopes,
                bounds=(shift, shift + 1 / _STEP),
                xtol=_LEAST_CHANGE / _STEP,
            )
        except _SearchEndedError as end:
            return end.has_converged
        return True

    def _start(self, axis: Axis) -> float:
        design = next(one for one in self._designs if axis.experiment in (None, one.experiment))
        return float(value_of(design, axis.name) or 0)

    def _residuals(self, places: _Floats) -> _Floats:
        values = self._values(places)
        if values not in self._tried:
            self._stop_if_spent("misses", values)
            title = f"Candidate {len(self._tried) + 1}"
            best = min(map(self._loss, self._tried), default=math.inf)
            self._tried[values] = self._measured("misses", values, partial(self._misses, title))
            _log.info("%s: loss %.3f", title, self._loss(values))
            self._save(has_converged=False)
            if math.isclose(self._loss(values), best, rel_tol=_LEAST_CHANGE):
                raise _SearchEndedError(has_converged=True)
        return self._weighted(self._tried[values])

    def _slopes(self, places: _Floats) -> _Floats:
        """Each is taken towards the middle of its range."""
        values = self._values(places)
        self._stop_if_spent("slopes", values)
        others = list(map(_beside, self._axes, values))
        columns: list[list[list[float]]] = [[] for _ in self._axes]
        measured = self._measured("slopes", values, partial(self._differences, others))
        for design, found in zip(self._designs, measured, strict=True):
            for axis, column in zip(self._axes, columns, strict=True):
                is_own = axis.experiment in (None, design.experiment)
                column.append(found[axis.name] if is_own else [0.0] * len(design.human))
        steps = [
            a.place(o) - a.place(v) for a, o, v in zip(self._axes, others, values, strict=True)
        ]
        here = self._tried[values]

        def slope(column: Sequence[Sequence[float]], step: float) -> _Floats:
            moved = [
                np.add(own, np.multiply(more, _TINY / step))
                for own, more in zip(here, column, strict=True)
            ]
            return (self._weighted(moved) - self._weighted(here)) / _TINY

        return np.column_stack(list(map(slope, columns, steps)))

    def _stop_if_spent(self, kind: str, values: Sequence[float]) -> None:
        is_known = all(self._folder.has([kind, values, one.experiment]) for one in self._designs)
        if len(self._tried) >= self._most and not is_known:
            raise _SearchEndedError(has_converged=False)

    def _measured(
        self, kind: str, values: Sequence[float], measure: Callable[[Design], Any]
    ) -> list[Any]:
        """For each design under these values, now or in an earlier run."""

        def measured(design: Design) -> Any:
            key = [kind, values, design.experiment]
            return self._folder.measured(key, partial(measure, design))

        return list(each(self._store, measured, self._changed(values)))

    def _differences(self, others: Sequence[float], design: Design) -> dict[str, list[float]]:
        few = design.model_copy(update={"seeds": design.seeds[::_SLOPE_SUBJECTS]})
        run = partial(self._trials, f"Slopes at candidate {len(self._tried)}")
        return differences(run, few, self._own(design, others))

    def _misses(self, title: str, design: Design) -> list[float]:
        return misses(design, self._trials(title, design, ())[0])

    def _trials(self, title: str, design: Design, probes: Probes) -> list[list[Trial]]:
        measures, progress = {mean.measure for mean in design.human}, titled(self._progress, title)
        return trials_for(self._store, design, measures, self._jobs, progress, probes)

    def _values(self, places: _Floats) -> tuple[float, ...]:
        return tuple(axis.value(float(x)) for axis, x in zip(self._axes, places, strict=True))

    def _own(self, design: Design, values: Sequence[float]) -> dict[str, float]:
        pairs = zip(self._axes, values, strict=True)
        return {
            axis.name: one for axis, one in pairs if axis.experiment in (None, design.experiment)
        }

    def _changed(self, values: Sequence[float]) -> list[Design]:
        return [design.changed(self._own(design, values)) for design in self._designs]

    def _weighted(self, missed: Sequence[Sequence[float] | _Floats]) -> _Floats:
        """Their squares add up to the mean, over the studies, of (RMSE / aim) to the fourth.

        So the study that is furthest from its aim counts most.
        """
        parts = []
        for design, own in zip(self._designs, missed, strict=True):
            scaled = np.array(own) / (design.study.aim or _USUAL_AIM) / math.sqrt(len(own))
            parts.append(scaled * np.linalg.norm(scaled) / math.sqrt(len(missed)))
        return np.concatenate(parts)

    def _loss(self, values: tuple[float, ...]) -> float:
        """At 1, the studies are about at their aims."""
        return round(math.sqrt(np.linalg.norm(self._weighted(self._tried[values]))), 6)

    def _rmse(self, values: tuple[float, ...]) -> dict[str, float]:
        pairs = zip(self._designs, self._tried[values], strict=True)
        return {d.experiment: round(math.hypot(*own) / math.sqrt(len(own)), 6) for d, own in pairs}

    def _save(self, *, has_converged: bool) -> Fit:
        best, labels = min(self._tried, key=self._loss), [axis.label for axis in self._axes]
        shared, attention = dict[str, float](), dict[str, dict[str, float]]()
        for axis, value in zip(self._axes, best, strict=True):
            (attention.setdefault(axis.experiment, {}) if axis.experiment else shared)[
                axis.name
            ] = value
        parameters = self._changed(best)[0].parameters
        rows = [
            dict(zip(labels, one, strict=True))
            | {f"{name} RMSE" if name in labels else name: e for name, e in self._rmse(one).items()}
            | {
                "rmse": math.sqrt(np.mean(np.square([*self._rmse(one).values()]))),
                "loss": self._loss(one),
            }
            for one in self._tried
        ]
        files = {
            "parameters.toml": as_toml(parameters, defaults=False).encode(),
            "rules.toml": tomli_w.dumps(attention).encode(),
            "candidates.csv": as_csv(rows),
        }
        write_all(self._folder.path, files)
        return Fit(
            candidates=len(self._tried),
            values=shared,
            rmse=self._rmse(best),
            parameters=parameters,
            attention=attention,
            has_converged=has_converged,
        )


def _beside(axis: Axis, value: float) -> float:
    """A step away, or as far as it takes to get another value."""
    place = axis.place(value)
    direction = 1 if place < 0.5 else -1
    others = (axis.value(min(max(place + direction * n * _STEP, 0), 1)) for n in range(1, 11))
    return next(other for other in others if other != value)
