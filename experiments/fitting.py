"""Searches for one set of memory parameters that fits several experiments."""

import logging
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import tomli_w

from memgraph.engine import InputError, Parameters, Store
from memgraph.experiments.design import Design, place_of
from memgraph.experiments.human import Source, load_human
from memgraph.experiments.responding import best_rule, compared_measures
from memgraph.experiments.results import make_folder, write_all
from memgraph.experiments.running import JOBS, trials_for
from memgraph.experiments.tables import as_csv
from memgraph.loaders.parameter_file import as_toml
from memgraph.simulator.world import World
from memgraph.support.chance import draw
from memgraph.support.progress import Progress, silent, titled

if TYPE_CHECKING:
    import optuna

    _Range = optuna.distributions.FloatDistribution | optuna.distributions.IntDistribution

Ranges = Mapping[str, tuple[float, float]]

RANGES: Ranges = {
    "score_noise": (0.7, 1.3),
    "capacity_multiple": (0.8, 1.1),
    "fading.0": (0.35, 0.6),
    "salient_room": (0.35, 0.55),
    "suggestibility": (0.08, 0.18),
    "overwriting": (0.08, 0.16),
}
SEED = 1000
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Fit:
    """The best candidate so far. Its figures are on the subjects that it was fitted on."""

    candidates: int
    values: Mapping[str, float]
    """The best values of the memory parameters that were searched."""
    rules: Mapping[str, Mapping[str, float]]
    rmse: Mapping[str, float]
    parameters: Parameters


def fit(
    store: Store,
    folder: Source,
    *,
    candidates: int,
    human: Source | None = None,
    ranges: Ranges | None = None,
    parameters: Parameters | None = None,
    world: World | None = None,
    seed: int = SEED,
    subjects: int = 2,
    jobs: int = JOBS,
    progress: Progress = silent,
) -> Fit:
    """Try sets of memory parameters until the folder records `candidates` of them.

    The first is `parameters`, moved into the ranges if need be. Each candidate gets the same
    subjects and its own best response rules. After each, the folder has the best `parameters.toml`
    and `rules.toml` so far, and the search can be resumed from there.
    """
    if candidates < 1:
        raise InputError(f"a fit needs at least 1 candidate, not {candidates}")
    settings: dict[str, Any] = {"parameters": parameters, "world": world, "human": human}
    designs = [
        Design.of(name, delays=delays, seed=seed, subjects=subjects, **settings)
        for name, delays in _delays(human).items()
    ]
    search = _Search(Path(folder), designs, ranges or RANGES)
    while (done := len(search.finished())) < candidates:
        title = f"Candidate {done + 1} of {candidates}"
        search.step(store, jobs, titled(progress, title))
        search.save()
        _log.info("%s: RMSE %.3f, best %.3f", title, search.finished()[-1].value, search.lowest)
    return search.save()


def _delays(human: Source | None) -> dict[str, set[int] | None]:
    """For each experiment, the delays that have human means, so that no others need be run.

    None stands for the default delays, which a mean over all delays needs.
    """
    return {
        name: {m.delay or 0 for m in means} if all(m.delay is not None for m in means) else None
        for name, means in load_human(human).items()
    }


