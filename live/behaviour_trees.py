"""Records a running py_trees behaviour tree. One run of a top-level goal is one episode."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Any

from memgraph.engine import InputError, Memory, Record, access
from memgraph.engine.intake import Write
from memgraph.support.extras import needs_extra

with needs_extra("py-trees"):
    from py_trees.behaviour import Behaviour
    from py_trees.blackboard import Blackboard
    from py_trees.common import Status
    from py_trees.composites import Composite
    from py_trees.decorators import Decorator
    from py_trees.visitors import VisitorBase

__all__ = ["Recorder"]

_Trace = list[dict[str, Any]]
_Line = dict[str, Any]
_OUTCOMES = {Status.SUCCESS: "done", Status.FAILURE: "failed"}


@dataclass
class _Episode:
    id: str
    goal: str
    before: dict[Behaviour, _Trace] = field(default_factory=dict)
    """The leaves that were at work in the previous tick."""
    now: dict[Behaviour, _Trace] = field(default_factory=dict)
    line: _Line | None = None
    """Its latest line, while that is still to be logged."""


class Recorder(VisitorBase):
    """A visitor that logs each leaf when it starts to act, and each goal's outcome.

    `clock` gives the game's day, such as 3.5, or its date and time. `goals` are the top-level
    goals, and else the root is the only one. Nothing at or beneath `ignore` is logged.
    `in_sight` names the objects that the agent sees.

    If Neo4j fails, the tick raises `ServerError`, and the next one logs what is still missing.
    """

    def __init__(
        self,
        memory: Memory,
        clock: Callable[[], float | datetime] = datetime.now,
        *,
        goals: Iterable[Behaviour] | None = None,
        ignore: Iterable[Behaviour] = (),
        in_sight: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        super().__init__(full=False)
        self._memory, self._clock, self._in_sight = memory, clock, in_sight
        self._goals = None if goals is None else set(goals)
        self._ignored = set(ignore)
        self._episodes: dict[Behaviour, _Episode] = {}
        self._lines: list[_Line] = []
        self._unsent: deque[Write] = deque()
        self._now: float | datetime = 1

    def initialise(self) -> None:
        earlier, self._now = self._now, self._clock()
        if _day(earlier) != _day(self._now):
            self._episodes.clear()  # No episode spans midnight, and yesterday may be slept by now.
        self._end_interrupted()
        for episode in self._episodes.values():
            episode.before, episode.now = episode.now, {}

    def run(self, behaviour: Behaviour) -> None:
        is_leaf = not isinstance(behaviour, Composite | Decorator)
        if is_leaf and behaviour.status in (Status.RUNNING, Status.SUCCESS):
            self._act(behaviour)
        if behaviour in self._episodes and behaviour.status != Status.RUNNING:
            self._end(behaviour)

    def finalise(self) -> None:
        self._end_interrupted()
        self._log()

    def abandon(self) -> None:
        """End the episodes that are still open. Call it when the game stops, or before a night."""
        for goal in list(self._episodes):
            self._end(goal)
        self._log()

    def _act(self, leaf: Behaviour) -> None:
        path = list(_upwards(leaf))[::-1]
        is_goal = (self._goals is None or node in self._goals for node in path)
        depth = next((depth for depth, found in enumerate(is_goal) if found), None)
        if depth is None or self._ignored.intersection(path):
            return
        trace = [_step(node) for node in path[depth:] if not isinstance(node, Decorator)]
        episode = self._episodes.setdefault(path[depth], _Episode(str(self._now), trace[0]["name"]))
        if episode.before.get(leaf) != trace:
            episode.line = self._note(trace, episode)
            episode.line["in_sight"] = list(self._in_sight()) or None
        episode.now[leaf] = trace

    def _end_interrupted(self) -> None:
        """py_trees does not show a visitor the goal that it interrupts, as `work` for `flee`."""
        for goal in [goal for goal in self._episodes if goal.status != Status.RUNNING]:
            self._end(goal)

    def _end(self, goal: Behaviour) -> None:
        """The outcome goes on the episode's last line, or on a new one if that has been sent."""
        episode = self._episodes.pop(goal)
        line = episode.line or self._note([{"name": episode.goal}], episode)
        line["outcome"] = _OUTCOMES.get(goal.status, "abandoned")

    def _note(self, trace: _Trace, episode: _Episode) -> _Line:
        when = "time" if isinstance(self._now, datetime) else "day"
        self._lines.append({"trace": trace, "episode": episode.id, when: self._now})
        return self._lines[-1]

    def _log(self) -> None:
        """This runs after the whole tree has ticked, so an error never interrupts a tick."""
        lines, self._lines = self._lines, []
        for episode in self._episodes.values():
            episode.line = None
        refusals: list[InputError] = []
        for line in lines:
            with _collecting(refusals):
                self._unsent.append(Write([Record.of(**line, agent=self._memory.name)]))
        while self._unsent:
            with _collecting(refusals):
                access.send(self._memory, self._unsent[0])
            self._unsent.popleft()
        if refusals:
            raise refusals[0]


@contextmanager
def _collecting(refusals: list[InputError]) -> Iterator[None]:
    """A line that can never be logged, as one of a slept day, must not hold up the others."""
    try:
        yield
    except InputError as error:
        refusals.append(error)


def _day(moment: float | datetime) -> int:
    return moment.toordinal() if isinstance(moment, datetime) else int(moment)


def _upwards(node: Behaviour | None) -> Iterator[Behaviour]:
    while node is not None:
        yield node
        node = node.parent


def _step(node: Behaviour) -> dict[str, Any]:
    return {"name": node.name, "slots": dict(_slots(node))}


def _slots(node: Behaviour) -> Iterator[tuple[str, str]]:
    """The node's own keys that name something. Numbers and poses would change at every tick."""
    for client in node.blackboards:
        for key, stored_as in client.remappings.items():
            value = Blackboard.storage.get(stored_as)
            name = value.name if isinstance(value, Enum) else value
            if isinstance(name, str) and name.strip():
                yield key.removeprefix(client.namespace).lstrip(Blackboard.separator), name
