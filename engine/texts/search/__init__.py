"""Searches an agent's texts, and the gist of those that it has lost. None of it is public."""

from memgraph.engine.texts.search.embedding import Embedder, Model, with_index
from memgraph.engine.texts.search.entries import Entry, Gist, Verbatim
from memgraph.engine.texts.search.index import Index
from memgraph.engine.texts.search.searching import as_said, in_mind, search

__all__ = [
    "Embedder",
    "Entry",
    "Gist",
    "Index",
    "Model",
    "Verbatim",
    "as_said",
    "in_mind",
    "search",
    "with_index",
]