class _Search:
    """An Optuna study in a journal file."""

    def __init__(self, folder: Path, designs: Sequence[Design], ranges: Ranges) -> None:
        import optuna  # slow to import
        from optuna.storages.journal import JournalFileBackend, JournalFileOpenLock

        self._folder, self._designs = folder, designs
        self._space: dict[str, Any] = {
            name: _range(designs[0], name, *ends) for name, ends in ranges.items()
        }
        make_folder(folder)
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        path = str(folder / "journal.log")
        journal = optuna.storages.JournalStorage(
            JournalFileBackend(path, JournalFileOpenLock(path))
        )
        self._study = optuna.create_study(storage=journal, study_name="fit", load_if_exists=True)
        self._check_same_setup({name: list(ends) for name, ends in ranges.items()})

    @property
    def lowest(self) -> float:
        return self._study.best_value

    def finished(self) -> list["optuna.trial.FrozenTrial"]:
        return [trial for trial in self._study.trials if trial.value is not None]

    def step(self, store: Store, jobs: int, progress: Progress) -> None:
        """Run one more candidate.

        It is saved only when it is done, so an interruption loses only it.
        """
        import optuna

        values, rules, errors = self._next(), {}, {}
        for design in (design.changed(values) for design in self._designs):
            trials = trials_for(store, design, compared_measures(design), jobs, progress)
            rule, errors[design.experiment] = best_rule(design, trials)
            rules[design.experiment] = rule.model_dump()
        loss = math.sqrt(fmean(error**2 for error in errors.values()))
        found = {"rules": rules, "rmse": {name: round(error, 6) for name, error in errors.items()}}
        self._study.add_trial(
            optuna.create_trial(
                params=values, distributions=self._space, value=loss, user_attrs=found
            )
        )

    def save(self) -> Fit:
        best, tried = self._study.best_trial, self.finished()
        parameters = self._designs[0].changed(best.params).parameters
        rules, errors = best.user_attrs["rules"], best.user_attrs["rmse"]
        rows = [one.params | one.user_attrs["rmse"] | {"rmse": one.value} for one in tried]
        files = {
            "parameters.toml": as_toml(parameters, defaults=False).encode(),
            "rules.toml": tomli_w.dumps(rules).encode(),
            "candidates.csv": as_csv(rows),
        }
        write_all(self._folder, files)
        return Fit(len(tried), best.params, rules, errors, parameters)

    def _next(self) -> dict[str, float]:
        """The next candidate.

        It depends only on the earlier ones, so a resumed search picks the same.
        """
        import optuna

        tried = self.finished()
        if not tried:
            start = self._designs[0].parameters.model_dump(mode="json")
            places = ((name, *place_of(name, start)) for name in self._space)
            return {name: _within(held[key], self._space[name]) for name, held, key in places}
        sampler = optuna.samplers.TPESampler(seed=draw(f"fit/{len(tried)}"), n_startup_trials=5)
        scratch = optuna.create_study(sampler=sampler)
        scratch.add_trials(tried)
        asked = scratch.ask(self._space).params
        return {name: _within(round(asked[name], 3), one) for name, one in self._space.items()}

    def _check_same_setup(self, ranges: dict[str, list[float]]) -> None:
        """Refuse to resume with other settings, since the candidates could not be compared."""
        setup = {"ranges": ranges} | {
            field: [design.model_dump(mode="json")[field] for design in self._designs]
            for field in Design.model_fields
            if field != "rule"
        }
        if not self.finished():
            self._study.set_user_attr("setup", setup)
        earlier = self._study.user_attrs["setup"]
        if changed := [field for field in setup if setup[field] != earlier.get(field)]:
            raise InputError(
                f"the fit in {self._folder} began with other settings ({', '.join(changed)});"
                " give the same ones to resume it, or another folder"
            )


def _range(design: Design, name: str, low: float, high: float) -> "_Range":
    """The range to search for a parameter: whole numbers only, if the parameter is an integer."""
    from optuna.distributions import FloatDistribution, IntDistribution

    if not low < high:
        raise InputError(f"{name}: a range runs from low to high, not from {low} to {high}")
    design.changed({name: low})
    held, key = place_of(name, design.changed({name: high}).parameters.model_dump(mode="json"))
    if isinstance(held[key], bool):
        raise InputError(f"{name} is a switch, so it has no range")
    is_whole = isinstance(held[key], int)
    return IntDistribution(int(low), int(high)) if is_whole else FloatDistribution(low, high)


def _within(value: float, distribution: "_Range") -> float:
    return min(max(value, distribution.low), distribution.high)
