"""Neo4j: transactions, the lock on an agent, and format versions."""

from memgraph.engine.database.agent import Agent, names_of_agents, next_stamp
from memgraph.engine.database.connection import Database, ShortcutError, Transaction
from memgraph.engine.database.disk import Disk
from memgraph.engine.database.formats import FORMAT, is_set_up, set_up, upgrade

__all__ = [
    "FORMAT",
    "Agent",
    "Database",
    "Disk",
    "ShortcutError",
    "Transaction",
    "is_set_up",
    "names_of_agents",
    "next_stamp",
    "set_up",
    "upgrade",
]
