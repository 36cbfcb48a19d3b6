"""Gives an index its vectors. They are made at the first search, and left in the graph."""

import logging
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.util import find_spec
from typing import Protocol, TypeVar

import numpy as np

from memgraph.engine import MemgraphError, Memory
from memgraph.engine.access import read_current, with_lock
from memgraph.engine.database import Agent, next_stamp
from memgraph.engine.log import Matcher
from memgraph.lexicon import Meaning
from memgraph.lexicon.mixing import AnyOf
from memgraph.support.batches import batches
from memgraph.texts.entries import Entry
from memgraph.texts.index import Index, Scores

T = TypeVar("T")
_MOST_UNDER_LOCK = 32
"""More texts than this are embedded while the agent is not locked, and are saved."""
_SAVED_AT_ONCE = 1000
_log = logging.getLogger(__name__)


class Reader(Protocol):
    """Runs some work on an agent in one transaction, as `read_current` does."""

    def __call__(self, memory: Memory, work: Callable[[Agent], T], /) -> T: ...


def meaning_for(near: Matcher | None) -> Callable[[], Meaning | None]:
    """The model within a matcher. Without a matcher it is the usual one, if that can be had."""
    if near is None:
        return _usual_meaning
    matchers = near.matchers if isinstance(near, AnyOf) else [near]
    return lambda: next((one for one in matchers if isinstance(one, Meaning)), None)


def with_index(
    memory: Memory,
    model: Callable[[], Meaning | None],
    work: Callable[[Agent, Index, Meaning | None], T],
    *,
    read: Reader = read_current,
) -> T:
    """Read an agent with its index. The model is only loaded for an agent that has texts.

    `read` opens the agent. It can be called more than once, and `work` runs in its last call.
    """

    def attempt(agent: Agent, most: float) -> tuple[T] | list[Entry]:
        index = Index.of(agent)
        meaning = model() if index.entries else None
        missing = _embed(agent, index, meaning, most) if meaning else []
        return missing or (work(agent, index, meaning),)

    outcome = read(memory, partial(attempt, most=_MOST_UNDER_LOCK))
    if isinstance(outcome, list):
        _embed_and_save(memory, model(), outcome)
        outcome = read(memory, partial(attempt, most=np.inf))
    assert isinstance(outcome, tuple)
    return outcome[0]


def _embed(agent: Agent, index: Index, meaning: Meaning, most: float) -> list[Entry]:
    """Gives the entries that have no vector yet instead, if they are more than `most`."""
    if index.model != meaning.model:
        index.model, index.embedded, index.vectors = meaning.model, 0, index.vectors[:0]
    entries = index.entries[index.embedded :]
    is_worth_reading = entries and (not index.embedded or len(entries) > _MOST_UNDER_LOCK)
    rows = agent.run("texts/vectors") if is_worth_reading else []
    saved = {row["key"]: row["vector"] for row in rows}
    found = [saved.get(_key(meaning, entry)) for entry in entries]
    missing = [entry for entry, data in zip(entries, found, strict=True) if data is None]
    if len(missing) > most:
        return missing
    vectors: list[Scores] = [
        np.frombuffer(data, "<f4") if data else meaning.vector(entry.searched)
        for entry, data in zip(entries, found, strict=True)
    ]
    index.add_vectors(vectors)
    return []


def _embed_and_save(memory: Memory, meaning: Meaning | None, entries: Sequence[Entry]) -> None:
    assert meaning
    if len(entries) > _SAVED_AT_ONCE:
        _log.info("Embedding %s texts of %s, once", f"{len(entries):,}", memory.name)
    for batch in batches(entries, _SAVED_AT_ONCE):
        rows: list[list[str | bytes]] = [
            [one.node, _key(meaning, one), meaning.vector(one.searched).astype("<f4").tobytes()]
            for one in batch
        ]
        with_lock(memory, partial(_save, rows=rows))


def _save(agent: Agent, rows: list[list[str | bytes]]) -> None:
    agent.run("texts/save_vectors", rows=rows)


def _key(meaning: Meaning, entry: Entry) -> str:
    return next_stamp(meaning.model, entry.searched)


@cache
def _usual_meaning() -> Meaning | None:
    if not find_spec("onnxruntime"):
        return None
    try:
        return Meaning()
    except MemgraphError as error:
        _log.warning("Searching by words alone: %s", error)
        return None
