"""Copies of agents: checkpoints, forks and exports."""

from memgraph.transfer.exports import delete, export, restore
from memgraph.transfer.forking import fork
from memgraph.transfer.saved_games import (
    Checkpoint,
    Rollback,
    checkpoint,
    checkpoints,
    delete_checkpoint,
    rollback,
)

__all__ = [
    "Checkpoint",
    "Rollback",
    "checkpoint",
    "checkpoints",
    "delete",
    "delete_checkpoint",
    "export",
    "fork",
    "restore",
    "rollback",
]
