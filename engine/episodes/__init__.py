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
from memgraph.engine.episodes.perception import group_of, reserved_root, with_scene
from memgraph.engine.episodes.segmentation import Segmenter, episodes_of
from memgraph.engine.episodes.trees import LivedEpisode, LivedNode
from memgraph.engine.log import BACKSTORY, HEARING, SCENE, is_scene

__all__ = [
    "ABOVE_ROOT",
    "BACKSTORY",
    "HEARING",
    "SCENE",
    "TOP_CONTEXT",
    "DetailAddress",
    "LivedDetail",
    "LivedEpisode",
    "LivedNode",
    "Segmenter",
    "child_address",
    "details_of",
    "episodes_of",
    "group_of",
    "is_scene",
    "outermost_context",
    "reserved_root",
    "root_address",
    "slot_address",
    "with_scene",
]
