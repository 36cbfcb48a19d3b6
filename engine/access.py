"""How the features of this project get behind a `Store` or a `Memory`. None of it is public."""

from collections.abc import Callable
from typing import Any, TypeVar, Unpack

import neo4j

from memgraph.engine import database, migrations
from memgraph.engine.database import Agent, Database, Disk, Transaction
from memgraph.engine.intake import Speech, Write
from memgraph.engine.log import Day
from memgraph.engine.memory import Memory
from memgraph.engine.night import consolidate
from memgraph.engine.paths import agent_key
from memgraph.engine.recall import Cue, CueFields, Interview
from memgraph.engine.results import Answer
from memgraph.engine.status import status
from memgraph.engine.store import Store
from memgraph.support.progress import silent

__all__ = [
    "branch_of",
    "clear_transaction_logs",
    "cue_of",
    "day_of",
    "find_memory",
    "interview",
    "other_agent",
    "read_current",
    "read_state",
    "run_text",
    "send",
    "sleep_on_branch",
    "status",
    "store_on_disk",
    "transact",
    "upgrade",
    "with_lock",
]

T = TypeVar("T")


def with_lock(memory: Memory, work: Callable[[Agent], T]) -> T:
    """Work on an agent as it stands, in one transaction. No night or import runs meanwhile."""
    return memory._with_lock(work)


def read_state(memory: Memory, work: Callable[[Agent], T]) -> T:
    """Read an agent's own node or its log. This does not wait for a night."""
    return memory._with_lock(work, "log")


def read_current(memory: Memory, work: Callable[[Agent], T], speech: Speech | None = None) -> T:
    """Read an agent, after putting the actions that are only in the log into the memory.

    A night may be under way, and is not seen. The work may write only through `speech`.
    """
    return memory._read_current(work, speech)


def interview(
    memory: Memory, asking: Interview, cue: CueFields, worded: Callable[[Agent, Cue, Answer], T]
) -> T:
    """Like `Memory.ask`, but the answer is put into words in the same transaction."""
    return memory._interview(asking, cue, worded)


def branch_of(memory: Memory) -> int | None:
    """The agent's `branch`. This waits for no lock."""
    rows = transact(memory, lambda own: own.run("memory/due", agents=[agent_key(memory.name)]))
    return rows[0]["branch"] if rows else None


def sleep_on_branch(memory: Memory, day: int, branch: int | None) -> None:
    """Like `Memory.consolidate`, unless the agent has been rolled back since it had this branch."""
    branches = {memory.name: branch}
    consolidate(
        memory._database, [memory.name], day, dry_run=False, progress=silent, branches=branches
    )


def cue_of(memory: Memory, **fields: Unpack[CueFields]) -> Cue:
    """A cue whose days can be given as dates."""
    return memory._cue(fields)


def day_of(memory: Memory, day: Day) -> int:
    """The number of a day that can be given as a date."""
    return memory._day(day)


def send(memory: Memory, write: Write) -> None:
    """Like `Memory.record`, but after an error the same write can safely be sent again."""
    write.send(memory._database)


def find_memory(store: Store, name: str) -> Memory | None:
    """Like `Store.memory`, for an agent that need not exist."""
    return store._find(name)


def other_agent(
    beside: Store | Memory, name: str, check: Callable[[Transaction], None] | None = None
) -> Memory:
    """An agent of the same store. It can be a hidden one. `check` ends each of its transactions."""
    return Memory(beside._database.checked_by(check) if check else beside._database, name)


def transact(store: Store | Memory, work: Callable[[Transaction], T], *, set_up: bool = False) -> T:
    """Work on many agents in one transaction. Work that creates anything must set `set_up`."""
    if set_up and isinstance(store, Store):
        store._set_up()
    return store._database.transact(work)


def store_on_disk(uri: str, auth: tuple[str, str], name: str, disk: Disk) -> Store:
    """A store that refuses to write, and to be migrated, whenever this disk is nearly full."""
    connection, store = Database(uri, auth, name), Store.__new__(Store)
    connection.disk = disk
    store._open(connection)
    return store


def upgrade(memory: Memory, old_format: int) -> None:
    """Migrate an agent that has just been built from a saved one."""
    migrations.upgrade(memory._database, memory.name, old_format)


def clear_transaction_logs(memory: Memory) -> None:
    """Those of the agent's server, if memgraph runs it."""
    database.clear_transaction_logs(memory._database)


def run_text(store: Store, text: str, values: dict[str, Any], *, write: bool) -> neo4j.EagerResult:
    """Run a user's own query."""
    return store._database.run_text(text, values, write=write)
