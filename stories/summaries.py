"""Sums up the events about a key, and generalises over repeats (Figure 2)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from memgraph.engine import Feeling
from memgraph.engine.episodes import HEARING, group_of, is_scene
from memgraph.engine.paths import STEP_SEPARATOR
from memgraph.stories import times
from memgraph.stories.choosing import chosen, clearest, is_internal, tellable
from memgraph.stories.events import Detail, Event, valence
from memgraph.stories.focus import as_asked, names_in
from memgraph.stories.keys import Key
from memgraph.stories.learning import LearnedFeeling
from memgraph.stories.narration import adding_to, go_on, is_bare, is_whole, tell_details, tell_event
from memgraph.stories.reconstruction import Found
from memgraph.stories.speaker import Gist, Speaker
from memgraph.stories.templates import TOPIC


class Occasion(NamedTuple):
    event: Event
    detail: Detail

    @property
    def is_hearsay(self) -> bool:
        return self.event.reserved == HEARING or bool(self.detail.teller)


def summarise(
    speaker: Speaker, found: Sequence[Found], most: int = 3, *, goes_on: bool = True
) -> None:
    """If it `goes_on`, it also tells a little of what followed."""
    themes = themes_of(speaker, found)
    if found and not themes and speaker.room(1):
        tell_event(speaker, found[0].event)
    untold = [theme for theme in themes if not speaker.has_said(*theme[0])]
    whole = [theme for theme in untold if is_whole(speaker, theme[0].detail)]
    told = (whole or untold)[: speaker.room(most)]
    once = [t[0] for t in told if _count(t) == 1 or t[0].is_hearsay]
    repeats = [theme for theme in told if theme[0] not in once]
    if leads_with_repeats := bool(told) and told[0] in repeats:
        _generalise(speaker, repeats.pop(0), goes_on * (speaker.room(len(told) + 2) - len(told)))
    else:
        _tell_in_order(speaker, once, has_sequel=goes_on and len(themes) == 1)
    for occasions in repeats:
        if not speaker.has_said(*occasions[0]) and speaker.room(1):
            _add_repeats(speaker, occasions)
    if leads_with_repeats:
        _tell_in_order(speaker, once, has_sequel=False)


def _tell_in_order(speaker: Speaker, occasions: list[Occasion], *, has_sequel: bool) -> None:
    """In the order of time, as the agent believes it."""

    def time(one: Occasion) -> tuple[object, ...]:
        paths = [detail.path for detail in one.event.narrative.details]
        day = 0 if one.event.when else speaker.day_of(one.event)
        return day, one.event.key, paths.index(one.detail.path)

    for _, own in groupby(sorted(occasions, key=time), key=lambda one: id(one.event)):
        left = [one for one in own if not speaker.has_said(*one)][: speaker.room(len(occasions))]
        if left:
            sequel = _sequel(speaker, left[0], speaker.room(3) - 1) if has_sequel else []
            tell_details(speaker, left[0].event, [*(one.detail for one in left), *sequel])


def in_one_sentence(speaker: Speaker, event: Event, detail: Detail) -> str:
    """With its place and its feeling, and without its time."""
    clause = speaker.hedged(speaker.clause(event, detail), event, detail)
    clause = speaker.felt(clause, [detail.feeling]) if detail.feeling else clause
    speaker.state(", ".join(filter(None, [speaker.place(event, [detail]), clause])) + ".")
    return speaker.story().text


def complete(speaker: Speaker, found: Sequence[Found], key: Key) -> None:
    """Tell whatever else it takes for each matched word of the key to be said."""
    for event, _ in found[:1]:
        details = [as_asked(key, detail) for detail in event.narrative.details]
        for detail in _speakable(event, details, details):
            missing = key.missing_from(speaker.names_said)
            if missing - key.missing_from([*speaker.names_said, *names_in(detail)]):
                tell_details(speaker, event, [detail])


def themes_of(speaker: Speaker, found: Sequence[Found]) -> list[list[Occasion]]:
    """Group the occasions that would be told in the same words, such as each "Dex hit me".

    The most significant group comes first. Hearsay is left out of a group that has an occasion
    already. So what the agent saw itself is preferred, and an event that tellers have put on
    several days counts once. Of what it has felt, it counts only the times that it recalls feeling.
    """
    occasions: list[Occasion] = []
    for event, focus in found:
        wordings = {detail.path: detail.wording for detail in tellable(event)}
        usual = [
            replace(detail, wording=detail.wording or _joined_name(detail, wordings[detail.path]))
            for detail in focus
            if detail.path in wordings
        ]
        occasions += (Occasion(event, detail) for detail in _speakable(event, focus, usual))
    themes: dict[Gist, list[Occasion]] = defaultdict(list)
    for one in sorted(occasions, key=lambda one: (one.is_hearsay, one.event.reserved == HEARING)):
        theme = themes[speaker.gist(*one)]
        if not (theme and one.is_hearsay):
            theme.append(one)
    felt = ([one for one in theme if _feelings([one])] or theme for theme in themes.values())
    ranked = [sorted(theme, key=lambda one: -one.detail.intensity) for theme in felt]
    return sorted(ranked, key=_rank)


def _joined_name(detail: Detail, wording: str | None) -> str | None:
    """The wording that `tellable` made for a step, such as `travel_by_bus`."""
    return wording if wording and wording.endswith(f"_{detail.action}") else None


def _speakable(event: Event, focus: Sequence[Detail], best: Sequence[Detail]) -> list[Detail]:
    """The `best` of the details that match, or else any that can be put into words.

    A scene's root cannot. Who or what was around in it is said with an action of the scene.
    """
    root = event.narrative.details[0] if is_scene(event.reserved) else None
    details = [d for d in best or focus if d != root and not is_internal(d)]
    asked = next((detail.asked for detail in focus if detail == root), frozenset())
    around = {slot: root.slots[slot] for slot in asked - {"location"}} if root else {}
    if not root or not around:
        return details
    recalled = {slot: root.recalled[slot] for slot in around.keys() & root.recalled.keys()}
    acts = {name for detail in details for name in names_in(detail)}
    if acts >= set(around.values()):
        return details
    details = details or sorted(tellable(event), key=lambda d: -d.intensity)[:1]
    if not details:
        return []
    first, *rest = details
    slots, recalled = {**first.slots, **around}, {**first.recalled, **recalled}
    return [replace(first, slots=slots, recalled=recalled, asked=first.asked | set(around)), *rest]


def _rank(theme: Sequence[Occasion]) -> tuple[bool, float, bool, bool, int, int]:
    detail = theme[0].detail
    is_routine = all(one.detail.is_supposed for one in theme)
    is_of_a_bystander = any(group_of(slot, detail.slots.get(slot, "")) for slot in detail.asked)
    return (
        is_of_a_bystander,
        -detail.intensity,
        TOPIC in detail.slots,
        is_routine,
        detail.path.count(STEP_SEPARATOR),
        -_count(theme),
    )


def _count(occasions: Sequence[Occasion]) -> int:
    """How often it happened. A merged episode counts once for each member that had the detail."""
    episodes = {
        () if event.reserved == HEARING else event.key: detail.confidence * len(event.episodes)
        for event, detail in occasions
    }
    return sum(max(1, round(times)) for times in episodes.values())


def _generalise(speaker: Speaker, occasions: Sequence[Occasion], spare: int) -> None:
    feelings, often = _feelings(occasions), times.how_often(_count(occasions))
    event, detail = occasions[0] if feelings else max(occasions, key=lambda o: o.event.key)
    speaker.change_subject()
    clause = speaker.clause(event, detail, quote=False)
    if feelings:
        speaker.say("repeats_felt", times=often, clause=clause, feeling=speaker.feeling(feelings))
    else:
        speaker.say("repeats", times=often, clause=clause)
    which = "latest" if not feelings else "worst" if valence([detail]) < 0 else "best"
    if setting := speaker.setting(event, [detail]):
        speaker.say(which, setting=setting)
    sequel = _sequel(speaker, Occasion(event, detail), spare)
    go_on(speaker, event, [replace(detail, feeling=None), *sequel])


def _add_repeats(speaker: Speaker, occasions: Sequence[Occasion]) -> None:
    clause, feelings = speaker.clause(*occasions[0], quote=False), _feelings(occasions)
    often = times.how_often(_count(occasions))
    if any(mark in clause for mark in ',:"'):
        clause = f"{often}, {clause}"
    else:
        clause = speaker.fill("also_repeats", times=often, clause=clause)
    speaker.state(f"{speaker.felt(clause, feelings) if feelings else clause}.")


def _sequel(speaker: Speaker, occasion: Occasion, spare: int) -> list[Detail]:
    """What to tell after a detail: up to two steps if it is the goal, and else one that
    followed."""
    event, detail = occasion
    if event.reserved == HEARING:
        return []
    order = {one.path: number for number, one in enumerate(event.narrative.details)}
    later = [one for one in tellable(event) if order[one.path] > order[detail.path]]
    if event.is_goal(detail):
        later = adding_to(speaker, detail, later)
    else:
        later = [one for one in later if not one.path.startswith(detail.path + STEP_SEPARATOR)]
    later = [one for one in later if one.feeling or not is_bare(speaker, one)]
    most = 2 if event.is_goal(detail) else 1
    return chosen(
        clearest(later), min(most, spare) if speaker.length is None else spare, speaker.dice
    )


def _feelings(occasions: Sequence[Occasion]) -> list[Feeling]:
    felt = (one.detail.feeling for one in occasions)
    return [one for one in felt if one and not isinstance(one, LearnedFeeling)]
