"""Chooses the details of an event that are worth telling."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from memgraph.engine.episodes import HEARING, is_scene
from memgraph.engine.paths import STEP_SEPARATOR
from memgraph.loaders.fatima import PROPERTY_CHANGED
from memgraph.stories import words
from memgraph.stories.events import ABSTRACT_SIZE, Detail, Event
from memgraph.stories.hedging import FAINT, SURE, confidence_in
from memgraph.stories.verbs import verb_phrase


def tellable(event: Event) -> list[Detail]:
    """The details of an event that can be put into a sentence.

    That leaves out the root of a scene, a planner's internal steps such as `__top`, and a step that
    only names a choice, as `breakfast-00a` does under `breakfast`.
    """
    details = {detail.path: detail for detail in event.narrative.details}
    if event.reserved == HEARING:
        return list(details.values())
    children = defaultdict(list)
    for path, detail in details.items():
        children[_parent(path)].append(detail)
    told = []
    for path, detail in details.items():
        above = details.get(_parent(path))
        if is_internal(detail) and above:
            continue
        if above and _goes_on(above, detail):
            told.append(replace(detail, wording=f"{above.action}_{detail.action}"))
        elif (
            _says_something(detail, above, children[path])
            if above
            else not is_scene(event.reserved)
        ):
            told.append(detail)
    return told


def chosen(details: Sequence[Detail], most: int, dice: Random) -> list[Detail]:
    """Up to `most` details, in the order of time. The strongest feelings win, then the best scores.

    A detail that is uncertain, or whose subject is forgotten, is taken only if there is
    little else to tell.
    """
    picked: list[Detail] = []
    for detail in sorted(details, key=_rank):
        is_uncertain = confidence_in(detail) < SURE or detail.subject is None
        names_nobody = detail.subject is None and detail.target is None
        has_room = len(picked) < (1 if names_nobody else min(most, 2) if is_uncertain else most + 1)
        if has_room and not any(_overlap(detail, other) for other in picked):
            picked.append(detail)
    if len(picked) > most:
        spare = [detail for detail in picked[1:] if not detail.feeling] if most else []
        picked.remove(dice.choice(spare or picked[-1:]))
    return [detail for detail in details if detail in picked]


def clearest(details: Sequence[Detail]) -> list[Detail]:
    """Leave out what is too faint to offer unasked, unless it was felt."""
    return [d for d in details if d.feeling or confidence_in(d, _own_slots(d)) >= FAINT]


def is_internal(detail: Detail) -> bool:
    return detail.action == PROPERTY_CHANGED or detail.action.startswith("_")


def _goes_on(above: Detail, detail: Detail) -> bool:
    """Whether a step's name ends that of its parent, as `by_bus` does `travel`."""
    is_linked = words.read(detail.action)[0] in words.PREPOSITIONS
    return is_linked and not verb_phrase(above.action).is_literal and not is_scene(above.action)


def _says_something(detail: Detail, above: Detail, below: Sequence[Detail]) -> bool:
    own, theirs = (words.in_lower_case(one.action) for one in (detail, above))
    is_bare = len(own) == 1 and not (detail.slots or detail.target)
    is_a_choice = own[-len(theirs) :] == theirs and bool(below)
    phrase = verb_phrase(detail.action)
    is_said_better = len(below) == 1 or (
        len(below) <= ABSTRACT_SIZE and any(d.slots for d in below)
    )
    is_vague = (is_bare and is_said_better) or (phrase.is_makeshift and bool(below))
    return bool(detail.feeling) or not (is_a_choice or is_vague)


def _rank(detail: Detail) -> tuple[float, bool, float, int]:
    depth = detail.path.count(STEP_SEPARATOR)
    return -detail.intensity, detail.is_supposed, -detail.score, depth


def _overlap(one: Detail, other: Detail) -> bool:
    """Whether telling `one` would repeat `other`.

    It would if it has no feeling of its own, and either says the same or lies above or below the
    other in the tree, as `travel` and `bus` do.
    """
    paths = sorted((one.path, other.path))
    is_part = paths[1].startswith(paths[0] + STEP_SEPARATOR)
    alike = [(d.subject, d.action, d.target, d.slots.get("object"), _text(d)) for d in (one, other)]
    return not one.feeling and (is_part or alike[0] == alike[1])


def _own_slots(detail: Detail) -> list[str]:
    """Its slots, but for those of its setting."""
    return [slot for slot in detail.recalled if slot != "location" and ":" not in slot]


def _text(detail: Detail) -> list[str | None]:
    return [detail.slots.get(slot) for slot in ("item", "text", "words")]


def _parent(path: str) -> str:
    return path.rpartition(STEP_SEPARATOR)[0]
