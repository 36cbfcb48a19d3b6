"""An agent within one transaction, locked against those who would be in its way."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Literal, Self

import neo4j

from memgraph.engine.database.cache import Cache
from memgraph.engine.database.connection import Transaction
from memgraph.engine.database.state import State, fields_of
from memgraph.engine.parameters import Parameters
from memgraph.engine.paths import agent_key
from memgraph.support.errors import InputError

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


@dataclass(kw_only=True)
class Agent(State):
    transaction: Transaction
    name: str
    key: str
    has_memory_lock: bool
    cache: Cache

    @classmethod
    def lock(cls, transaction: Transaction, name: str, purpose: Purpose = "change") -> Self:
        key, fields = agent_key(name), fields_of(_locked_state(transaction, name, purpose))
        cache = transaction.cache_of(key, fields.pop("stamp"))
        return cls(transaction=transaction, name=name, key=key, cache=cache, **fields)

    @classmethod
    def ensure(cls, transaction: Transaction, name: str, parameters: Parameters) -> Self:
        """Lock an agent, after creating it with these parameters if it is new."""
        text = parameters.model_dump_json()
        values = parameters.model_dump(include=_FOR_QUERIES) | {"is_unborn": True}
        values |= {"name": name, "parameters": text, "schema_stamp": next_stamp(text)}
        attitudes = parameters.character.relations if parameters.character else {}
        relations = [{"name": person, **dict(attitude)} for person, attitude in attitudes.items()]
        transaction.run(
            "memory/create_agent", agent=agent_key(name), properties=values, relations=relations
        )
        return cls.lock(transaction, name)

    @property
    def catch_up_state(self) -> dict[str, Any]:
        """The node's properties that catching up changes. `day/finish` writes them."""
        return {
            "counted": self.counted,
            "schema_stamp": self.cache.stamp,
            "has_later_traces": self.has_later_traces or None,
            "texts": self.texts or None,
        }

    def restamp(self, *change: object) -> None:
        """Note a change to the schema or the parameters, so that other processes drop their
        caches. The caller writes the new stamp to the node."""
        self.cache.stamp = next_stamp(self.cache.stamp, *change)

    def require_memory_lock(self) -> None:
        """To take it after the node's could deadlock, so the transaction must begin again."""
        if not self.has_memory_lock:
            raise MemoryLockError

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        """Run a query with `$agent` set."""
        return self.transaction.run(query, agent=self.key, **parameters)


def _locked_state(transaction: Transaction, name: str, purpose: Purpose) -> neo4j.Record:
    """What was deleted or replaced while we waited for its lock has no state, so we look again."""
    for _ in range(_LOCK_ATTEMPTS):
        for row in transaction.run("memory/lock", agent=agent_key(name), purpose=purpose):
            if row["first_parameters"] and (row["has_memory_lock"] or purpose in ("log", "read")):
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
