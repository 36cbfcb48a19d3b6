"""Tells an event, or the events of a day (§2.2.1)."""

from collections.abc import Sequence

from memgraph.engine.constants import CUT_SHORT
from memgraph.engine.episodes import HEARING, is_scene
from memgraph.lexicon.stems import stems_of
from memgraph.stories.choosing import chosen, tellable
from memgraph.stories.events import ABSTRACT_SIZE, Detail, Event
from memgraph.stories.reconstruction import rank
from memgraph.stories.speaker import Speaker

_PEOPLE_NAMED = 3
_LIGHT = {"do", "have", "take"}


def tell_event(speaker: Speaker, event: Event) -> None:
    most = ABSTRACT_SIZE if event.significance else speaker.dice.randint(2, ABSTRACT_SIZE)
    details = _worth_telling(speaker, event, most)
    speaker.say(
        "opening", setting=speaker.setting(event, details), clause=_lead(speaker, event, details)
    )
    go_on(speaker, event, details)
    _name_bystanders(speaker, event, details)


def tell_day(speaker: Speaker, events: Sequence[Event], day: int) -> None:
    """Tell the most significant of a day's events, which come and are told in the order of time."""
    is_eventful = any(event.significance for event in events)
    events = [event for event in events if not (is_eventful and _is_dull(event))]
    best = list({event.goal: event for event in sorted(events, key=rank)[::-1]}.values())
    best = sorted(best, key=rank)[: speaker.dice.choice((3, 4))]
    for number, event in enumerate(event for event in events if event in best):
        most = ABSTRACT_SIZE if event.significance else 2 if event == best[0] else 1
        details = _worth_telling(speaker, event, most)
        lead = _lead(speaker, event, details)
        if number == 0:
            speaker.say("opening", setting=speaker.setting(event, details, day), clause=lead)
        else:
            place = speaker.place(event, details)
            speaker.say("later", clause=f"{place}, {lead}" if place and details else lead)
        go_on(speaker, event, details)


def tell_details(speaker: Speaker, event: Event, details: Sequence[Detail]) -> None:
    """Turn to another event, and tell these of its details."""
    clause = _with_feeling(speaker, speaker.clause(event, details[0]), details[0], details)
    speaker.set_scene(event, details, clause)
    go_on(speaker, event, details)


def go_on(speaker: Speaker, event: Event, details: Sequence[Detail]) -> None:
    """Tell the details after the first, which the caller has told.

    If the first was the goal, the next is a part of it and gets no "then": "I had breakfast. I
    prepared cereal."
    """
    is_part = bool(details) and _is_goal(event, details[0])
    left = list(details[1:])
    while left:
        first = detail = left.pop(0)
        clause = speaker.clause(event, detail)
        if left and _run_together(speaker, event, detail, left[0]):
            detail = left.pop(0)
            clause = _joined(clause, speaker.clause(event, detail, bare=True))
        clause = _with_feeling(speaker, clause, detail, details)
        if not is_part:
            speaker.say("next", clause=clause)
        elif first.is_supposed:
            speaker.say("unsure", clause=clause)
        else:
            speaker.state(f"{clause}.")
        is_part = False


def _joined(clause: str, predicate: str) -> str:
    """Join "I made tea" and "drank tea" into "I made and drank tea"."""
    shared = predicate.partition(" ")[2]
    is_shared = clause.split(" ", 2)[2:] == [shared] and "[" not in shared
    return f"{clause.removesuffix(f' {shared}') if is_shared else clause} and {predicate}"


def _run_together(speaker: Speaker, event: Event, one: Detail, other: Detail) -> bool:
    is_short = " and " not in speaker.predicates.of(one).text and "words" not in one.slots
    is_told = event.reserved == HEARING or one.teller or other.teller
    return one.subject == other.subject and is_short and not one.feeling and not is_told


def _with_feeling(speaker: Speaker, clause: str, detail: Detail, told: Sequence[Detail]) -> str:
    """Add the detail's feeling to its clause, if it is the strongest of those that are told."""
    if detail.feeling and detail is max(told, key=lambda one: one.intensity):
        return speaker.felt(clause, [detail.feeling])
    return clause


def _worth_telling(speaker: Speaker, event: Event, most: int) -> list[Detail]:
    """The goal, if there is one, and some details."""
    details = tellable(event)
    goal = [detail for detail in details[:1] if _is_goal(event, detail)]
    if not goal:
        return chosen(details, most, speaker.dice)
    gist = _gist(goal[0])
    picked = chosen([d for d in details[1:] if d.feeling or _gist(d) - gist], most, speaker.dice)
    is_vague = speaker.predicates.phrase(event.goal).verb == "spend"
    is_implied = picked and (is_vague or (picked[0].wording and _gist(picked[0]) > gist))
    return picked if is_implied and not (goal[0].feeling or _fell_short(event)) else goal + picked


def _gist(detail: Detail) -> frozenset[str]:
    """The stems of a detail's words, by which "I took a shower" is seen to repeat "I showered"."""
    names = [detail.wording or detail.action, detail.target or "", *detail.slots.values()]
    return stems_of(" ".join(names)) - _LIGHT


def _fell_short(event: Event) -> bool:
    return event.outcome in CUT_SHORT


def _lead(speaker: Speaker, event: Event, details: Sequence[Detail]) -> str:
    if not details:
        return "I was there" if event.narrative.location else "something happened"
    first = details[0]
    clause = speaker.clause(event, first)
    if _is_goal(event, first) and event.outcome and _fell_short(event):
        action = speaker.predicates.of(first, is_past=False).text
        clause = speaker.fill(event.outcome, action=action)
    elif _is_routine(event) and _is_goal(event, first):
        clause = speaker.fill("usual", clause=clause)
    return _with_feeling(speaker, clause, first, details)


def _name_bystanders(speaker: Speaker, event: Event, told: Sequence[Detail]) -> None:
    named = {name for d in told for name in (d.subject, d.target, *d.slots.values())}
    others = [speaker.nouns.object(name) for name in event.narrative.people if name not in named]
    if others and is_scene(event.reserved):
        *first, last = others if len(others) <= _PEOPLE_NAMED else [*others[:2], "some others"]
        people = f"{', '.join(first)} and {last}" if first else last
        speaker.say("there_too", people=people, was="were" if first or last == "you" else "was")


def _is_goal(event: Event, detail: Detail) -> bool:
    return event.reserved != HEARING and detail.path == event.narrative.details[0].path


def _is_dull(event: Event) -> bool:
    is_bare = len(event.narrative.details) == 1 and event.reserved != HEARING
    return (is_bare or _is_routine(event)) and not (event.significance or _fell_short(event))


def _is_routine(event: Event) -> bool:
    root, *below = event.narrative.details
    return bool(below) and not root.feeling and all(d.is_supposed for d in below)
