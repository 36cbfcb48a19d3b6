"""Output order (§5, 4): a day is recalled freely, the strongest details first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from random import Random

from memgraph.experiments.free_recall import FREE_RECALL, free_recall
from memgraph.experiments.study import Effect, Measure, Panel, Study, mean_of
from memgraph.experiments.subject import Subject, days_to_look_back
from memgraph.experiments.trials import Rule, Trial

FIFTHS = range(1, 6)


def days(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    subject.live(days_to_look_back(delays))
    for day, delay in subject.looks_back(delays):
        yield from free_recall(subject, day, delay)


def _order(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    """By strength with noise. Of equals, chance decides, and not the order in which they came."""
    ordered = []
    for asked, group in groupby(trials, attrgetter("seed", "day", "delay")):
        dice, output = Random(str(asked)), list(group)
        luck = [dice.gauss() for _ in output]
        keys = [(t.strength + rule.noise * z, z) for t, z in zip(output, luck, strict=True)]
        ranking = sorted(range(len(output)), key=keys.__getitem__, reverse=True)
        fifths = {i: 1 + int(5 * (rank + 0.5) / len(output)) for rank, i in enumerate(ranking)}
        ordered += [replace(trial, fifth=fifths[i]) for i, trial in enumerate(output)]
    return ordered


def _share(fifth: int) -> Measure:
    of = mean_of(lambda trial: None if trial.is_true else trial.fifth == fifth)
    return Measure(f"share of errors in fifth {fifth}", days, (FREE_RECALL,), of, by_delay=False)


def _rate(fifth: int) -> Measure:
    of = mean_of(lambda trial: not trial.is_true if trial.fifth == fifth else None)
    return Measure(f"error rate in fifth {fifth}", days, (FREE_RECALL,), of, by_delay=False)


STUDY = Study(
    "output-order",
    subjects=16,
    delays=(1, 8, 15),
    measures=(*map(_share, FIFTHS), *map(_rate, FIFTHS)),
    effects=(
        Effect(
            "the error rate rises from the first fifth to the last",
            (_rate(5).name, None),
            ((_rate(1).name, None),),
            {"forgetting": False},
        ),
    ),
    panels=(
        Panel("Share of all errors", {"errors": {n: _share(n).name for n in FIFTHS}}, x="fifth"),
        Panel("Error rate", {"errors": {n: _rate(n).name for n in FIFTHS}}, x="fifth"),
    ),
    respond=_order,
    fitted={"noise": (0, 1)},
)
