"""The store's constraints and format version, and the migrations from older formats."""

from functools import partial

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
            database.transact(partial(upgrade, name=name, old_format=found))
        set_up(database)
    return bool(rows)


def set_up(database: Database) -> None:
    database.transact(lambda transaction: transaction.run_all("setup/constraints"))
    database.transact(lambda transaction: transaction.run("setup/names"))
    database.transact(lambda transaction: transaction.run("setup/mark", format=FORMAT))


def upgrade(transaction: Transaction, name: str, old_format: int) -> None:
    """Migrate one agent. Format 2 only added labels, so format 1 needs no step of its own."""
    agent = Agent.lock(transaction, name)  # This also refuses the parameters of a newer release.
    if old_format < 3:
        for query in ("setup/upgrade_to_3", "day/describe_links"):
            agent.run(query, **agent.parameters.for_queries())
    if old_format < 4:
        restem(agent)
