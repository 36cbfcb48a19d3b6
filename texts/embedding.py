"""Gives an index its vectors. They are made at the first search, and left in the graph."""

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from threading import Lock
from typing import Protocol, TypeVar

import numpy as np

from memgraph.engine import MemgraphError, Memory
from memgraph.engine.access import read_current, with_lock
from memgraph.engine.database import Agent, next_stamp
from memgraph.engine.log import Matcher
from memgraph.lexicon import Meaning
from memgraph.lexicon.mixing import AnyOf
from memgraph.support.batches import batches
from memgraph.support.errors import DiskFullError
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


class Model:
    """The model of a search, if it has one. Until it is loaded, it stands for the usual one."""

    def __init__(self, meaning: Meaning | None = None, *, is_loaded: bool) -> None:
        self.meaning, self.is_loaded, self._loading = meaning, is_loaded, Lock()

    def load(self) -> None:
        """This can wait for the hub, so no transaction may be open."""
        with self._loading:
            if not self.is_loaded:
                self.meaning = _usual_meaning()
                self.is_loaded = True


_USUAL = Model(is_loaded=False)


def meaning_for(near: Matcher | None) -> Model:
    """The model within a matcher. Without a matcher it is the usual one, if that can be had."""
    if near is None:
        return _USUAL
    matchers = near.matchers if isinstance(near, AnyOf) else [near]
    return Model(next((one for one in matchers if isinstance(one, Meaning)), None), is_loaded=True)


def with_index(
    memory: Memory,
    model: Model,
    work: Callable[[Agent, Index, Meaning | None], T],
    *,
    read: Reader = read_current,
) -> T:
    """Read an agent with its index. The model is only loaded for an agent that has texts.

    `read` opens the agent. It can be called more than once, and `work` runs in its last call.
    """
    made: dict[str, Scores] = {}

    def attempt(agent: Agent) -> tuple[T] | Callable[[], None]:
        """Gives the result, or else what must first be done outside the transaction."""
        if agent.texts and not model.is_loaded:
            return model.load
        index = Index.of(agent)
        meaning = model.meaning if index.entries else None
        if meaning and (missing := _embed(agent, index, meaning, made)):
            return partial(_embed_and_save, memory, meaning, missing, made)
        return (work(agent, index, meaning),)

    while callable(outcome := read(memory, attempt)):
        outcome()
    return outcome[0]


def _embed(agent: Agent, index: Index, meaning: Meaning, made: Mapping[str, Scores]) -> list[Entry]:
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
    memory: Memory, meaning: Meaning, entries: Sequence[Entry], made: dict[str, Scores]
) -> None:
    """On a full disk the vectors only stay in this process."""
    if len(entries) > _SAVED_AT_ONCE:
        _log.info("Embedding %s texts of %s, once", f"{len(entries):,}", memory.name)
    for batch in batches(entries, _SAVED_AT_ONCE):
        rows: list[list[str | bytes]] = []
        for entry in batch:
            key = _key(meaning, entry)
            made[key] = _vector(meaning, entry)
            rows.append([entry.node, key, made[key].astype("<f4").tobytes()])
        with suppress(DiskFullError):
            with_lock(memory, partial(_save, rows=rows))


def _save(agent: Agent, rows: list[list[str | bytes]]) -> None:
    agent.run("texts/save_vectors", rows=rows)


def _vector(meaning: Meaning, entry: Entry) -> Scores:
    """It is all zeros if the model cannot read most of the entry's own words."""
    vector, unread = meaning.vector(entry.searched), "".join(meaning.unread(entry.words))
    is_read = not unread or 2 * _letters(unread) < _letters(entry.words)
    return vector if is_read else np.zeros_like(vector)


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _key(meaning: Meaning, entry: Entry) -> str:
    return next_stamp(meaning.fingerprint, entry.searched)


def _usual_meaning() -> Meaning | None:
    """A model that the user has chosen is never done without."""
    if os.environ.get("MEMGRAPH_EMBEDDINGS"):
        return Meaning()
    if not find_spec("onnxruntime"):
        return None
    try:
        return Meaning()
    except MemgraphError as error:
        _log.warning("Searching by words alone: %s", error)
        return None
