"""Searches an agent's texts, and the gist of those that it has lost. None of it is public."""

from memgraph.texts.embedding import meaning_for, with_index
from memgraph.texts.entries import Entry, Gist, Verbatim
from memgraph.texts.index import Index
from memgraph.texts.searching import as_said, in_mind, search

__all__ = [
    "Entry",
    "Gist",
    "Index",
    "Verbatim",
    "as_said",
    "in_mind",
    "meaning_for",
    "search",
    "with_index",
]
