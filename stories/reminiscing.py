"""Memories about a key, as dated sentences for a language model's prompt and as data."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from heapq import merge
from itertools import islice
from typing import NamedTuple

from memgraph.engine import InputError, Memory, Record
from memgraph.engine.access import read_current, with_lock
from memgraph.engine.database import Agent
from memgraph.engine.episodes import BACKSTORY
from memgraph.engine.intake import Speech
from memgraph.engine.log import Matcher
from memgraph.engine.schema import SchemaBag
from memgraph.engine.texts import search as texts
from memgraph.lexicon.choosing import model_for
from memgraph.stories import times
from memgraph.stories.focus import is_whole_match
from memgraph.stories.reconstruction import Found, Past
from memgraph.stories.speaker import Speaker
from memgraph.stories.summaries import themes_of
from memgraph.stories.templates import Templates

_SPARE_TEXTS = 30
"""So many more are weighed than there is room for, since some will not come to mind or fit."""
_SHORT_LINE = 30
_WHOLE_MATCH, _PARTIAL_MATCH = 0.6, 0.25
"""The scores of an episode, on the scale of the texts' scores."""


@dataclass(frozen=True, slots=True)
class Reminiscence:
    text: str
    """For the kind `verbatim`, just as it was logged. Else in our words."""
    day: int
    """The last, if it stands for several."""
    score: float
    """How well it answers the key, about from 0 to 1."""
    kind: str
    """`verbatim`, `gist`, or `episode` for one that is told from an episode's tree."""
    sentence: str
    """One line for a prompt, with its date."""
    speaker: str | None = None
    location: str | None = None
    times: int = 1
    """For a gist, how many texts it stands for."""


class _Candidate(NamedTuple):
    memory: Reminiscence
    order: tuple[object, ...]
    """Within its day."""
    said: Callable[[], list[Record]] = list


@dataclass(frozen=True, slots=True)
class Reminiscences:
    text: str
    """Their sentences, one a line and in the order of time."""
    memories: tuple[Reminiscence, ...]
    """The best first."""


def search(
    memory: Memory,
    key: str,
    *,
    limit: int | None = 10,
    budget: int | None = None,
    aloud: bool = False,
    secrets: bool = False,
    near: Matcher | None = None,
    templates: Templates | None = None,
) -> Reminiscences:
    """The best memories about a key: texts, gists and episodes.

    Their sentences have `budget` characters at most, and none is cut short. Texts are found by
    their words, and with the extra `embeddings` by their meaning too, unless `near` is a matcher
    without that. What is recalled `aloud` is logged as said, which strengthens it. Secrets are
    withheld, unless `secrets` is true.
    """
    if not key.strip():
        raise InputError("the key is empty; give a person, a place, an action or some words")
    if budget is not None and budget < 1:
        raise InputError(f"the budget must be at least 1 character, not {budget}")
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    most, room = limit or sys.maxsize, budget or sys.maxsize
    speech = Speech()

    def work(agent: Agent, index: texts.Index, meaning: texts.Embedder | None) -> list[_Candidate]:
        weighed = min(most, room // _SHORT_LINE, len(index.entries)) + _SPARE_TEXTS
        entries = texts.search(agent, index, key, meaning, weighed)
        found = (
            _of_text(agent, one, score) for one, score in entries if secrets or not one.is_secret
        )
        told = _of_episodes(Past(agent, near, secrets=secrets), key, templates)
        best = merge(found, told, key=lambda one: -one.memory.score)
        chosen = list(islice(_fitting(best, room), most))
        speech.log(agent, [record for one in chosen if aloud for record in one.said()])
        return chosen

    read, write = partial(read_current, memory, speech=speech), partial(with_lock, memory)
    chosen = texts.with_index(model_for(near), work, read=read, write=write)
    in_order = sorted(chosen, key=lambda one: (one.memory.day, one.memory.kind, one.order))
    prompt = "\n".join(one.memory.sentence for one in in_order)
    return Reminiscences(prompt, tuple(one.memory for one in chosen))


def reminisce(
    memory: Memory,
    key: str,
    *,
    budget: int = 1000,
    secrets: bool = False,
    near: Matcher | None = None,
    templates: Templates | None = None,
) -> str:
    """Dated sentences about a key, one a line, for a language model's prompt.

    They are the best that fit into `budget` characters, in the order of time. `search` gives the
    same as data.
    """
    return search(
        memory, key, limit=None, budget=budget, secrets=secrets, near=near, templates=templates
    ).text


def _fitting(candidates: Iterable[_Candidate], budget: int) -> Iterator[_Candidate]:
    room = budget + len("\n")
    for candidate in candidates:
        if (length := len(candidate.memory.sentence)) < room:
            room -= length + len("\n")
            yield candidate


def _of_text(agent: Agent, entry: texts.Entry, score: float) -> _Candidate:
    where = f" ({entry.location})" if entry.location else ""
    if isinstance(entry, texts.Gist):
        date = times.exactly(agent, entry.first_day, entry.day)
        kind, sentence = "gist", f"{date}{where}, only the gist: {entry.text}"
    else:
        who = f", {entry.speaker} said" if entry.speaker else ""
        words = f'"{entry.text.strip()}"' if who else entry.text
        kind, sentence = (
            "verbatim",
            f"{times.exactly(agent, entry.day, entry.day)}{where}{who}: {words}",
        )
    memory = Reminiscence(
        text=entry.text,
        day=entry.day,
        score=round(score, 4),
        kind=kind,
        sentence=" ".join(sentence.split()),
        speaker=entry.speaker,
        location=entry.location,
        times=max(entry.times, 1),
    )
    if isinstance(entry, texts.Gist):
        return _Candidate(memory, (entry.topic,))
    return _Candidate(memory, (entry.clock, entry.number), partial(texts.as_said, agent, [entry]))


def _of_episodes(past: Past, key: str, templates: Templates | None) -> Iterator[_Candidate]:
    """The most significant first."""
    if not (SchemaBag(past.agent).episodes or past.agent.has_later_traces):
        return
    asked = past.key(key)
    for place, found in enumerate(past.about(key)):
        speaker, event = Speaker(past, templates=templates, key=key), found.event
        if text := _told(speaker, found):
            is_whole = is_whole_match(asked, event)
            days = (event.narrative.first_day, event.narrative.last_day)
            date = "Long ago" if event.reserved == BACKSTORY else times.exactly(past.agent, *days)
            sentence = f"{date}{'' if is_whole else ' (a partial match)'}: {text}"
            score = round((_WHOLE_MATCH if is_whole else _PARTIAL_MATCH) * 0.9**place, 4)
            memory = Reminiscence(
                text=text,
                day=days[1],
                score=score,
                kind="episode",
                sentence=sentence,
                speaker=None,
                location=event.narrative.location,
            )
            yield _Candidate(memory, (event.episodes, sentence), speaker.records)


def _told(speaker: Speaker, found: Found) -> str:
    event, themes = found.event, themes_of(speaker, [found])
    if not themes:
        return ""
    detail = themes[0][0].detail
    clause = speaker.hedged(speaker.clause(event, detail), event, detail)
    clause = speaker.felt(clause, [detail.feeling]) if detail.feeling else clause
    speaker.state(", ".join(filter(None, [speaker.place(event, [detail]), clause])) + ".")
    return speaker.story().text
