"""Gives an index its vectors. They are made at the first search, and left in the graph."""

import logging
import os
from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import NamedTuple, Protocol, Self, TypeVar

import numpy as np

from memgraph.engine.database import Agent, next_stamp
from memgraph.engine.texts.search.index import Entry, Index, Scores
from memgraph.engine.texts.search.parts import parts_of
from memgraph.support.batches import batches
from memgraph.support.errors import DiskFullError

T = TypeVar("T")
_MOST_UNDER_LOCK = 32
"""More texts than this are embedded while the agent is not locked, and are saved."""
_SAVED_AT_ONCE = 1000
_log = logging.getLogger(__name__)


class _Part(NamedTuple):
    key: str
    searched: str
    words: str
    """Those of them that are the text's own."""


_ByNode = dict[str, list[_Part]]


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
        meaning = model.meaning if index.numbers else None
        if meaning and (missing := _embed(agent, index, meaning, made)):
            return partial(_embed_and_save, write, agent.name, meaning, missing, made)
        return (work(agent, index, meaning),)

    while callable(outcome := read(attempt)):
        outcome()
    return outcome[0]


def _embed(agent: Agent, index: Index, meaning: Embedder, made: Mapping[str, Scores]) -> _ByNode:
    """Gives the nodes that lack a vector instead, if those are many and none were `made`."""
    index.use_model(meaning.fingerprint)
    entries = [(one, _parts(meaning, one)) for one in index.entries[index.embedded :]]
    by_node: _ByNode = defaultdict(list)
    for entry, parts in entries:
        by_node[entry.node] += parts
    known = dict(made)
    if sum(map(len, by_node.values())) > (_MOST_UNDER_LOCK if index.embedded else 0):
        for keys, vectors in agent.run("texts/vectors", nodes=list(by_node)):
            rows = np.frombuffer(vectors, "<f4").reshape(len(keys), -1)
            known.update(zip(keys, rows, strict=True))
    missing = [(node, one) for node, own in by_node.items() for one in own if one.key not in known]
    if len(missing) > _MOST_UNDER_LOCK and not made:
        return {node: by_node[node] for node, _ in missing}
    known |= {one.key: _vector(meaning, one) for _, one in missing}
    index.add_vectors([[known[one.key] for one in parts] for _, parts in entries])
    return {}


def _embed_and_save(
    write: Opener, name: str, meaning: Embedder, nodes: _ByNode, made: dict[str, Scores]
) -> None:
    """On a full disk the vectors only stay in this process."""
    if len(nodes) > _SAVED_AT_ONCE:
        _log.info("Embedding %s texts of %s, once", f"{len(nodes):,}", name)
    for batch in batches(nodes.items(), _SAVED_AT_ONCE):
        made |= _on_all_cores(meaning, [one for _, parts in batch for one in parts])
        rows: list[list[object]] = []
        for node, parts in batch:
            own = {one.key: made[one.key] for one in parts}
            rows.append([node, list(own), np.array([*own.values()], "<f4").tobytes()])
        with suppress(DiskFullError):
            write(partial(_save, rows=rows))


def _on_all_cores(meaning: Embedder, parts: list[_Part]) -> dict[str, Scores]:
    """The model runs without Python's lock, and one text at a time, so the vectors are the same."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        vectors = pool.map(partial(_vector, meaning), parts)
        return {one.key: vector for one, vector in zip(parts, vectors, strict=True)}


def _save(agent: Agent, rows: list[list[object]]) -> None:
    agent.run("texts/save_vectors", rows=rows)


def _parts(meaning: Embedder, entry: Entry) -> list[_Part]:
    texts = parts_of(entry.searched)
    return [
        _Part(next_stamp(meaning.fingerprint, one), one, one if texts[1:] else entry.words)
        for one in texts
    ]


def _vector(meaning: Embedder, part: _Part) -> Scores:
    """It is all zeros if the model cannot read most of the part's own words."""
    vector, unread = meaning.vector(part.searched), "".join(meaning.unread(part.words))
    is_read = not unread or 2 * _letters(unread) < _letters(part.words)
    return vector if is_read else np.zeros_like(vector)


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))
