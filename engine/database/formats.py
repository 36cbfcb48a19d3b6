"""The store's constraints and format version, and the migrations from older formats."""

from collections.abc import Callable
from functools import partial
from typing import Any

from memgraph.engine.database.agent import Agent, names_of_agents
from memgraph.engine.database.connection import Database, Transaction
from memgraph.engine.database.old_stems import restem
from memgraph.support.errors import ServerError

FORMAT = 4


def is_set_up(database: Database) -> bool:
    """Whether memgraph has used this database. An older format is migrated, a newer refused.

    The store is marked last, so a migration that is interrupted starts again at the next opening.
    """
    rows = database.transact(lambda transaction: transaction.run("setup/format"))
    found = rows[0]["format"] if rows else FORMAT
    if found > FORMAT:
        raise ServerError(
            f"this store has format {found}, and this memgraph reads formats up to"
            f" {FORMAT}; upgrade memgraph to open it"
        )
    if found < FORMAT:
        if database.disk and database.disk.is_low():
            raise ServerError(
                f"this store must be migrated from format {found}, but {database.disk.refusal()}"
            )
        for name in database.transact(names_of_agents):
            upgrade(database.transact, name, found)
        set_up(database)
    return bool(rows)


def set_up(database: Database) -> None:
    database.transact(lambda transaction: transaction.run_all("setup/constraints"))
    database.transact(lambda transaction: transaction.run("setup/names"))
    database.transact(lambda transaction: transaction.run("setup/mark", format=FORMAT))


def upgrade(
    transact: Callable[[Callable[[Transaction], Any]], Any], name: str, old_format: int
) -> None:
    """Migrate one agent. What grows with its life is done in portions, and all can be run again."""
    transact(partial(_upgrade_at_once, name=name, old_format=old_format))
    done = "" if old_format < 4 else None
    while done is not None:
        done = transact(partial(_link_some_actions, name=name, after=done))


def _upgrade_at_once(transaction: Transaction, name: str, old_format: int) -> None:
    """Format 2 only added labels, so format 1 needs no step of its own."""
    agent = Agent.lock(transaction, name)  # This also refuses the parameters of a newer release.
    if old_format < 3:
        for query in ("setup/upgrade_to_3", "day/describe_links"):
            agent.run(query, **agent.parameters.for_queries())
    if old_format < 4:
        restem(agent)


def _link_some_actions(transaction: Transaction, name: str, after: str) -> str | None:
    ((last,),) = Agent.lock(transaction, name).run("setup/link_actions", after=after)
    return str(last) if last else None
