"""One visit to a room with typical and atypical objects in sight, after Lampinen, Copeland and
Neuschatz (2001). The answers are those of `recognise`, so nothing here is fitted."""

from collections.abc import Iterator, Sequence
from random import Random

from memgraph.engine import Record
from memgraph.experiments.study import Effect, Measure, Panel, mean_of
from memgraph.experiments.subject import WEEK, Subject
from memgraph.experiments.trials import Trial

EARLIER_VISITS = (1, 4, 8, 16)
"""How often the subject has been to each of four kinds of room before the visit that is tested."""
WELL_KNOWN = (8, 16)
OBJECTS = 8
"""A room has this many typical objects, and as many atypical. The tested visit shows half."""
TYPICALITY = 0.85
"""The chance that a typical object is in sight on an earlier visit."""


def visits(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    dice = subject.dice
    kinds = dict(enumerate(dice.sample(EARLIER_VISITS, len(EARLIER_VISITS)), WEEK + 1))
    seen = {day: _half_of_each(kind, dice) for day, kind in kinds.items()}
    tested = [_visit(kinds[day], day, seen[day], "test") for day in kinds]
    subject.live(max(kinds) + max(delays), [*_earlier(dice), *tested])
    for day, delay in subject.tests(kinds, delays):
        for sort in ("typical", "atypical"):
            for item in _objects(sort, kinds[day]):
                answer = subject.memory.recognise(day=day, goal=_goal(kinds[day]), object=item)
                asked = (_condition(sort, kinds[day]), day, delay, item, item in seen[day])
                yes = float(answer.recognised)
                yield Trial(subject.seed, *asked, answer.confidence, chance=yes)


def _earlier(dice: Random) -> Iterator[Record]:
    """The first week's visits. The subject also sees each object in a shop, so none is unknown."""
    for kind in EARLIER_VISITS:
        for item in _objects("typical", kind) + _objects("atypical", kind):
            yield Record.of(["lab_shop", f"see_{item}"], day=1.4, slots={"thing": item})
        for visit in range(kind):
            seen = [item for item in _objects("typical", kind) if dice.random() < TYPICALITY]
            yield _visit(kind, 1 + visit % WEEK, seen, str(visit))


def _visit(kind: int, day: int, seen: Sequence[str], episode: str) -> Record:
    goal = _goal(kind)
    return Record.of([goal, "wait"], day=day + 0.6, in_sight=seen, episode=f"{goal} {episode}")


def _half_of_each(kind: int, dice: Random) -> list[str]:
    sorts = (_objects(sort, kind) for sort in ("typical", "atypical"))
    return [item for objects in sorts for item in dice.sample(objects, OBJECTS // 2)]


def _objects(sort: str, kind: int) -> list[str]:
    return [f"{sort}_{kind}_{n}" for n in range(OBJECTS)]


def _goal(kind: int) -> str:
    return f"lab_room_{kind}"


def _condition(sort: str, kind: int) -> str:
    return f"{sort} object, {kind} earlier"


def _discrimination(trials: Sequence[Trial]) -> float | None:
    """The hit rate less the false-alarm rate.

    Each is over half of the trials, hence the factor 2.
    """
    return mean_of(lambda trial: (trial.chance or 0) * (2 if trial.is_true else -2))(trials)


_false_alarms = mean_of(lambda trial: None if trial.is_true else trial.chance)
_ALARMS = "false alarms to typical objects"
_DISCRIMINATION = {sort: f"discrimination of {sort} objects" for sort in ("typical", "atypical")}
_INTRUSIONS = {kind: f"intrusions with earlier visits = {kind}" for kind in EARLIER_VISITS}


def _in_known_rooms(sort: str) -> tuple[str, ...]:
    return tuple(_condition(sort, kind) for kind in WELL_KNOWN)


MEASURES = (
    Measure(_ALARMS, visits, _in_known_rooms("typical"), _false_alarms),
    *(
        Measure(name, visits, _in_known_rooms(sort), _discrimination)
        for sort, name in _DISCRIMINATION.items()
    ),
    *(
        Measure(name, visits, (_condition("typical", kind),), _false_alarms, by_delay=False)
        for kind, name in _INTRUSIONS.items()
    ),
)
EFFECTS = (
    Effect("false alarms rise to 2 days", (_ALARMS, 2), ((_ALARMS, 0),), {"forgetting": False}),
    Effect("false alarms rise on to 7 days", (_ALARMS, 7), ((_ALARMS, 2),), {"forgetting": False}),
    Effect(
        "atypical objects are told apart better, 7 days",
        (_DISCRIMINATION["atypical"], 7),
        ((_DISCRIMINATION["typical"], 7),),
        {"forgetting": False},
    ),
    Effect(
        "intrusions grow from 1 to 16 earlier visits",
        (_INTRUSIONS[16], None),
        ((_INTRUSIONS[1], None),),
        {"fill_threshold": 1},
    ),
)
PANELS = (
    Panel("Room: false alarms", {"typical objects": _ALARMS}),
    Panel("Room: discrimination", _DISCRIMINATION, y="hits less false alarms"),
    Panel("Room: intrusions, all delays", {"typical objects": _INTRUSIONS}, x="earlier visits"),
)
