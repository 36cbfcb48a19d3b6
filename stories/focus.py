"""What a key matches in an event, which a story about that key must say."""

from dataclasses import replace

from memgraph.engine import paths
from memgraph.engine.episodes import group_of
from memgraph.stories.events import Detail, Event
from memgraph.stories.keys import Key


def relevances(key: Key, event: Event) -> list[float]:
    """How well each detail matches. In an episode with one place, each detail is at that place."""
    place = [where] if (where := only_place(event)) else []
    return [
        key.relevance([*names_in(detail), *place], [*_above(detail), *_slot_names(detail)])
        for detail in event.narrative.details
    ]


def is_whole_match(key: Key, event: Event) -> bool:
    """Whether the event has every word of the key."""
    names = [
        name
        for detail in event.narrative.details
        for name in (*names_in(detail), *_above(detail), *_slot_names(detail))
    ]
    return not key.missing_from(names)


def as_asked(key: Key, detail: Detail) -> Detail:
    """A detail with the slots that the key matches, and in the words that it matches."""
    asked = frozenset(slot for slot, name in detail.slots.items() if key.relevance([name]))
    is_reworded = key.relevance([detail.wording or ""]) < key.relevance([detail.action])
    return replace(detail, asked=asked, wording=None if is_reworded else detail.wording)


def only_place(event: Event) -> str | None:
    """Where all of an episode happened, unless its details name different places."""
    for slot in ("location", "place"):
        if places := {d.slots[slot] for d in event.narrative.details if slot in d.slots}:
            is_everywhere = slot == "location" or all(
                "room" in d.slots or set(d.slots) <= {"place", "object"}
                for d in event.narrative.details
                if slot in d.slots
            )
            return places.pop() if len(places) == 1 and is_everywhere else None
    return event.narrative.location


def names_in(detail: Detail) -> list[str]:
    roles = [detail.subject, detail.action, detail.wording, detail.target, *detail.slots.values()]
    return list(filter(None, roles))


def _slot_names(detail: Detail) -> list[str]:
    return [slot for slot, name in detail.slots.items() if not group_of(slot, name)]


def _above(detail: Detail) -> list[str]:
    return [paths.read_step_label(label)[0] for label in detail.path.split(paths.STEP_SEPARATOR)]
