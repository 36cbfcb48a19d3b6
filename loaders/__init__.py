"""Reads logs and parameter files."""

from memgraph.loaders.formats import import_logs, load
from memgraph.loaders.parameter_file import load_parameters

__all__ = ["import_logs", "load", "load_parameters"]
