"""In a run of nights, a thread counts the next day while Neo4j commits the last night."""

from concurrent.futures import Executor
from dataclasses import replace
from typing import Any

import neo4j

from memgraph.engine import log
from memgraph.engine.database import Agent, Database, ShortcutError, Transaction
from memgraph.engine.night.catch_up import catch_up
from memgraph.engine.night.present_day import PresentDay
from memgraph.engine.schema import is_rescaled_before

_READS = ("log/read", "schema/nodes", "schema/contexts")
"""These need no lock. The log is compared later, and of the schema only those parts are read which
the process has no copy of, and so has not just written."""
_WRITES = ("day/count", "day/evaluate", "day/hear", "texts/keep")


def can_count_ahead(agent: Agent) -> bool:
    """Not if counting would read what the night is just changing: later traces are made with a
    look at the memory, and a rescaling rewrites every counter."""
    if agent.has_later_traces or is_rescaled_before(agent.present, agent.parameters):
        return False
    return agent.logged > 0 and agent.is_within_limits


class CountedAhead:
    def __init__(self, database: Database, agent: Agent, threads: Executor) -> None:
        """The agent has just woken. It does without its copy of the schema until `apply_to`."""
        self._stamp, self._transaction = agent.schema_stamp, _Postponed(database)
        self._twin = replace(agent, transaction=self._transaction)
        agent.schema_copy = {}
        self._counting = threads.submit(catch_up, self._twin)

    def apply_to(self, agent: Agent) -> None:
        """Write the counts, unless the memory or the day has changed. Any failure is left for the
        agent's own `catch_up` to meet."""
        twin, stamp, self._stamp = self._twin, self._stamp, ""
        if self._counting.exception() or (agent.present, agent.schema_stamp) != (
            twin.present,
            stamp,
        ):
            return
        if log.read(agent, [agent.present])[agent.present] != PresentDay.lines_of(twin):
            return
        for query, parameters in self._transaction.writes:
            agent.transaction.run(query, **parameters)
        agent.schema_copy, agent.schema_stamp = twin.schema_copy, twin.schema_stamp
        agent.counted, agent.texts, agent.has_outdated_links = twin.counted, twin.texts, True
        agent.has_heard, agent.has_later_traces = twin.has_heard, twin.has_later_traces


class _Postponed(Transaction):
    def __init__(self, database: Database) -> None:
        self._database = database
        self.writes: list[tuple[str, dict[str, Any]]] = []

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        if query in _READS:
            return self._database.shortcut(query, lambda own: own.run(query, **parameters))
        if query not in _WRITES:
            raise ShortcutError
        self.writes.append((query, parameters))
        return []
