"""What the engine answers with."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Slot:
    """The object that is recalled in a slot."""

    object: str
    source: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Feeling:
    """An emotion, its intensity from 0 to 10, and whom it is for."""

    emotion: str
    intensity: float
    towards: str | None = None


@dataclass(frozen=True, slots=True)
class Node:
    """A recalled goal or action. Its source is `stored`, `derived`, `blended` or `told`."""

    name: str
    source: str
    confidence: float
    ordinal: int
    """2 for the second sibling of this name, and so on."""
    slots: Mapping[str, Slot]
    children: tuple["Node", ...]
    score: float | None = field(default=None, compare=False)
    """What Eq. 1 gave it, if it is stored and has been slept on."""
    wording: str | None = None
    """How it was logged, if that was not by its name and is still remembered."""
    feeling: Feeling | None = None

    def walk(self) -> Iterator["Node"]:
        """This node and all beneath it, in the order in which they are recalled."""
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, slots=True)
class Recollection:
    """An episode as the agent recalls it. A merged one spans several days."""

    goal: str
    first_day: int
    last_day: int
    level: int
    outcome: str | None
    weight: float
    """How well it matches the cue: 1 when exact."""
    tree: Node


@dataclass(frozen=True, slots=True)
class Recognition:
    """The answer to "did this happen?", with the recollection that it rests on."""

    recognised: bool
    confidence: float
    source: str | None
    recollection: Recollection | None


@dataclass(frozen=True, slots=True)
class Dating:
    """The answer to "when did it happen?": a best guess within the span that is remembered."""

    goal: str
    day: int
    weekday: str
    first_day: int
    last_day: int
    confidence: float
    usual_hour: int
    """The hour at which this goal most often starts."""


@dataclass(frozen=True, slots=True)
class Probability:
    """P(of | given) = count / given_count, in episodes. It is None if given_count is 0."""

    count: int
    given_count: int
    probability: float | None


@dataclass(frozen=True, slots=True)
class Night:
    """What one night did. `merged` counts episodes, `fossilised` chronobags, the rest details."""

    agent: str
    day: int
    lived: int
    derived: int
    merged: int
    forgotten: int
    fossilised: int


@dataclass(frozen=True, slots=True)
class Status:
    """The size of an agent's whole log, and of its memory."""

    agent: str
    days: int
    actions: int
    episodes: int
    lived_details: int
    slept_through: int
    stored_details: int
    objects: int
    """The objects that the schema has met so far."""


@dataclass(frozen=True, slots=True)
class Addition:
    """What an import added to one agent's log."""

    agent: str
    first_day: int
    last_day: int
    episodes: int
    actions: int


@dataclass(frozen=True, slots=True)
class Imported:
    """The atomic actions that an import added, and those that the log had already."""

    added: int
    already_present: int
    agents: tuple[str, ...]
    problems: tuple[str, ...] = ()
    """The lines that were left out, each with its reason."""
    additions: tuple[Addition, ...] = field(default=(), compare=False)
    sample: Node | None = field(default=None, compare=False)
    """In a dry run, one of the episodes."""
