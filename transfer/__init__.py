"""Copies of agents: checkpoints, forks and exports. And deleting them, or parts of their past."""

from memgraph.transfer.erasing import Erased, erase
from memgraph.transfer.exports import delete, export, restore
from memgraph.transfer.forking import fork
from memgraph.transfer.pruning import Pruned, prune
from memgraph.transfer.saved_games import (
    Checkpoint,
    Rollback,
    checkpoint,
    checkpoints,
    delete_checkpoint,
    rollback,
)
from memgraph.transfer.temporary import temporary_agent

__all__ = [
    "Checkpoint",
    "Erased",
    "Pruned",
    "Rollback",
    "checkpoint",
    "checkpoints",
    "delete",
    "delete_checkpoint",
    "erase",
    "export",
    "fork",
    "prune",
    "restore",
    "rollback",
    "temporary_agent",
]
