"""Agents that exist for one run of a study or a game. No command for the whole store sees them."""

import os
import re
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from memgraph.engine import InputError, Memory, Parameters, Store
from memgraph.engine.access import other_agent, transact
from memgraph.engine.database import Transaction
from memgraph.engine.intake import ensure_agent
from memgraph.support.chance import draw
from memgraph.transfer.exports import delete

_MOST_DAYS = 7
"""After so long, one that another computer has left behind is deleted too."""


@contextmanager
def temporary_agent(store: Store, kind: str, parameters: Parameters) -> Iterator[Memory]:
    """An agent that is deleted afterwards. So are those that a killed run has left."""

    def create(transaction: Transaction) -> None:
        ensure_agent(transaction, name, parameters).run("transfer/mark_temporary")

    for other, is_old in temporary_agents(store).items():
        ours = re.fullmatch(rf".+-{_computer()}-(\d{{1,9}})-[0-9a-f]{{8}}", other)
        if not psutil.pid_exists(int(ours[1])) if ours else is_old:
            _remove(store, other)
    name = temporary_name(kind)
    try:
        transact(store, create, set_up=True)
        yield other_agent(store, name)
    finally:
        _remove(store, name)


def temporary_agents(store: Store) -> dict[str, bool]:
    """By name, whether each is too old to be in use."""
    rows = transact(store, lambda own: own.run("transfer/temporary", most_days=_MOST_DAYS))
    return {row["name"]: row["is_old"] for row in rows}


def temporary_name(kind: str, pid: int | None = None) -> str:
    """It holds the computer and the process, so that a later run can tell if that has ended."""
    return f"{kind}-{_computer()}-{pid or os.getpid()}-{secrets.token_hex(4)}"


def _computer() -> str:
    return f"{draw(socket.gethostname()):08x}"


def _remove(store: Store, name: str) -> None:
    with suppress(InputError):  # It was never created, or another run has removed it.
        delete(store.memory(name))
