"""Whom an agent likes, and the reasons that it can still give."""

from dataclasses import dataclass

from memgraph.engine import InputError, Memory
from memgraph.engine.access import read_current
from memgraph.engine.episodes import HEARING
from memgraph.stories.events import valence
from memgraph.stories.reconstruction import Found, Past
from memgraph.stories.speaker import Speaker
from memgraph.stories.summaries import summarise
from memgraph.stories.templates import Templates
from memgraph.support.english import unaccented
from memgraph.support.values import folded

_INDIFFERENCE = 0.5


@dataclass(frozen=True, slots=True)
class Relation:
    """How much the agent likes and respects a person, each from -10 to 10."""

    person: str
    like: float
    respect: float
    why: str
    """The reasons in the agent's words. It may have forgotten them, since relations never fade."""


def relations(
    memory: Memory, person: str | None = None, *, seed: int = 0, templates: Templates | None = None
) -> list[Relation]:
    """The agent's relations to everyone, or to one person. The least liked comes first.

    A person of whom it has no opinion gets a like and a respect of 0.
    """
    return read_current(memory, lambda agent: explained(Past(agent), person, seed, templates))


def explained(
    past: Past,
    person: str | None = None,
    seed: int = 0,
    templates: Templates | None = None,
    most: int | None = None,
) -> list[Relation]:
    """Relations with their reasons.

    `most` keeps only that many of the strongest likes and dislikes.
    """
    rows = past.agent.run("queries/relations", events=0)
    asked = [row for row in rows if person is None or folded(row["person"]) == folded(person)]
    if person is not None and not asked:
        if not person.strip():
            raise InputError("the person is empty; give a name, or none for everyone")
        plain = unaccented(folded(person))
        asked = [row for row in rows if unaccented(folded(row["person"])) == plain]
        if not asked:
            speaker = Speaker(past, seed=seed, templates=templates)
            speaker.say("no_opinion", person=speaker.nouns.object(person))
            return [Relation(person, 0.0, 0.0, speaker.story().text)]
    found = []
    for name, like, respect, _ in sorted(asked, key=lambda row: -abs(row["like"]))[:most]:
        why = _why(Speaker(past, seed=seed, templates=templates), past, name, like)
        found.append(Relation(name, like, respect, why))
    return sorted(found, key=lambda one: (one.like, one.person))


def _why(speaker: Speaker, past: Past, person: str, like: float) -> str:
    name = speaker.nouns.object(person)
    if abs(like) < _INDIFFERENCE:
        speaker.say("indifferent", person=name)
        return speaker.story().text
    speaker.say("likes" if like > 0 else "dislikes", person=name)
    if reasons := _reasons(past, person, like) or _rumours(past, person, like):
        summarise(speaker, reasons, most=2)
    else:
        speaker.say("no_reason")
    return speaker.story().text


def _reasons(past: Past, person: str, like: float) -> list[Found]:
    """What the person did, in the events that moved the relation this way."""
    reasons = []
    for event, focus in past.about(person):
        if any(one.person == person and one.like * like > 0 for one in event.evaluation):
            felt = [d for d in focus if d.feeling and d.feeling.towards == person]
            fitting = [d for d in focus if d.subject == person and valence([d]) * like > 0]
            reasons += [Found(event, fitting or felt)] if fitting or felt else []
    return reasons


def _rumours(past: Past, person: str, like: float) -> list[Found]:
    """What the person is said to have done, in the claims that moved the relation this way."""
    acts = {
        act for act, moved in past.agent.run("recall/rumours", person=person) if moved * like > 0
    }
    heard = (one for one in (past.about(person) if acts else ()) if one.event.reserved == HEARING)
    found = (
        Found(e, [d for d in focus if d.subject == person and d.action in acts])
        for e, focus in heard
    )
    return [one for one in found if one.focus]
