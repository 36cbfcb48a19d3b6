"""The store's constraints and format version."""

from memgraph.engine.database.connection import Database
from memgraph.support.errors import ServerError

FORMAT = 2
"""Format 1 lacks only some labels, so setting such a store up again is all its migration."""


def is_set_up(database: Database) -> bool:
    """Whether memgraph has used this database. An older format is migrated, a newer refused."""
    rows = database.transact(lambda transaction: transaction.run("setup/format"))
    if rows and rows[0]["format"] > FORMAT:
        raise ServerError(
            f"this store has format {rows[0]['format']}, and this memgraph reads formats up to"
            f" {FORMAT}; upgrade memgraph to open it"
        )
    if rows and rows[0]["format"] < FORMAT:
        set_up(database)
    return bool(rows)


def set_up(database: Database) -> None:
    database.transact(lambda transaction: transaction.run_all("setup/constraints"))
    database.transact(lambda transaction: transaction.run("setup/mark", format=FORMAT))
