"""How sure a clause sounds. It goes by what the agent knows of its memory, never by `source`."""

from collections.abc import Iterable

from memgraph.engine import Slot
from memgraph.stories.events import Detail, Event

SURE, FAINT = 0.5, 0.25
"""Below the first confidence a detail is hedged. Below the second it is doubted."""


def confidence_in(detail: Detail, slots: Iterable[str] = ()) -> float:
    """That of the least certain part of a clause: its action, its subject or one of `slots`."""
    said = (detail.recalled[slot] for slot in ("subject", *slots) if slot in detail.recalled)
    return min([detail.confidence, *(slot.confidence for slot in said)])


def told_parts(detail: Detail, slots: Iterable[str]) -> list[Slot]:
    """The subject and slots that the agent believes it was told, of an action that it lived."""
    said = (detail.recalled[slot] for slot in ("subject", *slots) if slot in detail.recalled)
    return [] if detail.teller else [slot for slot in said if slot.teller]


def hedge(confidence: float, event: Event, today: int) -> str | None:
    """The template that a clause needs. What was so recent as yesterday is said with less doubt."""
    is_recent = today - event.narrative.first_day <= 1
    if confidence < FAINT:
        return "unsure" if is_recent else "doubtful"
    return "unsure" if confidence < SURE and not is_recent else None
