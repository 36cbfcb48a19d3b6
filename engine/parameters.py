"""Every constant of the model, with its meaning. They are fixed when an agent is created."""

from itertools import accumulate, pairwise
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from memgraph.engine.constants import Weekday
from memgraph.engine.emotion import Character, Name
from memgraph.support.errors import InputError

Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0, le=1e9)]
Days = Annotated[int, Field(ge=0, le=10**9)]
Spans = tuple[Annotated[int, Field(ge=1, le=366)], ...]


class Parameters(BaseModel):
    """The model's parameters. Give any as a keyword; the others keep their defaults."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

    seed: int = Field(0, ge=0, lt=2**63)
    """Seeds each detail's draw. It matters only where a noise is above 0."""
    first_weekday: Weekday = "monday"
    """The weekday of day 1, for logs without dates."""
    idle_minutes: Amount = 120
    """A line without an episode id resumes its goal's open episode unless that has been idle for
    longer than this."""
    scene_minutes: Amount = 15
    """What the agent sees others do is one episode until the location changes, or for this long."""

    scoring: bool = True
    """The scoring pass. Without it all scores are 0, and the deepest details are forgotten
    first."""
    derivability: bool = True
    """The pass that drops what the schema can derive."""
    merging: bool = True
    """The pass that merges episodes into chronobags of longer spans."""
    forgetting: bool = True
    """The pass that holds each chronobag to its capacity."""
    landmarks: bool = True
    """The pass that fossilises old chronobags."""

    salience_weight: Amount = 3
    """Eq. 1: the weight of a detail's salience."""
    rarity_weight: Amount = 0.5
    """Eq. 1: the weight of rarity, 1 - log(episodes with it) / log(1 + all episodes)."""
    surprise_weight: Amount = 1
    """Eq. 1: the weight of surprise, 1 - its probability in its context."""
    object_salience_weight: Amount = 3
    """Eq. 1: the weight of the salience of its most salient object."""
    subnode_weight: Amount = 0.25
    """Eq. 1: the weight of log(1 + the details beneath it)."""
    score_noise: Amount = 0
    """Each score moves by up to this much either way, by the detail's draw and the night."""
    appraisal: bool = True
    """Whether events cause feelings, by the character's rules or as the log states them."""
    feeling_salience: Share = 0.15
    """The salience that each point of a feeling's intensity gives its event."""

    min_cases: int = Field(3, ge=1, le=10**9)
    """The schema predicts nothing in a context that it has met fewer times than this."""
    derive_threshold: float = Field(0.9, gt=0.5, le=1)
    """A detail at least this probable in its context is dropped, if recall would put it back."""
    fill_threshold: Share = 2 / 3
    """Recall supplies a detail that is more probable than this in its context."""
    rival_share: Share = 0.5
    """X is a rival of its sibling Y if it came with Y in under this share of Y's cases."""
    widest_choice: int = Field(100, ge=1, le=1000)
    """A node with more differently named children than this teaches nothing about rivals."""

    merge_spans: tuple[Spans, Spans, Spans] = ((2, 2, 2, 1), (4, 3), (7,))
    """The days in each chronobag of levels 1, 2 and 3, repeating from day 1."""
    majority: Share = 0.5
    """A merged detail speaks for its group if at least this share of all members had it."""

    grace_days: Days = 7
    """A chronobag forgets nothing before this age, and Eq. 2's t counts from it."""
    capacity_multiple: Amount = 1
    """Eq. 2: MaxCapacity as a multiple of the chronobag's size at birth."""
    max_capacity: Amount = 0
    """Eq. 2: a fixed MaxCapacity, as in the paper. 0 leaves it to `capacity_multiple`."""
    fading: tuple[Amount, Amount, Amount, Amount] = (0.3, 0.2, 0.06, 0.03)
    """Eq. 2: the coefficient a, for levels 0 to 3."""
    salient_threshold: Share = 0.75
    """A detail is salient if its salience, or an object's, is at least this."""
    salient_room: Amount = 1
    """Eq. 2: b is this much for each salient detail, and for each node above one."""
    landmark_age: tuple[Days, Days, Days, Days] = (60, 70, 90, 120)
    """The age at which a chronobag is fossilised, for levels 0 to 3."""
    wording_days: Days = 3
    """The age at which a chronobag forgets how its details were worded."""

    recall_noise: Share = 0
    """In each trial, `fill_threshold` moves by up to this much either way for each gap."""
    recognition_threshold: Share = 0
    """The confidence that recognition needs to say yes."""
    dating_noise: Share = 0
    """How unsure the agent is of an episode's age, as a share of that age."""
    suggestibility: Share = 1
    """The chance that hearsay fills a gap in an episode that is past `grace_days`."""
    overwriting: Share = 0
    """The chance that hearsay enters any episode, even against what is stored."""

    salience: dict[Name, Share] = {}
    """Salience by name, for goals, actions and objects. A log's own figure comes first."""
    character: Character | None = None
    """What the agent cares about. `import --character` gives it from a file."""

    def __init__(self, /, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise ParameterError(error) from None

    @property
    def longest_span(self) -> int:
        return max(self.merge_spans[-1])

    def for_queries(self) -> dict[str, Any]:
        """The passes and checks get these as their parameters."""
        return self.model_dump(exclude={"salience", "character"})

    @model_validator(mode="after")
    def _spans_nest(self) -> Self:
        ends = [set(accumulate(spans)) for spans in self.merge_spans]
        for lower, upper in pairwise(ends):
            if not upper or not upper <= lower or max(upper) != max(lower):
                raise ValueError(
                    "merge_spans: all levels must cover the same days, and each span must be"
                    " made of whole spans of the level below"
                )
        return self


class ParameterError(InputError):
    """A wrong parameter. It knows its name, so that a loader can find its line."""

    def __init__(self, error: ValidationError) -> None:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            problem = "no such parameter; `memgraph parameters` lists them"
        if first["loc"]:
            problem = f"{'.'.join(map(str, first['loc']))}: {problem}"
        self.name = str(first["loc"][0]) if first["loc"] else problem.partition(":")[0]
        super().__init__(problem)
