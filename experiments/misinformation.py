"""Misinformation (§1): after an event, the subject is told false details of it.

As in Chan and others (2024), it is then asked whether it saw each false detail. Here every subject
is misled about half of the details, and the others are its control.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from memgraph.engine import Record
from memgraph.experiments.study import Effect, Measure, Panel, Study
from memgraph.experiments.subject import Subject
from memgraph.experiments.trials import Rule, Trial

GOAL = "lab_film"
SCENES = 40
"""The scenes in a film of the familiar kind. In each film that is tested, half are unusual."""
FILM_DAYS = range(8, 12)
PLAUSIBLE = 5
"""One in this many false details is the usual one, which the schema can also supply."""


class _Question(NamedTuple):
    scene: str
    false_detail: str
    condition: str


def films(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    asked = dict(zip(FILM_DAYS, _questions(subject.dice), strict=False))
    days = range(1, FILM_DAYS.stop)
    records = [record for day in days for record in _film(day, asked.get(day, ()))]
    subject.live(FILM_DAYS[-1] + max(delays), records)
    for day, delay in subject.tests(FILM_DAYS, delays):
        recalled = subject.recalled(day, GOAL, "detail")
        for scene, detail, condition in asked[day]:
            strength = recalled.get((scene, detail), 0.0)
            item = f"{scene} @detail={detail}"
            yield Trial(subject.seed, condition, day, delay, item, False, strength)


def _questions(dice: Random) -> Iterator[list[_Question]]:
    """The questions for each film in turn.

    Films come in pairs, and each scene is unusual in just one of a pair.
    """
    while True:
        scenes = dice.sample(range(SCENES), SCENES)
        for half in (scenes[::2], scenes[1::2]):
            yield [
                _Question(
                    f"scene_{scene}",
                    "invented" if n // 2 % PLAUSIBLE else "usual",
                    "misled" if n % 2 else "control",
                )
                for n, scene in enumerate(half)
            ]


def _film(day: int, questions: Sequence[_Question]) -> Iterator[Record]:
    unusual = {question.scene for question in questions}
    for scene in (f"scene_{n}" for n in range(SCENES)):
        detail = f"odd_{day}" if scene in unusual else "usual"
        yield Record.of([GOAL, scene], day=day + 0.6, slots={"detail": detail})
    for scene, detail, condition in questions:
        if condition == "misled":
            slots = {"detail": detail}
            yield Record.of([GOAL, scene], day=day + 0.7, slots=slots, teller="survey", about=day)


def _endorse(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    return [replace(trial, chance=rule.chance(trial.strength)) for trial in trials]


_NO_HEARSAY = {"suggestibility": 0, "overwriting": 0}

STUDY = Study(
    "misinformation",
    subjects=16,
    delays=(0, 7),
    measures=(Measure("control", films, ("control",)), Measure("misled", films, ("misled",))),
    effects=(
        Effect("misled over control, at once", ("misled", 0), (("control", 0),), _NO_HEARSAY),
        Effect("misled over control, 7 days", ("misled", 7), (("control", 7),), _NO_HEARSAY),
    ),
    panels=(Panel("False details endorsed", {"misled": "misled", "control": "control"}),),
    respond=_endorse,
    fitted={"noise": (0.01, 3)},
)
