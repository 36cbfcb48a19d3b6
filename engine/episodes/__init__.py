"""From a day's lines to episode trees, and from a tree to its details. It reads no graph."""

from memgraph.engine.episodes.addresses import (
    ABOVE_ROOT,
    TOP_CONTEXT,
    DetailAddress,
    child_address,
    outermost_context,
    root_address,
    slot_address,
)
from memgraph.engine.episodes.details import LivedDetail, details_of
from memgraph.engine.episodes.later import TOLD_BY, KnownEpisode, LaterTrace, LaterTraces, is_later
from memgraph.engine.episodes.perception import group_of, reserved_root, with_scene
from memgraph.engine.episodes.segmentation import Segmenter, episodes_of
from memgraph.engine.episodes.trees import LivedEpisode
from memgraph.engine.log import BACKSTORY, HEARING, SCENE, is_scene

__all__ = [
    "ABOVE_ROOT",
    "BACKSTORY",
    "HEARING",
    "SCENE",
    "TOLD_BY",
    "TOP_CONTEXT",
    "DetailAddress",
    "KnownEpisode",
    "LaterTrace",
    "LaterTraces",
    "LivedDetail",
    "LivedEpisode",
    "Segmenter",
    "child_address",
    "details_of",
    "episodes_of",
    "group_of",
    "is_later",
    "is_scene",
    "outermost_context",
    "reserved_root",
    "root_address",
    "slot_address",
    "with_scene",
]
