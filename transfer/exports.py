"""Moves agents between stores, and deletes them."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from memgraph.engine import InputError, Memory, Store
from memgraph.engine.access import transact, with_lock
from memgraph.engine.database import Agent, Transaction, names_of_agents
from memgraph.support.files import written_whole
from memgraph.support.values import checked_name
from memgraph.transfer import archive, graphs, replacements
from memgraph.transfer.saved_games import checkpoints_with

_log = logging.getLogger(__name__)


def export(store: Store, path: str | os.PathLike[str], agents: Sequence[str] = ()) -> list[str]:
    """Write some agents, or all, to a file, as they stand at one moment. Returns their names."""

    def write(transaction: Transaction) -> list[str]:
        names = sorted({*agents}) or names_of_agents(transaction)
        if not names:
            raise InputError("this store has no agents to export")
        with written_whole(Path(path)) as file:
            archive.write(file, [Agent.lock(transaction, name) for name in names])
        return names

    return transact(store, write)


def restore(
    store: Store, path: str | os.PathLike[str], *, name: str | None = None, replace: bool = False
) -> list[str]:
    """Create the agents of an export, all or none. `name` renames a file's only agent."""

    def read(transaction: Transaction) -> list[str]:
        existing, restored = set(names_of_agents(transaction)), list[str]()
        with Path(path).open("rb") as file, archive.explained(str(path)):
            for saved, saved_format, rows in archive.read(file, str(path)):
                if name is not None and restored:
                    raise InputError(f"{path} has several agents, so they cannot share a new name")
                restored.append(checked_name(saved if name is None else name, "the agent's name"))
                if restored[-1] in existing:
                    _make_room(transaction, restored[-1], replace)
                graphs.create(transaction, restored[-1], saved_format, rows)
        return restored

    if not Path(path).is_file():
        raise InputError(f"cannot read {path}: there is no such file")
    return transact(store, read, set_up=True)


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


def _make_room(transaction: Transaction, name: str, replace: bool) -> None:
    if not replace:
        raise InputError(f'this store has an agent "{name}"; give another name, or say --replace')
    graphs.remove(Agent.lock(transaction, name))
