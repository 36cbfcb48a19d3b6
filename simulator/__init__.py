"""Agents that are driven by AND-OR trees, as a source of logs."""

from memgraph.simulator.drawing import draw_world
from memgraph.simulator.life import simulate
from memgraph.simulator.playing import School
from memgraph.simulator.world_file import load_world

__all__ = ["School", "draw_world", "load_world", "simulate"]
