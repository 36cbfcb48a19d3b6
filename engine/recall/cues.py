"""Cues, and how a recalled tree matches one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from memgraph.engine import paths
from memgraph.engine.constants import MAX_DAY, SUPPOSED
from memgraph.engine.log import Day
from memgraph.engine.results import Node, Slot
from memgraph.support.errors import InputError
from memgraph.support.values import composed

Detail = Node | Slot


class CueFields(TypedDict, total=False):
    """The keywords of `recall`, `recognise` and `date`. All that are given must hold."""

    day: Day | None
    since: Day | None
    until: Day | None
    goal: str | None
    """The top-level goal."""
    action: str | None
    """Any node of the tree."""
    object: str | None
    """An object in a slot; with `action`, on the same trace as that action."""
    person: str | None
    """Someone in any slot of the episode."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Cue:
    day: int | None = None
    since: int | None = None
    until: int | None = None
    goal: str | None = None
    action: str | None = None
    object: str | None = None
    person: str | None = None

    def __post_init__(self) -> None:
        for field in ("goal", "action", "object", "person"):
            if isinstance(name := getattr(self, field), str):
                object.__setattr__(self, field, composed(name))
        for day in (self.day, self.since, self.until):
            if day is not None and (day < 1 or day != int(day)):
                raise InputError(f"days are whole numbers from 1, so there is no day {day}")
        if self.since and self.until and self.since > self.until:
            raise InputError(f"the span from day {self.since} to day {self.until} runs backwards")

    @property
    def span(self) -> tuple[int, int]:
        first = max(self.day or 1, self.since or 1)
        return int(first), int(min(self.day or MAX_DAY + 1, self.until or MAX_DAY + 1))

    @property
    def is_dated(self) -> bool:
        return any((self.day, self.since, self.until))

    @property
    def names(self) -> dict[str, str]:
        """The cue's action, object and person, by their keys in the schema."""
        names = {f"={paths.escape(n)}": n for n in (self.object, self.person) if n is not None}
        if self.action is not None:
            names[paths.escape(self.action)] = self.action
        return names

    def match(self, tree: Node) -> Detail | None:
        """The least certain detail of the best match, or None if the tree does not match."""
        if self.goal not in (None, tree.name):
            return None
        found = [list(self._on_traces(tree, (), ()))]
        if self.person is not None:
            found.append([slot for node in tree.walk() for slot in _holding(node, self.person)])
        if not all(found):
            return None
        return min((max(details, key=_certainty) for details in found), key=_certainty)

    def _on_traces(
        self, node: Node, actions: tuple[Node, ...], objects: tuple[Slot, ...]
    ) -> Iterator[Detail]:
        """For each trace that has both the action and the object, the less certain of the two."""
        actions += (node,) if self.action in (None, node.name) else ()
        objects += _holding(node, self.object)
        if actions and self.object is None:
            yield actions[0]
        elif actions and objects:
            pair: tuple[Detail, Detail] = (max(objects, key=_certainty), actions[0])
            yield min(pair, key=_certainty)
        else:
            for child in node.children:
                yield from self._on_traces(child, actions, objects)


def _holding(node: Node, obj: str | None) -> tuple[Slot, ...]:
    return tuple(slot for slot in node.slots.values() if slot.object == obj)


def _certainty(detail: Detail) -> tuple[float, bool]:
    return detail.confidence, detail.belief != SUPPOSED
