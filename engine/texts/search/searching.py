"""What comes to mind for a key: by its words and its meaning together, weighted by strength."""

from collections.abc import Iterable, Iterator

import numpy as np

from memgraph.engine import rules
from memgraph.engine.constants import LATE_EVENING
from memgraph.engine.database import Agent
from memgraph.engine.log import Record, as_about
from memgraph.engine.strength import log_strength, noise
from memgraph.engine.texts.search.embedding import Embedder
from memgraph.engine.texts.search.entries import Entry, Gist, Verbatim
from memgraph.engine.texts.search.index import Index, Scores
from memgraph.support.english import stems_in

_LEAST_COSINE = 0.15
"""An entry that has none of the key's words needs this much."""
_BY_WORDS = 0.4
"""The share of an entry's relevance that its words give, beside its meaning."""
_BY_NEIGHBOURS = 0.3
"""An answer often lacks the words of its question, so a turn gains from those around it."""
_BY_STRENGTH = 0.25
"""The share of its relevance that the faintest text loses."""
_USUAL_GIST, _OTHER_GIST = 1.1, 0.7


def search(
    agent: Agent, index: Index, key: str, meaning: Embedder | None, most: int
) -> Iterator[tuple[Entry, float]]:
    """Of the `most` relevant entries those that come to mind, each with its score, the best first.

    A text that does not come to mind leaves its gist in its place.
    """
    if not index.entries:
        return
    relevance = _relevance(index, key, meaning)
    strengths = np.array(index.log_strengths)
    scores = relevance * (1 - _BY_STRENGTH / (1 + np.exp(np.minimum(strengths, 20))))
    least = np.partition(scores, -most)[-most] if len(scores) > most else 0
    chosen = np.flatnonzero((scores >= least) & (scores > 0))[::-1]  # Of equals, the latest.
    best = chosen[np.argsort(-scores[chosen], kind="stable")][:most].tolist()
    top = float(relevance[best].max(initial=0))
    found: dict[object, tuple[Entry, float]] = {}
    for number in best:
        entry, score = index.entries[number], float(scores[number])
        match = float(relevance[number]) / top
        if isinstance(entry, Verbatim) and in_mind(agent, entry, match):
            found[entry] = entry, score
        elif gist := index.gists.get(entry.topic or ""):
            is_usual = gist is entry and gist.times > 2
            own = (gist, score * (_USUAL_GIST if is_usual else _OTHER_GIST))
            found[gist.topic] = max(own, found.get(gist.topic, own), key=lambda one: one[1])
    yield from _without_echoes(agent, sorted(found.values(), key=lambda one: -one[1]))


def in_mind(agent: Agent, text: Verbatim, match: float = 0) -> bool:
    """By the rule of docs/model.md. The best match gets the whole cue. Today's always come."""
    parameters = agent.parameters
    luck = noise(f"text/{text.speaker}/{text.text}", "", 0, parameters)
    lead = log_strength(text.traces, agent.present, parameters) + luck
    return text.day == agent.present or lead + parameters.cue_bonus * match > 0


def as_said(agent: Agent, texts: Iterable[Verbatim]) -> list[Record]:
    """The lines that log these as recalled aloud."""
    return [
        Record.of(
            text=one.text,
            speaker=one.speaker,
            location=one.location,
            salience=one.salience or None,
            secret=one.is_secret,
            kind="said",
            about=as_about(one.day, agent.start),
            day=agent.present + LATE_EVENING,
            agent=agent.name,
        )
        for one in texts
    ]


def _relevance(index: Index, key: str, meaning: Embedder | None) -> Scores:
    """Words alone decide for a key, or an entry, that the model cannot read."""
    own = index.by_words(key)
    if meaning and not any(map(str.isalpha, "".join(meaning.unread(key)))):
        cosines = index.vectors[: len(own)] @ meaning.vector(key)
        mixed = _BY_WORDS * own + (1 - _BY_WORDS) * np.maximum(cosines, 0)
        mixed = np.where((own > 0) | (cosines >= _LEAST_COSINE), mixed, 0)
        own = np.where(cosines == 0, own, mixed)  # Only a vector of zeros gives just 0.
    before = np.array(index.before)
    turns = np.flatnonzero(before >= 0)
    around = np.zeros_like(own)
    around[before[turns]] = own[turns]
    around[turns] = np.maximum(around[turns], own[before[turns]])
    return (own + _BY_NEIGHBOURS * np.maximum(around - own / 2, 0)).astype(np.float32)


def _without_echoes(
    agent: Agent, found: list[tuple[Entry, float]]
) -> Iterator[tuple[Entry, float]]:
    """A routine's first texts were new, and stay stored. They would only repeat its gist."""
    usual = {one.topic: one for one, _ in found if isinstance(one, Gist) and one.times > 2}
    parameters = agent.parameters
    for entry, score in found:
        gist = usual.get(entry.topic or "") if parameters.forgetting else None
        if not (
            gist
            and isinstance(entry, Verbatim)
            and entry.day < agent.present - 1 - parameters.grace_days
            and rules.routine(entry.salience, parameters)
            and set(stems_in(entry.text)) <= set(stems_in(gist.searched))
        ):
            yield entry, score
