"""Recall, recognition and dating. They read the memory, and never the log or the audit."""

from memgraph.engine.recall.answers import recall, recognise
from memgraph.engine.recall.cues import Cue, CueFields
from memgraph.engine.recall.dating import date
from memgraph.engine.recall.filling import fill
from memgraph.engine.recall.hearsay import Hearsay, heard_about
from memgraph.engine.recall.misinformation import replaces
from memgraph.engine.recall.search import Retrieval, retrieve
from memgraph.engine.recall.stored import StoredEpisode, StoredNode

__all__ = [
    "Cue",
    "CueFields",
    "Hearsay",
    "Retrieval",
    "StoredEpisode",
    "StoredNode",
    "date",
    "fill",
    "heard_about",
    "recall",
    "recognise",
    "replaces",
    "retrieve",
]
