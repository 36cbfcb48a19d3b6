"""What an agent is told, and what it says aloud.

`claims` writes down who told it what. `rumours` appraises those claims. `later_traces` makes trees
of them and of its own words, for the episodes that `episodes_told_of` finds. `uptake` says what
such a tree counts for in recall. `cover_stories` makes trees of the lies that it has ready.
"""

from memgraph.engine.hearsay.claims import Hearsay, hear, heard_about
from memgraph.engine.hearsay.episodes_told_of import TodaysTraces, stored_episodes
from memgraph.engine.hearsay.later_traces import TOLD_BY, LaterTrace, LaterTraces, is_later
from memgraph.engine.hearsay.rumours import Rumours
from memgraph.engine.hearsay.trust import Trust
from memgraph.engine.hearsay.uptake import Telling, is_known_as_told

__all__ = [
    "TOLD_BY",
    "Hearsay",
    "LaterTrace",
    "LaterTraces",
    "Rumours",
    "Telling",
    "TodaysTraces",
    "Trust",
    "hear",
    "heard_about",
    "is_known_as_told",
    "is_later",
    "stored_episodes",
]
