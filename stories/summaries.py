"""Sums up the events about a key, and generalises over repeats (Figure 2)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from memgraph.engine import Feeling
from memgraph.engine.episodes import HEARING
from memgraph.engine.paths import STEP_SEPARATOR
from memgraph.stories import times
from memgraph.stories.choosing import chosen, tellable
from memgraph.stories.events import Detail, Event, valence
from memgraph.stories.narration import go_on, tell_details, tell_event
from memgraph.stories.predicates import TOPIC
from memgraph.stories.reconstruction import Found
from memgraph.stories.speaker import Speaker


class Occasion(NamedTuple):
    event: Event
    detail: Detail


def summarise(speaker: Speaker, found: Sequence[Found], most: int = 3) -> None:
    themes = themes_of(speaker, found)
    if found and not themes:
        tell_event(speaker, found[0].event)
    untold = (theme for theme in themes if not speaker.has_said(theme[0].detail))
    for number, occasions in enumerate(islice(untold, most)):
        if _count(occasions) == 1 or occasions[0].event.reserved == HEARING:
            _tell_once(speaker, occasions[0], is_alone=len(themes) == 1)
        elif number == 0:
            _generalise(speaker, occasions)
        else:
            _add_repeats(speaker, occasions)


def themes_of(speaker: Speaker, found: Sequence[Found]) -> list[list[Occasion]]:
    """Group the occasions that would be told in the same words, such as each "Dex hit me".

    The most significant group comes first. Hearsay is left out of a group that has an occasion
    already, so what the agent saw itself is preferred.
    """
    themes: dict[tuple[str | None, str], list[Occasion]] = defaultdict(list)
    for event, focus in sorted(found, key=lambda one: one.event.reserved == HEARING):
        paths = {detail.path for detail in focus}
        for detail in (one for one in tellable(event) if one.path in paths):
            theme = themes[detail.subject, speaker.predicates.of(detail).text]
            if not (theme and event.reserved == HEARING):
                theme.append(Occasion(event, detail))
    ranked = [sorted(theme, key=lambda one: -one.detail.intensity) for theme in themes.values()]
    return sorted(ranked, key=_rank)


def _rank(theme: Sequence[Occasion]) -> tuple[float, bool, bool, int, int]:
    detail = theme[0].detail
    is_routine = all(one.detail.is_supposed for one in theme)
    return (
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


def _tell_once(speaker: Speaker, occasion: Occasion, *, is_alone: bool) -> None:
    event, detail = occasion
    details = [detail, *_sequel(speaker, occasion)] if is_alone else [detail]
    tell_details(speaker, event, details)


def _generalise(speaker: Speaker, occasions: Sequence[Occasion]) -> None:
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
    go_on(speaker, event, [replace(detail, feeling=None), *_sequel(speaker, (event, detail))])


def _add_repeats(speaker: Speaker, occasions: Sequence[Occasion]) -> None:
    clause, feelings = speaker.clause(*occasions[0], quote=False), _feelings(occasions)
    clause = speaker.fill("also_repeats", times=times.how_often(_count(occasions)), clause=clause)
    speaker.state(f"{speaker.felt(clause, feelings) if feelings else clause}.")


def _sequel(speaker: Speaker, occasion: tuple[Event, Detail]) -> list[Detail]:
    """What to tell after a detail: up to two steps if it is the goal, and else one that
    followed."""
    event, detail = occasion
    details = tellable(event) if event.reserved != HEARING else [detail]
    later = details[[one.path for one in details].index(detail.path) + 1 :]
    is_goal = detail.path == event.narrative.details[0].path
    later = [
        one for one in later if is_goal or not one.path.startswith(detail.path + STEP_SEPARATOR)
    ]
    return chosen(later, 2 if is_goal else 1, speaker.dice)


def _feelings(occasions: Sequence[Occasion]) -> list[Feeling]:
    return [one.detail.feeling for one in occasions if one.detail.feeling]
