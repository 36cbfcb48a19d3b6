"""The memory model on Neo4j. The names listed here are public; the modules are not."""

from memgraph.engine.character import Character
from memgraph.engine.consolidation import ConsolidationError
from memgraph.engine.errors import InputError, MemgraphError, ServerError
from memgraph.engine.memory import Memory
from memgraph.engine.parameters import Parameters
from memgraph.engine.records import Record
from memgraph.engine.results import (
    Addition,
    Dating,
    Feeling,
    Imported,
    Night,
    Node,
    Probability,
    Recognition,
    Recollection,
    Slot,
    Status,
)
from memgraph.engine.store import Store
from memgraph.engine.wordings import Naming

__all__ = [
    "Addition",
    "Character",
    "ConsolidationError",
    "Dating",
    "Feeling",
    "Imported",
    "InputError",
    "MemgraphError",
    "Memory",
    "Naming",
    "Night",
    "Node",
    "Parameters",
    "Probability",
    "Recognition",
    "Recollection",
    "Record",
    "ServerError",
    "Slot",
    "Status",
    "Store",
]
