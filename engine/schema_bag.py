"""The part of an agent's schema bag (§3.2.3) that this process has read or written.

The schema's stamp changes with every write, so a copy with the agent's stamp is up to date.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from memgraph.engine.contexts import Context
from memgraph.engine.database import Transaction


@dataclass(slots=True, eq=False)
class Member:
    """A schema episode node or a slot content."""

    key: str
    since: int
    """The day on which the agent first met it."""
    count: int = 0
    sets: dict[str, int] = field(default_factory=dict)
    """The counters of the pairs and triples whose newest member this is."""
    weekdays: list[int] | None = None
    """As a top-level goal: how often it was started on each weekday, from Monday."""
    hours: list[int] | None = None
    saved_sets: int = -1

    def changes(self) -> dict[str, Any]:
        properties: dict[str, Any] = {"count": self.count, "together": list(self.sets.values())}
        if len(self.sets) != self.saved_sets:
            properties["sets"], self.saved_sets = list(self.sets), len(self.sets)
        if self.weekdays:
            properties |= {"weekdays": self.weekdays, "hours": self.hours}
        return properties


def next_stamp(*history: object) -> str:
    """A stamp is a hash of all that led to it, so equal stamps mean equal schemas."""
    return blake2b(repr(history).encode(), digest_size=8).hexdigest()


class SchemaBag:
    def __init__(self, agent: str, stamp: str) -> None:
        self._agent = agent
        self.stamp = stamp
        self.contexts: dict[int, Context] = {}
        self.members: dict[str, Member] = {}
        self.holders: dict[str, Member] = {}
        """For each counted set of the members above, the member that holds its counter."""

    def read_contexts(
        self, transaction: Transaction, keys: Iterable[int], *, ahead: bool = False
    ) -> set[int]:
        """Read those that are not here yet, and return those that do not exist.

        `ahead` also reads the contexts of the next few levels, to save round trips.
        """
        missing = set(keys).difference(self.contexts)
        if missing:
            query = "schema/contexts_below" if ahead else "schema/contexts"
            for (node,) in transaction.run(query, agent=self._agent, keys=list(missing)):
                if node["key"] not in self.contexts:
                    self.contexts[node["key"]] = Context.of(node)
        return missing.difference(self.contexts)

    def read_members(self, transaction: Transaction, keys: Iterable[str]) -> set[str]:
        """Read those that are not here yet, and return those that do not exist."""
        missing = set(keys).difference(self.members)
        if missing:
            for row in transaction.run("schema/members", agent=self._agent, keys=list(missing)):
                key, since, count, sets, together, weekdays, hours = row
                counters = dict(zip(sets, together, strict=True))
                self.members[key] = Member(key, since, count, counters, weekdays, hours, len(sets))
                self.holders |= dict.fromkeys(sets, self.members[key])
        return missing.difference(self.members)
