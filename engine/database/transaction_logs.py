"""Makes the local server drop its transaction logs, which repeat all that was lately written.

Neo4j Community has no call for that. It drops a log file at a checkpoint, once a later one has
begun, and `server/neo4j.conf` asks for both after so many bytes. So we write that many.
"""

import logging
import time
from contextlib import suppress
from pathlib import Path

from memgraph.engine.database.connection import Database
from memgraph.support.errors import DiskFullError

_FILLER = "-" * (1 << 18)
_BYTES_TO_WRITE = 33 << 20
"""More than `db.checkpoint.interval.volume` and `db.tx_log.rotation.size`."""
_MOST_SECONDS = 40
"""Neo4j looks every 10 s whether a checkpoint is due."""
_log = logging.getLogger(__name__)


def clear_transaction_logs(database: Database) -> None:
    """Nothing is done for a server that memgraph does not run."""
    if database.disk is None:
        return
    _log.info("Clearing Neo4j's transaction logs")
    folder = database.disk.transaction_logs
    old = _sizes(folder)
    sizes = dict(old)
    with suppress(DiskFullError):
        while old and sum(sizes.values()) < sum(old.values()) + _BYTES_TO_WRITE:
            database.transact(lambda own: own.run("setup/fill_log", text=_FILLER))
            database.transact(lambda own: own.run("setup/fill_log", text=None))
            sizes |= _sizes(folder)
    deadline = time.monotonic() + _MOST_SECONDS
    while any(map(Path.exists, old)) and time.monotonic() < deadline:
        time.sleep(0.2)
    if any(map(Path.exists, old)):
        _log.warning(
            "Neo4j has not dropped its old transaction logs yet, and they hold what was erased."
            " `memgraph server stop` makes it do so"
        )


def _sizes(folder: Path) -> dict[Path, int]:
    sizes = {}
    for file in folder.glob("neostore.transaction.db.*"):
        with suppress(FileNotFoundError):  # Neo4j has just dropped it.
            sizes[file] = file.stat().st_size
    return sizes
