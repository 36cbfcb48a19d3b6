"""Recall, recognition and dating. They read the memory, and never the log or the audit."""

from memgraph.engine.recall.aloud import as_records, part_of
from memgraph.engine.recall.asking import ask_usual, when_before_birth
from memgraph.engine.recall.candidates import Candidate, Origin, Trace
from memgraph.engine.recall.cues import Cue, CueFields, read_hours, scene_at
from memgraph.engine.recall.dating import believed_day, date
from memgraph.engine.recall.familiarity import has_met, slots_of
from memgraph.engine.recall.filling import judgement_of, script
from memgraph.engine.recall.heard import Heard, claims_recalled
from memgraph.engine.recall.interview import Interview, claim_records
from memgraph.engine.recall.likeness import Likeness
from memgraph.engine.recall.ordering import recall
from memgraph.engine.recall.retrieval import Retrieval, retrieve, traces_on
from memgraph.engine.recall.rivals import replaces
from memgraph.engine.recall.stored import StoredEpisode, StoredNode, day_of_member, place_of_member
from memgraph.engine.recall.traces import EpisodeTraces
from memgraph.engine.recall.vocabulary import known_names
from memgraph.engine.recall.wants import WANTS

__all__ = [
    "WANTS",
    "Candidate",
    "Cue",
    "CueFields",
    "EpisodeTraces",
    "Heard",
    "Interview",
    "Likeness",
    "Origin",
    "Retrieval",
    "StoredEpisode",
    "StoredNode",
    "Trace",
    "as_records",
    "ask_usual",
    "believed_day",
    "claim_records",
    "claims_recalled",
    "date",
    "day_of_member",
    "has_met",
    "judgement_of",
    "known_names",
    "part_of",
    "place_of_member",
    "read_hours",
    "recall",
    "replaces",
    "retrieve",
    "scene_at",
    "script",
    "slots_of",
    "traces_on",
    "when_before_birth",
]
