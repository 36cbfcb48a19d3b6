"""The part of an agent's schema bag (§3.2.3) that this process has read or written."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from memgraph.engine import rules
from memgraph.engine.database import Agent
from memgraph.engine.episodes import ABOVE_ROOT, TOP_CONTEXT, DetailAddress
from memgraph.engine.schema.ageing import weight_on
from memgraph.engine.schema.contexts import Context


@dataclass(slots=True, eq=False)
class SchemaNode:
    """A goal or action such as `eat`, or a slot content such as `eat.food=lobster`."""

    key: str
    since: int
    """The day on which the agent first met it."""
    count: int = 0
    sets: dict[str, int] = field(default_factory=dict)
    """The counters of the pairs and triples in which this is the node that was met last."""
    weekdays: list[int] | None = None
    """As a top-level goal: how often it was started on each weekday, from Monday."""
    hours: list[int] | None = None
    aged_weekdays: list[int] | None = None
    """The same as `weekdays` by the weights of `ageing`, if the schema ages."""
    saved_sets: int = -1

    def changes(self) -> dict[str, Any]:
        properties: dict[str, Any] = {"count": self.count, "together": list(self.sets.values())}
        if len(self.sets) != self.saved_sets:
            properties["sets"], self.saved_sets = list(self.sets), len(self.sets)
        if self.weekdays:
            properties |= {"weekdays": self.weekdays, "hours": self.hours}
        if self.aged_weekdays:
            properties["aged_weekdays"] = self.aged_weekdays
        return properties


@dataclass(slots=True)
class _Copy:
    contexts: dict[int, Context] = field(default_factory=dict)
    nodes: dict[str, SchemaNode] = field(default_factory=dict)
    holders: dict[str, SchemaNode] = field(default_factory=dict)
    """For each counted set, the node that holds its counter."""


class SchemaBag:
    """Cheap to make: all bags of one agent share what has been read. A `blank` one does not."""

    def __init__(self, agent: Agent, *, blank: bool = False) -> None:
        self.agent = agent
        copy = _Copy() if blank else agent.cache.get(_Copy) or agent.cache.put(_Copy())
        self.contexts, self.nodes, self.holders = copy.contexts, copy.nodes, copy.holders
        self.weight = weight_on(agent.present, agent.parameters)
        """What one occasion counts in the contexts today."""
        if blank:
            self.contexts[TOP_CONTEXT] = Context()

    def context(self, key: int) -> Context:
        """An empty one if the schema has none. The next few levels are read along with it."""
        if key not in self.contexts:
            self._read_contexts("schema/contexts_below", [key])
        return self.contexts.get(key) or Context()

    @property
    def episodes(self) -> int:
        """The plain number of all episodes."""
        top = self.context(TOP_CONTEXT)
        return top.count if top.episodes is None else top.episodes

    def is_enough(self, cases: float) -> bool:
        """Whether the schema predicts anything from so many cases."""
        return cases >= self.agent.parameters.min_cases * self.weight

    def count(self, address: DetailAddress) -> int:
        """How often a detail has come in its context. For an object, its node's count is also
        the number of its cases."""
        context = self.context(address.context)
        entry = context.entries.get(address.label)
        return 0 if entry is None else context.counts[entry]

    def cases_under(self, node: DetailAddress) -> float:
        """The cases for a node's children.

        A context counts only the times that its node had children. Six bare dinners and four with
        `eat` make ten cases, and not four.
        """
        if node is ABOVE_ROOT:
            return self.context(TOP_CONTEXT).count
        above = self.context(node.context)
        entry = above.entries.get(node.label)
        if entry is None or not above.opened[entry]:
            return 0
        return rules.cases(
            context_count=self.context(node.child_context).count,
            count=above.counts[entry],
            count_with_steps=above.opened[entry],
        )

    def read_contexts(self, keys: Iterable[int]) -> None:
        """Put those that exist into `contexts`, in one round trip at most."""
        if missing := set(keys).difference(self.contexts):
            self._read_contexts("schema/contexts", list(missing))

    def read_nodes(self, keys: Iterable[str]) -> None:
        """Put those that exist into `nodes`, in one round trip at most."""
        if missing := set(keys).difference(self.nodes):
            for row in self.agent.run("schema/nodes", keys=list(missing)):
                key, since, count, sets, together, weekdays, hours, aged = row
                counters = dict(zip(sets, together, strict=True))
                node = SchemaNode(
                    key=key,
                    since=since,
                    count=count,
                    sets=counters,
                    weekdays=weekdays,
                    hours=hours,
                    aged_weekdays=aged,
                    saved_sets=len(sets),
                )
                self.nodes[key] = node
                self.holders |= dict.fromkeys(sets, node)

    def _read_contexts(self, query: str, keys: list[int]) -> None:
        for (node,) in self.agent.run(query, keys=keys):
            if node["key"] not in self.contexts:
                self.contexts[node["key"]] = Context.of(node)
