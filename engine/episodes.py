"""A day's log as episode trees (§3.2.1)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter

from memgraph.engine.log import Entry
from memgraph.engine.parameters import Parameters
from memgraph.engine.records import Step
from memgraph.engine.results import Node, Slot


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

    @property
    def size(self) -> int:
        """The details at and beneath this node."""
        return 1 + len(self.slots) + sum(child.size for child in self.children)

    def as_logged(self) -> Node:
        slots = {name: Slot(obj, "log", 1.0) for name, obj in sorted(self.slots.items())}
        children = tuple(child.as_logged() for child in self.children)
        return Node(self.name, "log", 1.0, self.ordinal, slots, children)

    def continues(self, step: Step, *, atomic: bool) -> bool:
        """Whether a step is more of this node, and not a new one of the same name."""
        if step.name != self.name or atomic == bool(self.children):
            return False
        return dict(step.slots) == self.slots if atomic else self.agrees_with(step)

    def agrees_with(self, step: Step) -> bool:
        return not step.slots or all(self.slots.get(slot, obj) == obj for slot, obj in step.slots)

    def absorb(self, step: Step) -> None:
        self.slots.update(step.slots)
        if step.salience is not None:
            self.salience = max(step.salience, self.salience or 0)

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
    entries: list[Entry] = field(default_factory=list)

    @property
    def outcome(self) -> str | None:
        return self.entries[-1].outcome or None

    def add(self, entry: Entry, steps: tuple[Step, ...]) -> None:
        self.entries.append(entry)
        node = self.root
        node.absorb(steps[0])
        for depth in range(1, len(steps)):
            node = node.child_for(steps[depth], entry.clock, atomic=depth == len(steps) - 1)
            if steps[depth].slots or steps[depth].salience is not None:
                node.absorb(steps[depth])

    def last_trace(self) -> Iterator[LivedNode]:
        node = self.root
        yield node
        while node.children:
            node = node.children[-1]
            yield node


def episodes_of(entries: Iterable[Entry], parameters: Parameters) -> list[LivedEpisode]:
    """One day's episodes. Entries are taken by their clock, and ties in the log's order."""
    episodes: list[LivedEpisode] = []
    open_episodes = _OpenEpisodes(parameters.idle_minutes * 60)
    for entry in sorted(entries, key=attrgetter("clock")):
        steps = entry.steps
        episode = open_episodes.resumed_by(entry, steps)
        if episode is None:
            episode = LivedEpisode(len(episodes), LivedNode(steps[0].name, entry.clock))
            episodes.append(episode)
        episode.add(entry, steps)
        open_episodes.note(episode, entry)
    return episodes


class _OpenEpisodes:
    """Finds the episode that a line belongs to: by its id, or else by its goal."""

    # How many open episodes of one goal, with different objects, a line is tried against.
    _REACH = 16

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._recent: dict[tuple[str, str], list[LivedEpisode]] = defaultdict(list)

    def resumed_by(self, entry: Entry, steps: tuple[Step, ...]) -> LivedEpisode | None:
        goal = steps[0]
        for episode in reversed(self._recent[goal.name, entry.episode]):
            last = episode.entries[-1]
            is_idle = not entry.episode and entry.clock - last.clock > self._idle_seconds
            if not last.outcome and not is_idle and episode.root.agrees_with(goal):
                return episode
        return None

    def note(self, episode: LivedEpisode, entry: Entry) -> None:
        for episode_id in {entry.episode, ""}:
            recent = self._recent[episode.root.name, episode_id]
            if not recent or recent[-1] is not episode:
                still_open = (e for e in recent if e is not episode and not e.outcome)
                recent[:] = [*still_open, episode][-self._REACH :]
