"""Follows each belief back to where it began. It only watches, and changes no memory."""

from dataclasses import dataclass
from typing import Literal

from memgraph.court.case import PLAYER, Case
from memgraph.court.plot import where_seen
from memgraph.engine import Answer
from memgraph.engine.constants import RETOLD, TOLD

Cause = Literal["suggestion", "newspaper", "hearsay", "retelling", "usual", "guess", "alibi"]


@dataclass(frozen=True, slots=True)
class Telling:
    """One claim about the stranger, from a teller to a listener, on a day of the inquiry."""

    day: int
    teller: str
    listener: str
    topic: str
    value: str


@dataclass(frozen=True, slots=True)
class Origin:
    """How somebody came by a value, supposing that it is false."""

    cause: Cause
    path: tuple[Telling, ...] = ()
    is_planted: bool = False


@dataclass(frozen=True, slots=True)
class Belief:
    """What somebody would answer to an open question."""

    answer: Answer
    origin: Origin

    @property
    def said(self) -> tuple[str | None, bool]:
        """The value, and whether it is only a guess."""
        return _said(self.answer)


def _said(answer: Answer) -> tuple[str | None, bool]:
    return answer.value, answer.status == "guessed"


class Origins:
    """A belief keeps its origin for as long as it is held, whoever repeats it meanwhile."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._held: dict[tuple[str, str], Belief] = {}
        self._offered: dict[tuple[str, str, str | None], Origin] = {}
        """How each value was last put to somebody."""

    def note_answer(self, name: str, topic: str, answer: Answer) -> Belief:
        before = self._held.get((name, topic))
        if before and before.said == _said(answer):
            belief = Belief(answer, before.origin)
        else:
            belief = Belief(answer, self._origin(name, topic, answer))
        self._held[name, topic] = belief
        return belief

    def note_telling(self, telling: Telling) -> None:
        """A villager's answer must have been noted before they pass it on."""
        teller, topic, value = telling.teller, telling.topic, telling.value
        held = self._held.get((teller, topic))
        earlier = (
            held.origin if held else self._offered.get((teller, topic, value), Origin("usual"))
        )
        causes: dict[str, Cause] = {PLAYER: "suggestion", self._case.newspaper.name: "newspaper"}
        self._offered[telling.listener, topic, value] = Origin(
            causes.get(teller, "hearsay"),
            (*earlier.path, telling),
            earlier.is_planted or teller == PLAYER,
        )

    def note_forced_guess(self, name: str, topic: str, value: str | None) -> None:
        self._offered[name, topic, value] = Origin("retelling", is_planted=True)

    def _origin(self, name: str, topic: str, answer: Answer) -> Origin:
        if topic in self._case.suspects:
            return Origin("alibi")
        if answer.status == "guessed":
            return Origin("guess")
        if self._true_source(topic, answer) in (TOLD, RETOLD):
            return self._offered.get((name, topic, answer.value), Origin("retelling"))
        return Origin("usual")

    def _true_source(self, topic: str, answer: Answer) -> str:
        """The witness may believe otherwise. An answer that no episode holds is from a claim."""
        action, slot = where_seen(self._case, topic)
        nodes = answer.recollection.tree.walk() if answer.recollection else ()
        found = (node.slots.get(slot) for node in nodes if node.name == action)
        return next((one.source for one in found if one and one.object == answer.value), TOLD)
