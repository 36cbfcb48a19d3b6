"""What if: the same log, lived again by another agent."""

from collections.abc import Mapping
from typing import Any

from memgraph.engine import InputError, Memory, Parameters, intake, log
from memgraph.engine.access import day_of, other_agent, with_lock
from memgraph.engine.database import Agent, names_of_agents
from memgraph.engine.log import Day
from memgraph.engine.night import bring_up_to_date
from memgraph.support.progress import Progress, silent
from memgraph.support.values import checked_name


def fork(
    memory: Memory,
    name: str,
    *,
    changes: Mapping[str, Any] | None = None,
    until: Day | None = None,
    progress: Progress = silent,
) -> Memory:
    """A new agent with this one's log, and its parameters but for `changes`.

    It sleeps the same nights. With `until`, its log and its nights end on that day.
    """
    name = checked_name(name, "the agent's name")
    until = None if until is None else day_of(memory, until)
    if until is not None and until < 1:
        raise InputError(f"days count from 1, so there is no day {until}")

    def copy(original: Agent) -> int:
        if name in names_of_agents(original.transaction):
            raise InputError(f'this store already has an agent "{name}"')
        parameters = _changed(original.parameters, changes or {})
        _copy_log(original, Agent.ensure(original.transaction, name, parameters), until)
        return min(original.present - 1, until or original.present)

    nights = with_lock(memory, copy)
    twin = other_agent(memory, name)
    if nights:
        twin.consolidate(nights, progress=progress)
    with_lock(twin, bring_up_to_date)
    return twin


def _changed(parameters: Parameters, changes: Mapping[str, Any]) -> Parameters:
    """Salience changes name by name."""
    changed = Parameters(**parameters.model_dump() | dict(changes))
    return changed.model_copy(update={"salience": parameters.salience | changed.salience})


def _copy_log(original: Agent, twin: Agent, until: int | None) -> None:
    twin.run("log/set_start", start=original.start)
    twin.run("log/copy_wordings", original=original.key)
    for days in log.batches_of_days(
        range(1, min(original.last_day, until or original.last_day) + 1)
    ):
        if lived := {day: lines for day, lines in log.read(original, days).items() if lines}:
            intake.append(twin, lived, {day: [] for day in lived})
