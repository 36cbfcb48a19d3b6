"""Reads and writes logs, and reads parameter files."""

from memgraph.loaders.formats import import_logs, load
from memgraph.loaders.parameter_file import load_parameters
from memgraph.loaders.writing import write_log

__all__ = ["import_logs", "load", "load_parameters", "write_log"]
