"""How sure a clause sounds. It goes by what the agent knows of its memory, never by `source`."""

from collections.abc import Callable, Iterable

from memgraph.engine import Slot
from memgraph.engine.constants import TOLD
from memgraph.stories.events import Detail

SURE, FAINT = 2 / 3, 1 / 3
"""Below the first confidence a detail is hedged. Below the second it is doubted.

Confidence is a share of the support, so what barely comes to mind already has a half. Only what is
supplied by the schema, or has a close rival, has less.
"""
FRESH_DAYS = 1


def confidence_in(detail: Detail, slots: Iterable[str] = ()) -> float:
    """That of the least certain part of a clause: its action, its subject or one of `slots`."""
    said = (detail.recalled[slot] for slot in ("subject", *slots) if slot in detail.recalled)
    return min([detail.confidence, *(slot.confidence for slot in said)])


def told_parts(detail: Detail, slots: Iterable[str]) -> list[Slot]:
    """The subject and slots that the agent believes it was told, of an action that it lived."""
    said = (detail.recalled[slot] for slot in ("subject", *slots) if slot in detail.recalled)
    return [] if detail.belief == TOLD else [slot for slot in said if slot.belief == TOLD]


def hedge(confidence: float, age: int, is_habit: Callable[[], bool]) -> str | None:
    """The template that a clause needs. A habit that is not clearly recalled is only supposed.

    What was so recent as yesterday is said with less doubt, and with none if it is a habit.
    """
    if confidence >= SURE:
        return None
    if age <= FRESH_DAYS:
        return "unsure" if confidence < FAINT and not is_habit() else None
    return "doubtful" if confidence < FAINT else "supposed" if is_habit() else "unsure"
