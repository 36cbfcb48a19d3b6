"""The memory model on Neo4j. The names listed here are public; the modules are not."""

from memgraph.engine.consolidation import ConsolidationError
from memgraph.engine.errors import InputError, MemgraphError, ServerError
from memgraph.engine.memory import Memory
from memgraph.engine.parameters import Parameters
from memgraph.engine.records import Record
from memgraph.engine.results import (
    Addition,
    Dating,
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

__all__ = [
    "Addition",
    "ConsolidationError",
    "Dating",
    "Imported",
    "InputError",
    "MemgraphError",
    "Memory",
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
