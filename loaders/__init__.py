"""Reads and writes logs, and reads parameter files."""

from memgraph.loaders.parameter_file import load_parameters
from memgraph.loaders.reading import from_frame, import_logs, load
from memgraph.loaders.writing import write_log

__all__ = ["from_frame", "import_logs", "load", "load_parameters", "write_log"]
