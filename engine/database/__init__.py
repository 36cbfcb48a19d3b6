"""Neo4j: transactions, and an agent's state, locks and cache."""

from memgraph.engine.database.agent import (
    Agent,
    MemoryLockError,
    Purpose,
    is_agent,
    names_of_agents,
    next_stamp,
)
from memgraph.engine.database.connection import (
    Database,
    ShortcutError,
    Transaction,
    no_other_transaction,
)
from memgraph.engine.database.disk import Disk
from memgraph.engine.database.nodes import WHOLE, Part, batches_of_nodes, delete_part
from memgraph.engine.database.transaction_logs import clear_transaction_logs

__all__ = [
    "WHOLE",
    "Agent",
    "Database",
    "Disk",
    "MemoryLockError",
    "Part",
    "Purpose",
    "ShortcutError",
    "Transaction",
    "batches_of_nodes",
    "clear_transaction_logs",
    "delete_part",
    "is_agent",
    "names_of_agents",
    "next_stamp",
    "no_other_transaction",
]
