"""An agent within one transaction, locked against those who would be in its way."""

import json
from collections.abc import Container
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Literal, Self

import neo4j

from memgraph.engine.constants import WEEKDAYS
from memgraph.engine.database.connection import ShortcutError, Transaction
from memgraph.engine.emotion import Character
from memgraph.engine.parameters import OFF_FOR_OLDER, Parameters
from memgraph.engine.paths import agent_key
from memgraph.support.errors import InputError, ServerError

_FOR_QUERIES = {
    *("forgetting", "grace_days", "capacity_multiple", "max_capacity", "fading", "salient_room"),
    *("landmarks", "landmark_age"),
}
"""Cypher cannot read JSON, so Eq. 2's parameters are also properties of the `Agent` node."""
_LOCK_ATTEMPTS = 3

Purpose = Literal["change", "sleep", "log", "read"]
"""What an agent is locked for.

change  Anything. It takes the memory's lock and the `Agent` node's.
sleep   A night. It takes the memory's, and leaves the node's to its last pass. So until its commit,
        others can log later days, and read the memory as it was before.
log     Adding to the log. It takes only the node's.
read    It takes the node's, and the memory's too if there is some catching up to do.
"""


class MemoryLockError(Exception):
    """Work that began with the node's lock alone must change the memory. Run it again with both."""


@dataclass
class Agent:
    """The `Agent` node's state. Whoever changes the node changes this too."""

    transaction: Transaction
    name: str
    key: str
    parameters: Parameters
    """As they are now."""
    first_parameters: Parameters
    """Those that it was created with."""
    start: date | None
    """The date of day 1, if the log has dates."""
    present: int
    """The day at whose evening the agent stands."""
    counted: int
    """How many of the present day's logged actions are in the memory and the schema."""
    logged: int
    """How many actions the log has for the present day."""
    is_within_limits: bool
    """Whether the present day is known to be small enough for one transaction."""
    last_day: int
    """The last day of the log."""
    born: int
    """The first day that it has lived."""
    open_from: int
    """The first day that had no night when it was born."""
    is_unborn: bool
    """Whether its first action, which is still to come, will set `born`."""
    has_wordings: bool
    has_heard: bool
    """Whether it has been told anything."""
    has_later_traces: bool
    """Whether anything that it said or was told has become a tree."""
    has_outdated_links: bool
    """Whether some of the schema's links do not show the latest figures yet."""
    schema_stamp: str
    """It changes with every write to the schema, and with every change of parameters."""
    has_memory_lock: bool
    texts: int
    """How many its memory has been given, forgotten or not."""
    branch: int | None
    """A random number, which is drawn anew when the agent is restored or rolled back."""
    schema_copy: dict[str, Any] = field(default_factory=dict)
    """What `SchemaBag` has read or written, the `PresentDay` and the index of texts. It is kept for
    as long as the stamp is the same."""
    warned_on: int = 0
    """The present day on which this process last warned of actions that wait for nights."""

    @classmethod
    def lock(cls, transaction: Transaction, name: str, purpose: Purpose = "change") -> Self:
        row = _locked_state(transaction, name, purpose)
        earlier = transaction.borrow(agent_key(name))
        agent = cls(
            transaction,
            name,
            agent_key(name),
            _stored_parameters(row["parameters"], row["changes"]),
            _stored_parameters(row["parameters"]),
            row["start"] and row["start"].to_native(),
            row["present"],
            row["counted"],
            row["logged"],
            row["is_within_limits"],
            row["last_day"],
            row["born"],
            row["open_from"],
            row["is_unborn"],
            row["has_wordings"],
            row["has_heard"],
            row["has_later_traces"],
            row["has_outdated_links"],
            row["stamp"],
            row["has_memory_lock"],
            row["texts"],
            row["branch"],
        )
        if isinstance(earlier, Agent) and earlier.schema_stamp == agent.schema_stamp:
            agent.schema_copy = earlier.schema_copy
        agent.warned_on = earlier.warned_on if isinstance(earlier, Agent) else 0
        transaction.keep(agent.key, agent)
        return agent

    @classmethod
    def as_last_seen(cls, shortcut: Transaction, name: str) -> "Agent":
        """The agent without a lock. A query must check that its `state` still holds."""
        agent = shortcut.borrow(agent_key(name))
        if not isinstance(agent, Agent):
            raise ShortcutError
        agent.transaction = shortcut
        shortcut.keep(agent.key, agent)
        if agent.has_later_traces or agent.is_behind:  # These take more than one query.
            raise ShortcutError
        return agent

    @classmethod
    def note_logged(
        cls, shortcut: Transaction, name: str, day: date | int | None, actions: int
    ) -> None:
        """Spares this process's next reader a shortcut that must fail."""
        if isinstance(agent := shortcut.borrow(agent_key(name)), Agent):
            today = agent.start and agent.start + timedelta(agent.present - 1)
            agent.logged += actions if day in (agent.present, today) else 0
            shortcut.keep(agent.key, agent)

    @classmethod
    def ensure(
        cls,
        transaction: Transaction,
        name: str,
        parameters: Parameters | None,
        character: Character | None = None,
    ) -> Self:
        """Lock an agent, after creating it if it is new."""
        own = {"character": character} if character else {}
        chosen = (parameters or Parameters()).model_copy(update=own)
        text = chosen.model_dump_json()
        values = chosen.model_dump(include=_FOR_QUERIES) | {"is_unborn": chosen.late_birth or None}
        values |= {"name": name, "parameters": text, "schema_stamp": next_stamp(text)}
        attitudes = chosen.character.relations if chosen.character else {}
        relations = [{"name": person, **dict(attitude)} for person, attitude in attitudes.items()]
        transaction.run(
            "memory/create_agent", agent=agent_key(name), properties=values, relations=relations
        )
        agent = cls.lock(transaction, name)
        only = own if parameters is None else None
        changed = _differences(chosen, agent.parameters, only)
        changed = changed and _differences(chosen, agent.first_parameters, only)
        if changed:
            raise InputError(
                f'agent "{name}" was created with another {", ".join(changed)}, and most'
                " parameters are fixed for life; use a new agent's name"
            )
        return agent

    @property
    def state(self) -> list[int | str | bool]:
        """What every change to the memory changes."""
        return [self.present, self.counted, self.schema_stamp, self.has_wordings, self.last_day]

    @property
    def is_behind(self) -> bool:
        """Whether the memory must catch up with the log before it is read."""
        return self.counted != self.logged or self.has_outdated_links

    @property
    def catch_up_state(self) -> dict[str, Any]:
        """The node's properties that catching up changes. `day/finish` writes them."""
        optional = {
            name: getattr(self, name) for name in ("has_heard", "has_later_traces", "texts")
        }
        state = {"counted": self.counted, "schema_stamp": self.schema_stamp}
        return state | {name: value or None for name, value in optional.items()}

    @property
    def last_night(self) -> int:
        """The last that it has really slept, or 0. A late birth passes over those before it."""
        return (self.open_from if self.present == self.born else self.present) - 1

    def require_memory_lock(self) -> None:
        """To take it after the node's could deadlock, so the transaction must begin again."""
        if not self.has_memory_lock:
            raise MemoryLockError

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        """Run a query with `$agent` set."""
        return self.transaction.run(query, agent=self.key, **parameters)

    def weekday(self, day: int) -> int:
        """The weekday of a day of its life, from 0 for Monday."""
        first = (
            self.start.weekday() if self.start else WEEKDAYS.index(self.parameters.first_weekday)
        )
        return (first + day - 1) % len(WEEKDAYS)


