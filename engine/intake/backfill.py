"""Makes room for lines that are older than an agent's day 1, as long as it has slept no night."""

from collections.abc import Iterable
from datetime import date

from memgraph.engine import log
from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent
from memgraph.engine.intake import days
from memgraph.engine.intake.creation import ensure_agent
from memgraph.support.batches import batches

_LABELS_OF_THE_LOG = {"Agent", "LogDay", "LogPage", "Wording", "Receipt", "ParameterChange"}
_NODES_A_BATCH = 5000
_LONGEST_GAP = 3 * 366


def earlier_start(agent: Agent, dates: Iterable[date]) -> date | None:
    """The earliest of these dates that is before day 1 and can take its place.

    A date that lies years before all others is more likely mistyped, and cannot.
    """
    if (start := agent.start) is None or agent.present > 1:
        return None
    room = MAX_DAY - agent.last_day
    earliest = start
    for one in sorted({one for one in dates if 0 < (start - one).days <= room}, reverse=True):
        if (earliest - one).days <= _LONGEST_GAP:
            earliest = one
    return earliest if earliest < start else None


def move_day_one(agent: Agent, start: date) -> Agent:
    """Renumber the log's days, and give the agent back as if it had just been imported."""
    assert agent.start is not None
    shift = (agent.start - start).days
    first = log.read(agent, [1])[1]
    lived = [line for line in first if not line.is_backstory]
    log.remove(agent, [1])
    _remove_memory(agent)
    agent.run("log/reset_agent")
    agent.run("log/shift_days", shift=shift)
    last_day = agent.last_day + shift
    agent.schema_copy.clear()
    agent = ensure_agent(agent.transaction, agent.name, agent.first_parameters)
    agent.start, agent.last_day = start, last_day
    agent.run("log/set_span", start=start, last_day=last_day)
    if lived:
        days.append(agent, {1 + shift: lived}, {1 + shift: []})
    return agent


def _remove_memory(agent: Agent) -> None:
    """Day 1 may be in the memory and the schema already, and is now a day of the future."""
    agent.run("analysis/remove_recollections")
    nodes = agent.run("transfer/nodes", with_properties=False)
    derived = (row["id"] for row in nodes if _LABELS_OF_THE_LOG.isdisjoint(row["labels"]))
    for ids in batches(derived, _NODES_A_BATCH):
        agent.transaction.run("transfer/delete", ids=ids)
