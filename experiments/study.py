"""A study, as its file gives it. docs/study-files.md is the reference of these fields.

Text in a study can name an item's fields, as in `question $item`. `fields.py` fills them in.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from memgraph.engine.constants import LEAST_ATTENTION, MAX_DAY, MOST_ATTENTION
from memgraph.simulator.world import Name, Weights, World, listed

MAX_DELAY = 10_000
MAX_SUBJECTS = 100_000
MAX_ITEMS = 10_000
EVERYDAY: Literal["everyday"] = "everyday"
ATTENTIONS = ("attention", "told_attention")

Texts = Annotated[list[str], BeforeValidator(listed)]
Delay = Annotated[int, Field(ge=0, le=MAX_DELAY)]
Delays = Annotated[tuple[Delay, ...], BeforeValidator(listed), Field(min_length=1)]
Items = Annotated[int, Field(ge=1, le=MAX_ITEMS)]
Attention = Annotated[float, Field(ge=LEAST_ATTENTION, le=MOST_ATTENTION)]
_Value = Annotated[int | float | bool | list[float], Field(union_mode="left_to_right")]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Condition(_Part):
    """Any other key is a field of the condition's items."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)

    items: Items | None = None
    list_length: Items | None = None
    delays: Delays | None = None
    any_weekday: bool = False


class Line(_Part):
    """The fields of a log line."""

    trace: str
    slots: dict[Name, Weights] = {}
    episode: str | None = None
    salience: str | None = None
    subject: str | None = None
    target: str | None = None
    location: str | None = None
    feeling: str | None = None
    intensity: str | None = None


class Telling(Line):
    teller: str = "the experimenter"
    about: str


class CuedCall(_Part):
    """The cue of a call."""

    day: str | None = None
    since: str | None = None
    until: str | None = None
    weekday: str | None = None
    hours: str | None = None
    goal: str | None = None
    action: str | None = None
    object: str | None = None
    person: str | None = None
    location: str | None = None
    subject: str | None = None
    target: str | None = None


class Recalling(CuedCall):
    order: Literal["time", "retrieval"] = "time"
    limit: int | None = Field(None, ge=1)
    aloud: bool = False


class Asking(CuedCall):
    want: str
    among: Texts = []
    or_none: bool = False
    aloud: bool = False


class Step(_Part):
    """One call for each item, on some day."""

    day: str
    time: str | None = None
    only: Texts = []
    times: str = "1"
    test: str | None = None
    expect: str | None = None
    live: Line | None = None
    tell: Telling | None = None
    ask: Asking | None = None
    recall: Recalling | None = None
    recognise: CuedCall | None = None
    date: CuedCall | None = None

    @property
    def calls(self) -> dict[str, Line | CuedCall]:
        return {name: value for name, value in self if isinstance(value, Line | CuedCall)}

    @property
    def verb(self) -> str:
        return next(iter(self.calls))

    @property
    def name(self) -> str:
        return self.test or (self.ask.want if self.ask else self.verb)

    @property
    def is_aloud(self) -> bool:
        return bool(getattr(self.calls[self.verb], "aloud", False))

    @property
    def is_counted(self) -> bool:
        """An answer aloud that expects nothing is only practice."""
        return not (self.live or self.tell or (self.is_aloud and self.expect is None))

    @model_validator(mode="after")
    def _is_one_call(self) -> Self:
        if len(self.calls) != 1:
            raise ValueError("a step has just one of live, tell, ask, recall, recognise and date")
        if self.expect is not None and not (self.ask or self.recall):
            raise ValueError("only `ask` and `recall` have an answer to `expect`")
        if self.ask and self.ask.or_none and not self.ask.among:
            raise ValueError("`or_none` needs choices to reject, as `among`")
        if self.ask and self.is_counted and self.expect is None:
            raise ValueError("give the answer to count, as `expect`")
        return self


class MeasureEntry(_Part):
    """One measure, or one for each value in `each`."""

    each: dict[str, Texts] = {}
    where: dict[str, Texts] = {}
    minus: dict[str, Texts] | None = None
    share: dict[str, Texts] | None = None
    mean: Literal["confidence", "error", "rank", "said a day"] | None = None
    confidence_counts: list[Annotated[float, Field(gt=0)]] = []
    pooled: bool = False
    plot: str | None = None


class EffectEntry(_Part):
    more: str
    less: Annotated[Texts, Field(min_length=1)]
    switch: dict[str, _Value] = {}


class Study(_Part):
    source: str | None = None
    aim: float | None = Field(None, gt=0, le=1)
    subjects: int = Field(4, ge=1, le=MAX_SUBJECTS)
    items: Items | None = None
    list_length: Items | None = None
    delays: Delays = (0,)
    attention: Attention | None = None
    told_attention: Attention | None = None
    world: Literal["everyday"] | World | None = None
    world_until: int = Field(MAX_DAY, ge=1)
    between: bool = False
    generations: int = Field(1, ge=1, le=100)
    near: Literal["stems", "meaning", "sound"] | dict[str, dict[str, float]] | None = None
    alike: dict[Name, dict[Name, str]] = {}
    features: dict[Name, dict[Name, Weights]] = {}
    table: list[dict[str, str]] = []
    materials: dict[str, Weights] = {}
    conditions: dict[Name, Condition] = Field({"all": Condition()}, min_length=1)
    schedule: list[Step] = Field(min_length=1)
    measures: dict[Name, MeasureEntry] = {}
    people: dict[str, str | dict[str, str]] = {}
    effects: dict[Name, EffectEntry] = {}
    also: list["Study"] = []

    @property
    def parts(self) -> list["Study"]:
        """It and those that run along with it, each on subjects of its own."""
        return [self, *self.also]

    def delays_of(self, condition: str, delays: Iterable[int]) -> list[int]:
        """A condition that lists its delays skips only those of the study's own that it lacks."""
        skipped = set(self.delays) - set(self.conditions[condition].delays or self.delays)
        return [delay for delay in delays if delay not in skipped]

    def in_everyday_world(self) -> Self:
        also = [part.in_everyday_world() for part in self.also]
        return self.model_copy(update={"world": EVERYDAY, "also": also})
