"""The Tulving Test, for this memory and for language models."""

from memgraph.tulving.chat import CallError, ChatSubject
from memgraph.tulving.cue_tables import build_materials, flaws
from memgraph.tulving.hf_model import HfModel
from memgraph.tulving.journal import Run, load_run
from memgraph.tulving.llm_model import LlmModel
from memgraph.tulving.materials import Materials
from memgraph.tulving.plots import plot, plot_ecphory
from memgraph.tulving.published import load_published
from memgraph.tulving.remembering import MemorySubject
from memgraph.tulving.running import run
from memgraph.tulving.tables import Cell, Tables, tabulate
from memgraph.tulving.trials import Trial
from memgraph.tulving.word_files import load_materials, load_words, write_materials

__all__ = [
    "CallError",
    "Cell",
    "ChatSubject",
    "HfModel",
    "LlmModel",
    "Materials",
    "MemorySubject",
    "Run",
    "Tables",
    "Trial",
    "build_materials",
    "flaws",
    "load_materials",
    "load_published",
    "load_run",
    "load_words",
    "plot",
    "plot_ecphory",
    "run",
    "tabulate",
    "write_materials",
]
