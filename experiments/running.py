"""Runs a design's subjects on a store."""

from collections.abc import Collection
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from threading import Event

from memgraph.engine import InputError, Store
from memgraph.experiments.design import Design
from memgraph.experiments.lives import Probes, lives_of
from memgraph.experiments.measures import measures_of
from memgraph.experiments.results import Result, scored
from memgraph.experiments.subject import temporary_subject
from memgraph.experiments.trials import Trial
from memgraph.support.progress import Progress, silent

JOBS = 2


def run_experiment(
    store: Store, design: Design, *, jobs: int = JOBS, progress: Progress = silent
) -> Result:
    """Let the subjects live, `jobs` at a time, test them, and remove them from the store."""
    measures = [measure.name for measure in measures_of(design.study)]
    return scored(design, trials_for(store, design, measures, jobs, progress)[0])


def trials_for(
    store: Store,
    design: Design,
    measures: Collection[str],
    jobs: int,
    progress: Progress,
    probes: Probes = (),
) -> list[list[Trial]]:
    """Of only those lives that some measures need: the design's trials, and then each probe's.

    After an error or Ctrl-C, the subjects that are still living stop within a night.
    """
    if jobs < 1:
        raise InputError(f"there must be at least 1 job, not {jobs}")
    wanted = (one for one in measures_of(design.study) if one.name in measures)
    conditions = {condition for measure in wanted for condition in measure.conditions}
    every_life = lives_of(design.study, design.delays, design.world)
    lives = [life for life in every_life if not conditions.isdisjoint(life.conditions)]
    trials: list[list[Trial]] = [[] for _ in range(1 + len(probes))]
    is_over = Event()

    def stop_if_over(*progress: object) -> None:
        if is_over.is_set():
            raise CancelledError

    new_subject = partial(temporary_subject, store, design.parameters, stop_if_over)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            runs = [
                (life.run, new_subject, seed, probes) for life in lives for seed in design.seeds
            ]
            for done, future in enumerate([pool.submit(*run) for run in runs]):
                progress(design.experiment, done, len(runs))
                for gathered, own in zip(trials, future.result(), strict=True):
                    gathered += own
        finally:
            is_over.set()
    return trials
