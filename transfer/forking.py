"""What if: the same log, lived again by another agent."""

from collections.abc import Callable, Mapping
from typing import Any

from memgraph.engine import InputError, Memory, Parameters, intake, log
from memgraph.engine.access import day_of, other_agent, with_lock
from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent, is_agent
from memgraph.engine.day import bring_up_to_date
from memgraph.engine.log import Day, Line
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
        if is_agent(original.transaction, name):
            raise InputError(f'this store already has an agent "{name}"')
        if until is not None and until < original.born:
            raise InputError(
                f'"{original.name}" was born on day {original.born}, after day {until}'
            )
        parameters = _changed(original.first_parameters, changes or {})
        refuse_if_pruned(original, "a fork", until or MAX_DAY)
        twin = Agent.ensure(original.transaction, name, parameters)
        intake.copy_parameter_changes(original, twin, until, but=changes or ())
        log.describe(twin, log.described(original))
        copy_log(original, twin, min(original.last_day, until or MAX_DAY))
        return min(original.last_night, until or MAX_DAY)

    twin = other_agent(memory, name)
    if nights := with_lock(memory, copy):
        twin.consolidate(nights, progress=progress)
    with_lock(twin, bring_up_to_date)
    return twin


def refuse_if_pruned(agent: Agent, work: str, until: int = MAX_DAY) -> None:
    if gap := log.gap_in(agent, 1, until):
        raise InputError(
            f"{work} lives the whole log again, and {gap}. Restore an export or a checkpoint from"
            " before that"
        )


def copy_log(
    original: Agent,
    twin: Agent,
    last_day: int,
    kept: Callable[[int, list[Line]], list[Line]] = lambda day, lines: lines,
    keeps_wording: Callable[[dict[str, Any]], bool] = lambda wording: True,
) -> None:
    """Give a new agent another's log, or the part of it that is kept.

    The twin can be born on another day than the original, and its backstory opens that day.
    """
    twin.run("log/set_start", start=original.start)
    intake.copy_timekeeping(original, twin)
    log.copy_exclusions(original, twin)
    backstory: list[Line] = []
    for days in log.batches_of_days(range(original.born, last_day + 1)):
        copies = {day: kept(day, lines) for day, lines in log.read(original, days).items()}
        if original.born in copies:
            backstory = [line for line in copies[original.born] if line.is_before_birth]
            copies[original.born] = [
                one for one in copies[original.born] if not one.is_before_birth
            ]
        if lived := {day: lines for day, lines in copies.items() if lines}:
            acted = [d for d, own in lived.items() if not all(one.is_before_birth for one in own)]
            twin = intake.ready_for(twin, acted)
            lived |= {twin.born: backstory + lived.get(twin.born, [])} if backstory else {}
            backstory = []
            intake.append_copies(twin, lived, slept_through=original.present - 1)
    if backstory:
        intake.append_copies(twin, {twin.born: backstory}, slept_through=original.present - 1)
    if wordings := [one for (one,) in original.run("log/all_wordings") if keeps_wording(one)]:
        twin.run("log/add_wordings", wordings=wordings)


def _changed(parameters: Parameters, changes: Mapping[str, Any]) -> Parameters:
    """Salience changes name by name."""
    changed = Parameters(**parameters.model_dump() | dict(changes))
    return changed.model_copy(update={"salience": parameters.salience | changed.salience})
