"""Moves agents between stores, and deletes them."""

import logging
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from io import BytesIO
from pathlib import Path
from typing import IO

from memgraph.engine import InputError, Memory, Store
from memgraph.engine.access import transact, with_lock
from memgraph.engine.database import Agent, Transaction, names_of_agents
from memgraph.support.files import written_whole
from memgraph.support.values import checked_name
from memgraph.transfer import archive, graphs, replacements
from memgraph.transfer.saved_games import checkpoints_with

_log = logging.getLogger(__name__)
_Opener = Callable[[], AbstractContextManager[IO[bytes]]]
"""A transaction can be retried, so each attempt opens its file anew."""


def export(store: Store, path: str | os.PathLike[str], agents: Sequence[str] = ()) -> list[str]:
    """Write some agents, or all, to a file, as they stand at one moment. Returns their names."""

    def write(transaction: Transaction) -> list[str]:
        locked = _locked(transaction, agents)
        with written_whole(Path(path)) as file:
            archive.write(file, locked)
        return [agent.name for agent in locked]

    return transact(store, write)


def export_bytes(store: Store, agents: Sequence[str] = ()) -> bytes:
    """What `export` would write."""

    def write(transaction: Transaction) -> bytes:
        file = BytesIO()
        archive.write(file, _locked(transaction, agents))
        return file.getvalue()

    return transact(store, write)


def restore(
    store: Store, path: str | os.PathLike[str], *, name: str | None = None, replace: bool = False
) -> list[str]:
    """Create the agents of an export, all or none. `name` renames a file's only agent."""
    if not Path(path).is_file():
        raise InputError(f"cannot read {path}: there is no such file")
    return _restore(store, lambda: Path(path).open("rb"), str(path), name, replace)


def restore_bytes(store: Store, data: bytes, name: str | None, replace: bool) -> list[str]:
    """`restore` for the content of a file."""
    return _restore(store, lambda: BytesIO(data), "the export", name, replace)


def delete(memory: Memory) -> None:
    """Delete an agent with its log. Checkpoints that have saved it keep it, and are named."""

    def remove(agent: Agent) -> tuple[str, ...]:
        replacements.discard(agent)
        graphs.remove(agent)
        return checkpoints_with(agent)

    if held := with_lock(memory, remove):
        _log.warning(
            'Checkpoints still hold "%s": %s. `memgraph checkpoint NAME --delete` deletes one',
            memory.name,
            ", ".join(held),
        )


def _locked(transaction: Transaction, agents: Sequence[str]) -> list[Agent]:
    names = sorted({*agents}) or names_of_agents(transaction)
    if not names:
        raise InputError("this store has no agents to export")
    return [Agent.lock(transaction, name) for name in names]


def _restore(
    store: Store, opened: _Opener, origin: str, name: str | None, replace: bool
) -> list[str]:
    def read(transaction: Transaction) -> list[str]:
        existing, restored = set(names_of_agents(transaction)), list[str]()
        with opened() as file, archive.explained(origin):
            for saved, saved_format, rows in archive.read(file, origin):
                if name is not None and restored:
                    raise InputError(
                        f"{origin} has several agents, so they cannot share a new name"
                    )
                restored.append(checked_name(saved if name is None else name, "the agent's name"))
                if restored[-1] in existing:
                    _make_room(transaction, restored[-1], replace)
                graphs.create(transaction, restored[-1], saved_format, rows)
        return restored

    return transact(store, read, set_up=True)


def _make_room(transaction: Transaction, name: str, replace: bool) -> None:
    if not replace:
        raise InputError(
            f'this store has an agent "{name}"; give another name, or say --replace'
            " (over HTTP, replace=true)"
        )
    graphs.remove(Agent.lock(transaction, name))
