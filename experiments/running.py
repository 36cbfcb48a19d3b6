"""Runs a design's subjects on a store."""

from collections.abc import Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event

from memgraph.engine import InputError, Store
from memgraph.experiments.design import Design, study_of
from memgraph.experiments.results import Result, scored
from memgraph.experiments.study import Life, Measure
from memgraph.experiments.subject import temporary_subject
from memgraph.experiments.trials import Trial
from memgraph.support.progress import Progress, silent

JOBS = 2


def run_experiment(
    store: Store, design: Design, *, jobs: int = JOBS, progress: Progress = silent
) -> Result:
    """Let the subjects live, `jobs` at a time, test them, and remove them from the store."""
    return scored(design, trials_for(store, design, study_of(design).measures, jobs, progress))


def trials_for(
    store: Store, design: Design, measures: Sequence[Measure], jobs: int, progress: Progress
) -> list[Trial]:
    """Run only those kinds of life that the measures need, for every subject, and give the
    trials."""
    if jobs < 1:
        raise InputError(f"there must be at least 1 job, not {jobs}")
    lives = dict.fromkeys(measure.life for measure in measures)
    run, trials = _Run(store, design), []
    with ThreadPoolExecutor(jobs) as pool:
        try:
            due = [pool.submit(run.live, life, seed) for seed in design.seeds for life in lives]
            for done, life in enumerate(due):
                progress(design.experiment, done, len(due))
                trials += life.result()
        finally:
            run.is_over.set()
    return trials


class _Run:
    """One run's subjects. After an error or Ctrl-C, those still running stop within a night."""

    def __init__(self, store: Store, design: Design) -> None:
        self._store, self._design = store, design
        self.is_over = Event()

    def live(self, life: Life, seed: int) -> list[Trial]:
        design = self._design
        self._stop_if_over()
        with temporary_subject(
            self._store, design.parameters, design.world, seed, self._stop_if_over
        ) as subject:
            return list(life(subject, design.delays))

    def _stop_if_over(self, *progress: object) -> None:
        if self.is_over.is_set():
            raise CancelledError
