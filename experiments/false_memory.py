"""False memory (§5, 1): three weeks of one set of plans, and one week of changed plans.

As in Audrain and McAndrews (2022), items are seen in one of two settings, and the subject later
chooses between the two, or does not know. Visits to rooms test the same parameters again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from memgraph.engine import Record
from memgraph.experiments import rooms
from memgraph.experiments.study import Effect, Measure, Panel, Study, mean_of
from memgraph.experiments.subject import Subject
from memgraph.experiments.trials import Rule, Trial

GOAL = "lab_pictures"
OTHER = {"kitchen": "beach", "beach": "kitchen"}
FAMILIAR, CHANGED, NEW = 24, 8, 8
"""Items a day: the familiar ones, those of them that change in week 4, and its new ones."""
WEEK_4 = range(22, 29)


class _Picture(NamedTuple):
    item: str
    setting: str
    condition: str


def pictures(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    """Show the pictures, and ask for each one's setting. A trial records the wrong option."""
    shown = {day: _shown(day, subject.dice) for day in range(1, WEEK_4.stop)}
    records = [
        Record.of([GOAL, one.item], day=day + 0.6, slots={"setting": one.setting})
        for day in shown
        for one in shown[day]
    ]
    subject.live(WEEK_4[-1] + max(delays), records)
    for day, delay in subject.tests(WEEK_4, delays):
        recalled = subject.recalled(day, GOAL, "setting")
        for item, setting, condition in shown[day]:
            wrong, right = (recalled.get((item, s), 0.0) for s in (OTHER[setting], setting))
            option = f"{item} @setting={OTHER[setting]}"
            yield Trial(subject.seed, condition, day, delay, option, False, wrong, right)


def _shown(day: int, dice: Random) -> list[_Picture]:
    settings = list(OTHER)
    shown = [_Picture(f"item_{n}", settings[n % 2], "usual") for n in range(FAMILIAR)]
    if day in WEEK_4:
        for n in dice.sample(range(FAMILIAR), CHANGED):
            shown[n] = _Picture(shown[n].item, OTHER[shown[n].setting], "changed")
        shown += [_Picture(f"new_{day}_{n}", dice.choice(settings), "new") for n in range(NEW)]
    return shown


def _choose(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    """The response rule: choose the setting that is stronger by the criterion, after noise.

    If neither is, the subject does not know.
    """
    return [
        replace(trial, chance=rule.chance(trial.strength - trial.rival))
        if trial.condition in ("usual", "changed", "new")
        else trial
        for trial in trials
    ]


_CONSISTENT, _NEUTRAL = "schema-consistent errors", "schema-neutral errors"
_USUAL, _RECALLED = "errors on usual settings", "usual setting falsely recalled"

STUDY = Study(
    "false-memory",
    subjects=8,
    delays=(0, 2, 3, 7),
    measures=(
        Measure(_CONSISTENT, pictures, ("changed",)),
        Measure(_NEUTRAL, pictures, ("new",)),
        Measure(_USUAL, pictures, ("usual",)),
        Measure(_RECALLED, pictures, ("changed",), mean_of(lambda trial: trial.strength > 0)),
        *rooms.MEASURES,
    ),
    effects=(
        Effect(
            "consistent over neutral errors, 3 days",
            (_CONSISTENT, 3),
            ((_NEUTRAL, 3),),
            {"forgetting": False},
        ),
        *rooms.EFFECTS,
    ),
    panels=(
        Panel(
            "Wrong setting chosen",
            {"changed item": _CONSISTENT, "new item": _NEUTRAL, "usual item": _USUAL},
        ),
        *rooms.PANELS,
    ),
    respond=_choose,
    fitted={"noise": (0.01, 3), "criterion": (0, 1)},
)
