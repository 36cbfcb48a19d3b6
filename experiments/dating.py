"""Dating (§5, 3): "when did it happen?", with a weekly routine and without one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from memgraph.engine import InputError
from memgraph.experiments.study import Effect, Measure, Panel, Study, mean_of
from memgraph.experiments.subject import WEEK, Subject, days_to_look_back
from memgraph.experiments.trials import Trial
from memgraph.simulator.world import World

ERRORS = range(3 * WEEK + 2)
ASKINGS = range(4)
"""Each episode is dated four times, each with fresh noise. That is cheaper than more subjects."""


def routine(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    return _dated(subject, delays, "routine", subject.world)


def control(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    """The same goals, as often, but on any day of the week."""
    habits = [
        habit.model_copy(
            update={"days": list(range(WEEK)), "chance": habit.chance * len(habit.days) / WEEK}
        )
        for habit in subject.world.routine
    ]
    return _dated(subject, delays, "control", subject.world.model_copy(update={"routine": habits}))


def _dated(
    subject: Subject, delays: Sequence[int], condition: str, world: World
) -> Iterator[Trial]:
    """Live, and date the occasional episodes.

    The cue's day only selects the episode. The guess does not use it, so the answer is not given
    away.
    """
    goals = _occasional(world)
    subject.live(days_to_look_back(delays), world=world)
    for day, delay in subject.looks_back(delays):
        for guess in chain(*(subject.memory.date(day=day, trial=n) for n in ASKINGS)):
            if guess.goal in goals:
                asked = (condition, day, delay, guess.goal, True)
                yield Trial(subject.seed, *asked, guess.confidence, error=guess.day - day)


def _occasional(world: World) -> set[str]:
    """The goals that come up on under half of all days. Nobody is asked to date a breakfast."""
    a_week = dict.fromkeys((habit.do for habit in world.routine), 0.0)
    for habit in world.routine:
        a_week[habit.do] += habit.chance * len(habit.days)
    if goals := {goal for goal, times in a_week.items() if times < WEEK / 2}:
        return goals
    raise InputError("this world has nothing to date; add a goal of under half of all days")


def _of_errors(value: Callable[[int], float]) -> Callable[[Sequence[Trial]], float | None]:
    return mean_of(lambda trial: value(abs(trial.error or 0)))


def _off_by(days: int, condition: str) -> str:
    return f"{condition}: error = {days}"


_LIVES = {"routine": routine, "control": control}
_WEEKDAY = {condition: f"{condition}: weekday right" for condition in _LIVES}
_MEAN = {condition: f"{condition}: mean error in days" for condition in _LIVES}


def _measures(condition: str) -> Iterator[Measure]:
    measure = partial(Measure, life=_LIVES[condition], conditions=(condition,))
    for days in ERRORS:
        yield measure(_off_by(days, condition), of=_of_errors(days.__eq__), by_delay=False)
    yield measure(_WEEKDAY[condition], of=_of_errors(lambda error: error % WEEK == 0))
    yield measure(_MEAN[condition], of=_of_errors(float), is_proportion=False)


def _peak(days: int) -> Effect:
    at, *beside = ((_off_by(days + step, "routine"), None) for step in (0, -1, 1))
    return Effect(f"errors peak at {days} days", at, tuple(beside), {"dating_noise": 0})


STUDY = Study(
    "dating",
    subjects=6,
    delays=tuple(range(WEEK, 10 * WEEK, WEEK)),
    measures=(*_measures("routine"), *_measures("control")),
    effects=(_peak(7), _peak(14), _peak(21)),
    panels=(
        Panel(
            "Dating errors",
            {life: {days: _off_by(days, life) for days in ERRORS} for life in _LIVES},
            x="error in days",
        ),
        Panel("Weekday right", _WEEKDAY),
        Panel("Mean error", _MEAN, y="days"),
    ),
)
