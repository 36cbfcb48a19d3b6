"""What the service's requests and its own answers hold. A field that is not known is refused."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, Strict

from memgraph.engine import InputError, Record
from memgraph.engine.checks import MAX_NAME_LENGTH
from memgraph.engine.records import MAX_DAY
from memgraph.loaders.loader import record_at

MAX_BATCH = 10_000

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]
Day = Annotated[int, Field(ge=1, le=MAX_DAY)]
Number = Annotated[float, Strict()]
Seed = Annotated[int, Field(ge=0, lt=1 << 63)]


class Message(BaseModel):
    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True
    )


class OneAgent(Message):
    agent: Name = Field(examples=["ada"])


class SomeAgents(Message):
    agent: Name | None = Field(default=None, examples=["ada"])
    """One agent instead of all."""


class NewAgent(OneAgent):
    parameters: dict[str, Any] | None = Field(default=None, examples=[{"grace_days": 3}])
    """Those that differ from the defaults. They are fixed for life."""


class Step(Message):
    """A goal or an action that has slots or a salience of its own."""

    name: Name
    slots: dict[str, str | None] | None = None
    salience: Number | None = None


class Line(Message):
    """One atomic action, as in the native log. Null and "" are the same as leaving a field out."""

    agent: Name
    trace: SkipValidation[list[str | Step]]  # `Record.of` explains its faults better.
    """From the top-level goal down to the atomic action."""
    day: Number | None = None
    """The game's clock, from 1. 3.5 is noon on day 3. Give this or `time`."""
    time: str | None = None
    """Like 2024-03-04T19:05:00."""
    slots: dict[str, str | None] | None = None
    """The atomic action's slots, from name to object."""
    episode: str | None = None
    """An id that ties some of a day's lines together."""
    outcome: str | None = None
    """`done`, `failed` or `abandoned`: this line ends its episode."""
    salience: Number | None = None
    """From 0 to 1."""
    kind: str | None = None
    """`did`, `saw` or `told`. Else the other fields tell."""
    subject: str | None = None
    """Who did it, if not the agent."""
    target: str | None = None
    location: str | None = None
    people: list[str] | None = None
    """Who else was there."""
    in_sight: list[str] | None = None
    words: str | None = None
    """What was said."""
    feeling: str | None = None
    intensity: Number | None = None
    """Of the feeling, from 0 to 10."""
    towards: str | None = None
    """Whom the feeling is for. Else the subject."""
    teller: str | None = None
    """Who told the agent of it. It is then hearsay."""
    about: Annotated[int, Strict()] | str | None = None
    """The day or date of what is told."""
    extra: dict[str, Any] | None = None
    """Kept in the log, and not used by the memory."""

    def as_record(self, origin: str) -> Record:
        given = {name: value for name, value in self if value not in (None, "", [])}
        record = record_at(origin, given.pop("trace", None), **given)
        if isinstance(record, InputError):
            raise record
        return record


class Batch(Message):
    batch: Name = Field(examples=["run-7:tick-1042"])
    """An id that no other batch has."""
    records: list[Line] = Field(
        max_length=MAX_BATCH,
        examples=[[{"agent": "ada", "day": 1.8, "trace": ["dinner", "eat"]}]],
    )


class Bedtime(SomeAgents):
    day: Day
    """The last night to sleep."""


class Cue(OneAgent):
    day: Day | None = None
    """On this day."""
    since: Day | None = None
    """On this day or later."""
    until: Day | None = None
    """On this day or earlier."""
    goal: Name | None = None
    """With this top-level goal."""
    action: Name | None = None
    """With this node anywhere in its tree."""
    object: Name | None = None
    """With this object, on the action's trace."""
    person: Name | None = None
    """With this person in any slot."""
    near: frozenset[Literal["stems", "meaning", "sound"]] = frozenset()
    """Match near misses too."""
    trial: Seed = 0
    """Seeds the parameters `recall_noise` and `dating_noise`."""


class Search(Cue):
    limit: int = Field(default=100, ge=1, le=10_000)
    """Only the latest so many."""


class Odds(OneAgent):
    of: list[Name] = Field(min_length=1)
    """Goals, actions, or slot contents like `eat.food=lobster`."""
    given: list[Name] = []
    """Else all episodes are the base."""


class SavedGame(Message):
    name: Name = Field(examples=["slot 1"])


class SavedAgents(SomeAgents, SavedGame):
    pass


@dataclass(frozen=True, slots=True)
class Receipt:
    """`added` is false if this batch had been logged already."""

    added: bool


@dataclass(frozen=True, slots=True)
class Problem:
    """What is wrong, and what to do."""

    error: str
