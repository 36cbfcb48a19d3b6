"""An episode tree as it was lived (§3.2.1)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from memgraph.engine.emotion import Emotion
from memgraph.engine.log import Line, Step
from memgraph.engine.results import Feeling, Node, Slot


class Felt(NamedTuple):
    """An emotion, with the event that caused it and the mood that the event left."""

    clock: float
    path: str
    action: str
    emotion: Emotion
    mood: float


@dataclass(slots=True)
class LivedNode:
    """A goal or an action as it was lived."""

    name: str
    clock: float
    """When it began, in seconds since midnight."""
    ordinal: int = 1
    slots: dict[str, str] = field(default_factory=dict)
    salience: float | None = None
    children: list["LivedNode"] = field(default_factory=list)
    namesakes: dict[str, int] = field(default_factory=dict)
    """How many children have each name."""
    wording: str | None = None
    feeling: Feeling | None = None
    """The strongest that it caused."""
    attention: float = 0
    """The most that any of its lines had."""
    secret: bool | None = None
    """Whether all of its lines were. None until it has one."""

    @property
    def size(self) -> int:
        """The details at and beneath this node."""
        nodes = [self]
        for node in nodes:
            nodes += node.children
        return len(nodes) + sum([len(node.slots) for node in nodes])

    def as_logged(self) -> Node:
        slots = {name: Slot(obj, "log", 1.0) for name, obj in sorted(self.slots.items())}
        children = tuple(child.as_logged() for child in self.children)
        return Node(
            name=self.name,
            source="log",
            confidence=1.0,
            ordinal=self.ordinal,
            slots=slots,
            children=children,
            wording=self.wording,
            feeling=self.feeling,
        )

    def continues(self, step: Step, *, atomic: bool) -> bool:
        """Whether a step is more of this node, and not a new one of the same name."""
        if step.name != self.name or atomic == bool(self.children):
            return False
        return dict(step.slots) == self.slots if atomic else self.agrees_with(step)

    def agrees_with(self, step: Step) -> bool:
        return not step.slots or all(self.slots.get(slot, obj) == obj for slot, obj in step.slots)

    def absorb(self, step: Step) -> None:
        self.slots.update(step.slots)
        self.wording = self.wording or step.wording
        if step.salience is not None:
            self.salience = max(step.salience, self.salience or 0)

    def mark(self, line: Line) -> None:
        self.attention = max(self.attention, line.attention)
        self.secret = line.secret and self.secret is not False

    def child_for(self, step: Step, clock: float, *, atomic: bool) -> "LivedNode":
        if not (self.children and self.children[-1].continues(step, atomic=atomic)):
            ordinal = self.namesakes[step.name] = self.namesakes.get(step.name, 0) + 1
            self.children.append(LivedNode(step.name, clock, ordinal))
        return self.children[-1]


@dataclass(slots=True)
class LivedEpisode:
    """All that was done for one top-level goal."""

    position: int
    """Its place among the day's episodes, by their start, from 0."""
    root: LivedNode
    lines: list[Line] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    """Where its lines stand among all of the day's, in the order of time."""
    felt: list[Felt] = field(default_factory=list)

    @property
    def outcome(self) -> str | None:
        return self.lines[-1].outcome or None

    def add(self, line: Line) -> None:
        self.lines.append(line)
        node, steps = self.root, line.steps
        node.absorb(steps[0])
        node.mark(line)
        for depth, step in enumerate(steps[1:], 2):
            node = node.child_for(step, line.clock, atomic=depth == len(steps))
            node.mark(line)
            if step.slots or step.salience is not None or step.wording:
                node.absorb(step)

    def as_after(self, lines: int) -> "LivedEpisode":
        """Its tree as it was after its first lines, without feelings."""
        earlier = LivedEpisode(
            self.position, LivedNode(self.root.name, self.root.clock, self.root.ordinal)
        )
        for line in self.lines[:lines]:
            earlier.add(line)
        return earlier

    def is_like(self, other: "LivedEpisode") -> bool:
        return self.lines == other.lines and self.felt == other.felt

    def last_trace(self) -> Iterator[LivedNode]:
        node = self.root
        yield node
        while node.children:
            node = node.children[-1]
            yield node
