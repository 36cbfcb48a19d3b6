"""An agent's life begins on the first day of its log, with its backstory.

All that it holds before its first night follows from the log. So a birth is set or moved by making
the memory anew, and the outcome is the same whether or not the agent has slept empty nights first.
"""

from collections.abc import Iterable

from memgraph.engine import log
from memgraph.engine.database import Agent, delete_part, next_stamp
from memgraph.engine.intake import days
from memgraph.engine.intake.creation import backstory_of
from memgraph.engine.log import Line
from memgraph.engine.schema import weight_on


def ready_for(agent: Agent, coming: Iterable[int]) -> Agent:
    """The agent, born on the first of the days that are about to get lines, if it still can be."""
    first = min((day for day in coming if day > agent.last_night), default=None)
    if first is None or not (agent.is_unborn or first < agent.born):
        return agent
    if first > 1 or agent.counted or not agent.is_unborn:
        return move_birth(agent, first)
    agent.run("log/mark_born")
    agent.is_unborn = False
    return agent


def move_birth(agent: Agent, day: int) -> Agent:
    """Give the agent back with an empty memory, standing on this day."""
    agent.require_memory_lock()
    opening = take_lines_before_birth(agent)
    remove_memory(agent)
    agent.run("log/clear_for_birth")
    Agent.ensure(agent.transaction, agent.name, agent.first_parameters)
    agent.run(
        "log/set_birth",
        day=day,
        open_from=agent.last_night + 1,
        last_day=agent.last_day,
        stamp=next_stamp(agent.cache.stamp, day),
        weight=weight_on(day, agent.parameters),
    )
    agent = Agent.lock(agent.transaction, agent.name)
    if opening:
        days.append(agent, {day: opening}, log.read(agent, [day]))
    return agent


def remove_memory(agent: Agent) -> None:
    """Delete all but the agent's own node and its log."""
    while agent.run("analysis/remove_recollections", most=100_000, token="")[0]["removed"]:
        pass
    delete_part(agent.transaction, agent.key, "memory")


def take_lines_before_birth(agent: Agent) -> list[Line]:
    """Take them out of the log. If the backstory's day has been pruned, the character has it."""
    taken = backstory_of(agent) if log.pruned_hashes(agent, [agent.born]) else []
    for batch in log.batches_of_days(range(agent.born, agent.present + 1)):
        for day, lines in log.read(agent, batch).items():
            if own := [line for line in lines if line.is_before_birth]:
                taken += own
                log.remove(agent, [day])
                if lived := [line for line in lines if not line.is_before_birth]:
                    days.append(agent, {day: lived}, {day: []})
    return taken
