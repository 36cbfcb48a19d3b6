"""Holds what an agent recalls to its log and its audit."""

from memgraph.analysis.causes import FalseMemory, false_memories
from memgraph.analysis.checking import Problem, check
from memgraph.analysis.lived import happened
from memgraph.analysis.retention import DayAccuracy, accuracy

__all__ = [
    "DayAccuracy",
    "FalseMemory",
    "Problem",
    "accuracy",
    "check",
    "false_memories",
    "happened",
]
