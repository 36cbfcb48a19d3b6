"""Recall, recognition and dating. They read the memory, and never the log or the audit."""

from memgraph.engine.recall.aloud import Said, all_of, as_records, part_of
from memgraph.engine.recall.answers import recall, recognise
from memgraph.engine.recall.cues import Cue, CueFields
from memgraph.engine.recall.dating import date
from memgraph.engine.recall.filling import script
from memgraph.engine.recall.hearsay import Hearsay, heard_about
from memgraph.engine.recall.retrieval import Retrieval, retrieve, traces_on
from memgraph.engine.recall.rivals import replaces
from memgraph.engine.recall.stored import StoredEpisode, day_of_member
from memgraph.engine.recall.strength import Trace, strength
from memgraph.engine.recall.traces import Candidate, EpisodeTraces

__all__ = [
    "Candidate",
    "Cue",
    "CueFields",
    "EpisodeTraces",
    "Hearsay",
    "Retrieval",
    "Said",
    "StoredEpisode",
    "Trace",
    "all_of",
    "as_records",
    "date",
    "day_of_member",
    "heard_about",
    "part_of",
    "recall",
    "recognise",
    "replaces",
    "retrieve",
    "script",
    "strength",
    "traces_on",
]