def _locked_state(transaction: Transaction, name: str, purpose: Purpose) -> neo4j.Record:
    """What was deleted or replaced while we waited for its lock has no state, so we look again."""
    for _ in range(_LOCK_ATTEMPTS):
        for row in transaction.run("memory/lock", agent=agent_key(name), purpose=purpose):
            if row["parameters"] and (row["has_memory_lock"] or purpose in ("log", "read")):
                return row
    raise InputError(f'there is no agent "{name}" in this store')


def next_stamp(*history: object) -> str:
    """A stamp is a hash of all that led to it, so equal stamps mean equal schemas."""
    return blake2b(repr(history).encode(), digest_size=8).hexdigest()


def names_of_agents(transaction: Transaction) -> list[str]:
    return sorted(row["name"] for row in transaction.run("memory/agents"))


def is_agent(transaction: Transaction, name: str) -> bool:
    """Unlike `names_of_agents`, this reads no other agent."""
    if not name.isprintable():  # Such a name may be invalid Unicode, which cannot be sent.
        return name in names_of_agents(transaction)
    return bool(transaction.run("memory/is_agent", agent=agent_key(name))[0]["found"])


def _differences(asked: Parameters, fixed: Parameters, only: Container[str] | None) -> list[str]:
    """Leaving out a character, or a parameter that is off for an older agent, is no difference."""
    excused = {key for key, off in OFF_FOR_OLDER.items() if getattr(fixed, key) == off}
    excused = (excused | {"character"}) - asked.model_fields_set
    differing = (key for key, value in asked if value != getattr(fixed, key))
    return [key for key in differing if key not in excused and (only is None or key in only)]


@lru_cache(maxsize=256)
def _stored_parameters(text: str, changes: str = "{}") -> Parameters:
    try:
        return Parameters(**OFF_FOR_OLDER | json.loads(text) | json.loads(changes))
    except InputError as error:
        raise ServerError(f"this agent is from a newer memgraph ({error}); upgrade") from error
