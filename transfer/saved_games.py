"""Saved games: copies of agents, kept in the store itself."""

from dataclasses import dataclass
from io import BytesIO

from memgraph.engine import InputError, Store
from memgraph.engine.access import transact
from memgraph.engine.database import Agent, Transaction, names_of_agents
from memgraph.support.values import checked_name, composed
from memgraph.transfer import archive, graphs

_PART_BYTES = 1 << 22


@dataclass(frozen=True, slots=True)
class Checkpoint:
    name: str
    whole_store: bool
    days: dict[str, int]
    """Each saved agent's present day."""


@dataclass(frozen=True, slots=True)
class Rollback:
    restored: tuple[str, ...]
    deleted: tuple[str, ...]
    """Agents that were created after a checkpoint of the whole store."""


def checkpoint(store: Store, name: str, agent: str | None = None) -> Checkpoint:
    """Save one agent, or the whole store, in place of what this name held of it."""
    name = checked_name(name, "the checkpoint's name")

    def save(transaction: Transaction) -> Checkpoint:
        names = names_of_agents(transaction) if agent is None else [agent]
        transaction.run(
            "transfer/open_checkpoint", name=name, whole_store=agent is None, agents=names
        )
        for saved in [Agent.lock(transaction, one) for one in names]:
            _save(saved, name)
        return _find(transaction, name)

    return transact(store, save, set_up=True)


def rollback(store: Store, name: str, agent: str | None = None) -> Rollback:
    """Put one agent, or all that a checkpoint has saved, back as they were. All or none."""

    def load(transaction: Transaction) -> Rollback:
        saved, existing = _find(transaction, name), names_of_agents(transaction)
        if agent is not None and agent not in saved.days:
            raise InputError(f'the checkpoint "{name}" has not saved an agent "{agent}"')
        restored = list(saved.days) if agent is None else [agent]
        is_whole = saved.whole_store and agent is None
        outdated = [one for one in existing if is_whole or one in restored]
        for current in [Agent.lock(transaction, one) for one in outdated]:
            graphs.remove(current)
        for one in restored:
            _load(transaction, saved.name, one)
        return Rollback(tuple(restored), tuple(one for one in outdated if one not in restored))

    return transact(store, load)


def checkpoints(store: Store) -> list[Checkpoint]:
    return transact(store, lambda transaction: _listed(transaction, None))


def checkpoints_with(agent: Agent) -> tuple[str, ...]:
    """The names of those that have saved this agent."""
    return tuple(name for (name,) in agent.transaction.run("transfer/holding", name=agent.name))


def delete_checkpoint(store: Store, name: str) -> None:
    def drop(transaction: Transaction) -> None:
        transaction.run("transfer/delete_checkpoint", name=_find(transaction, name).name)

    transact(store, drop)


def _save(agent: Agent, name: str) -> None:
    file = BytesIO()
    archive.write(file, [agent])
    file.seek(0)
    for number, data in enumerate(iter(lambda: file.read(_PART_BYTES), b"")):
        part = {"agent": agent.name, "number": number, "day": agent.present, "data": data}
        agent.transaction.run("transfer/save_part", name=name, **part)


def _load(transaction: Transaction, name: str, agent: str) -> None:
    parts = transaction.run("transfer/saved_parts", name=name, agent=agent)
    origin = f'the checkpoint "{name}"'
    with archive.explained(origin):
        file = BytesIO(b"".join(part["data"] for part in parts))
        for _, saved_format, rows in archive.read(file, origin):
            graphs.create(transaction, agent, saved_format, rows)


def _listed(transaction: Transaction, name: str | None) -> list[Checkpoint]:
    rows = transaction.run("transfer/checkpoints", name=name)
    return [
        Checkpoint(row["name"], row["whole_store"], dict(sorted(row["agents"]))) for row in rows
    ]


def _find(transaction: Transaction, name: str) -> Checkpoint:
    if found := _listed(transaction, composed(name)):
        return found[0]
    raise InputError(f'there is no checkpoint "{name}"; `memgraph checkpoint` lists them')
