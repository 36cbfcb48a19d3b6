"""Gives an index its vectors. They are made at the first search, and left in the graph."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import Protocol, Self, TypeVar

import numpy as np

from memgraph.engine.database import Agent, next_stamp
from memgraph.engine.texts.search.entries import Entry
from memgraph.engine.texts.search.index import Index, Scores
from memgraph.support.batches import batches
from memgraph.support.errors import DiskFullError

T = TypeVar("T")
_MOST_UNDER_LOCK = 32
"""More texts than this are embedded while the agent is not locked, and are saved."""
_SAVED_AT_ONCE = 1000
_log = logging.getLogger(__name__)


class Embedder(Protocol):
    """What a search needs of a sentence model, such as `lexicon.Meaning`."""

    fingerprint: str

    def vector(self, text: str) -> Scores: ...
    def unread(self, text: str) -> tuple[str, ...]: ...


class Model:
    """The model of a search. It is loaded at its first use, and there may turn out to be none."""

    def __init__(self, load: Callable[[], Embedder | None]) -> None:
        self._load, self._loading = load, Lock()
        self.meaning: Embedder | None = None
        self.is_loaded = False

    def load(self) -> Self:
        """This can wait for the hub, so no transaction may be open."""
        with self._loading:
            if not self.is_loaded:
                self.meaning = self._load()
                self.is_loaded = True
        return self


class Opener(Protocol):
    """Runs some work on one agent, in one transaction."""

    def __call__(self, work: Callable[[Agent], T], /) -> T: ...


def with_index(
    model: Model,
    work: Callable[[Agent, Index, Embedder | None], T],
    *,
    read: Opener,
    write: Opener,
) -> T:
    """Read an agent with its index. The model is only loaded for an agent that has texts.

    `read` can be called more than once, and `work` runs in its last call. `write` saves vectors.
    """
    made: dict[str, Scores] = {}

    def attempt(agent: Agent) -> tuple[T] | Callable[[], object]:
        """Gives the result, or else what must first be done outside the transaction."""
        if agent.texts and not model.is_loaded:
            return model.load
        index = Index.of(agent)
        meaning = model.meaning if index.entries else None
        if meaning and (missing := _embed(agent, index, meaning, made)):
            return partial(_embed_and_save, write, agent.name, meaning, missing, made)
        return (work(agent, index, meaning),)

    while callable(outcome := read(attempt)):
        outcome()
    return outcome[0]


def _embed(
    agent: Agent, index: Index, meaning: Embedder, made: Mapping[str, Scores]
) -> list[Entry]:
    """Gives the entries that have no vector yet instead, if they are many and none were `made`."""
    if index.model != meaning.fingerprint:
        index.model, index.embedded = meaning.fingerprint, 0
        index.vectors = index.vectors[:0]
    entries = index.entries[index.embedded :]
    is_worth_reading = entries and (not index.embedded or len(entries) > _MOST_UNDER_LOCK)
    rows = agent.run("texts/vectors") if is_worth_reading else []
    known = {row["key"]: np.frombuffer(row["vector"], "<f4") for row in rows} | dict(made)
    found = [(entry, known.get(_key(meaning, entry))) for entry in entries]
    missing = [entry for entry, vector in found if vector is None]
    if len(missing) > _MOST_UNDER_LOCK and not made:
        return missing
    index.add_vectors([_vector(meaning, one) if own is None else own for one, own in found])
    return []


def _embed_and_save(
    write: Opener, name: str, meaning: Embedder, entries: Sequence[Entry], made: dict[str, Scores]
) -> None:
    """On a full disk the vectors only stay in this process."""
    if len(entries) > _SAVED_AT_ONCE:
        _log.info("Embedding %s texts of %s, once", f"{len(entries):,}", name)
    for batch in batches(entries, _SAVED_AT_ONCE):
        rows: list[list[str | bytes]] = []
        for entry in batch:
            key = _key(meaning, entry)
            made[key] = _vector(meaning, entry)
            rows.append([entry.node, key, made[key].astype("<f4").tobytes()])
        with suppress(DiskFullError):
            write(partial(_save, rows=rows))


def _save(agent: Agent, rows: list[list[str | bytes]]) -> None:
    agent.run("texts/save_vectors", rows=rows)


def _vector(meaning: Embedder, entry: Entry) -> Scores:
    """It is all zeros if the model cannot read most of the entry's own words."""
    vector, unread = meaning.vector(entry.searched), "".join(meaning.unread(entry.words))
    is_read = not unread or 2 * _letters(unread) < _letters(entry.words)
    return vector if is_read else np.zeros_like(vector)


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _key(meaning: Embedder, entry: Entry) -> str:
    return next_stamp(meaning.fingerprint, entry.searched)
