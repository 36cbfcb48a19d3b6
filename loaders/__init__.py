"""Reads and writes logs, and reads parameters, characters, aliases and descriptions."""

from memgraph.loaders.alias_file import load_aliases
from memgraph.loaders.character_file import load_character
from memgraph.loaders.description_file import load_descriptions
from memgraph.loaders.parameter_file import load_parameters
from memgraph.loaders.reading import from_frame, import_logs, load
from memgraph.loaders.writing import write_log

__all__ = [
    "from_frame",
    "import_logs",
    "load",
    "load_aliases",
    "load_character",
    "load_descriptions",
    "load_parameters",
    "write_log",
]
