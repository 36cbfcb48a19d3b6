"""A world: AND-OR trees (§3.1), and when an agent pursues them."""

from collections.abc import Iterator
from datetime import date, time
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    model_validator,
)

from memgraph.engine.constants import WEEKDAYS
from memgraph.engine.parameters import Share
from memgraph.support.values import checked_name

_DAY_NAMES = {
    **{name: [number] for number, day in enumerate(WEEKDAYS) for name in (day, day[:3])},
    "weekdays": [0, 1, 2, 3, 4],
    "weekend": [5, 6],
}


def listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _weighted(value: Any) -> Any:
    value = listed(value)
    is_plain = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return dict.fromkeys(value, 1) if is_plain else value


def _with_weight(weights: dict[str, float]) -> dict[str, float]:
    if not any(weights.values()):
        raise ValueError("at least one alternative needs a weight above 0")
    return weights


def _weekdays(value: Any) -> list[int]:
    names = [str(name).lower() for name in listed(value)]
    if unknown := [name for name in names if name not in _DAY_NAMES]:
        raise ValueError(f'"{unknown[0]}" is no day; write monday or mon, weekdays or weekend')
    return [number for name in names for number in _DAY_NAMES[name]]


Name = Annotated[str, AfterValidator(lambda name: checked_name(name, "a name"))]
Weights = Annotated[
    dict[Name, Annotated[float, Field(ge=0, le=1e9)]],
    BeforeValidator(_weighted),
    AfterValidator(_with_weight),
]
Day = Annotated[int, Field(ge=1)]
Weekdays = Annotated[
    list[int],
    BeforeValidator(_weekdays),
    PlainSerializer(lambda days: [WEEKDAYS[day] for day in days]),
]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Step(_Part):
    """A call of a goal, of an action or, if the name is neither, of an atomic action."""

    do: Name
    chance: Share = 1
    slots: dict[Name, Weights] = {}
    minutes: float = Field(2, ge=0, le=1440)
    salience: Share | None = None
    fails: Share = 0

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"do": value} if isinstance(value, str) else value


class Habit(Step):
    """A top-level goal in the timetable."""

    at: Annotated[time, BeforeValidator(lambda text: str(text).zfill(5))]
    days: Weekdays = Field(default=list(range(7)))
    since: Day = 1
    until: Day | None = None


class Interruption(Step):
    """A top-level goal that breaks in, with its chance after each atomic action."""

    chance: Share
    during: Annotated[list[Name], BeforeValidator(listed)] = []
    abandons: Share = 0


class Plans(_Part):
    goals: dict[Name, Weights] = {}
    """OR: one of the alternatives, by weight."""
    actions: dict[Name, Annotated[list[Step], Field(min_length=1)]] = {}
    """AND: the steps, in order."""


class Change(Plans):
    day: Day


class World(Plans):
    agent: Name = "agent"
    start: date | None = None
    routine: list[Habit] = Field(min_length=1)
    interruptions: list[Interruption] = []
    changes: list[Change] = []

    def plans_on(self, day: int) -> dict[str, dict[str, float] | list[Step]]:
        changes = sorted((c for c in self.changes if c.day <= day), key=lambda change: change.day)
        return {
            name: plan for p in (self, *changes) for name, plan in (p.goals | p.actions).items()
        }

    def called_names(self) -> Iterator[str]:
        yield from (step.do for step in (*self.routine, *self.interruptions))
        for plans in (self, *self.changes):
            yield from (name for alternatives in plans.goals.values() for name in alternatives)
            yield from (step.do for steps in plans.actions.values() for step in steps)
