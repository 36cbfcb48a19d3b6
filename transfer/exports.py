"""Moves agents between stores, and deletes them."""

import logging
import os
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import IO

from memgraph.engine import InputError, Memory, Store
from memgraph.engine.access import transact, with_lock
from memgraph.engine.database import Agent, Transaction, names_of_agents
from memgraph.engine.migrations import checked_for_end, has_closing_row
from memgraph.support.files import written_whole
from memgraph.support.values import checked_name
from memgraph.transfer import archive, graphs
from memgraph.transfer.replacements import Replacements, discard, discard_replacement
from memgraph.transfer.saved_games import checkpoints_with

_log = logging.getLogger(__name__)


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
    with Path(path).open("rb") as file:
        return _restore(store, file, str(path), name, replace)


def restore_bytes(store: Store, data: bytes, name: str | None, replace: bool) -> list[str]:
    """`restore` for the content of a file."""
    return _restore(store, BytesIO(data), "the export", name, replace)


def delete(memory: Memory) -> None:
    """Delete an agent with its log. Checkpoints that have saved it keep it, and are named."""

    def remove(agent: Agent) -> tuple[str, ...]:
        held = checkpoints_with(agent)
        discard_replacement(agent.transaction, agent.name)
        discard(agent.transaction, agent.name)
        return held

    with Replacements(memory):
        held = with_lock(memory, remove)
    if held:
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
    store: Store, file: IO[bytes], origin: str, name: str | None, replace: bool
) -> list[str]:
    restored: list[str] = []

    def put_in_place(transaction: Transaction) -> None:
        for taken in sorted(_taken(names_of_agents(transaction), restored, replace)):
            discard(transaction, Agent.lock(transaction, taken).name)
        for one in restored:
            replacements.put_in_place(transaction, one)

    with Replacements(store) as replacements, archive.explained(origin):
        existing = store.agents()
        for saved, saved_format, rows in archive.read(file, origin):
            if name is not None and restored:
                raise InputError(f"{origin} has several agents, so they cannot share a new name")
            restored.append(saved if name is None else checked_name(name, "the agent's name"))
            _taken(existing, restored[-1:], replace)
            checked = rows if has_closing_row(saved_format) else checked_for_end(rows)
            graphs.build(replacements, restored[-1], saved_format, checked)
            replacements.finish(restored[-1])
        transact(store, put_in_place)
    return restored


def _taken(existing: Sequence[str], names: Sequence[str], replace: bool) -> set[str]:
    taken = set(names).intersection(existing)
    if taken and not replace:
        raise InputError(
            f'this store has an agent "{min(taken)}"; give another name, or say --replace'
            " (over HTTP, replace=true)"
        )
    return taken
