"""Deletes what only analysis needs of an agent's past. Its answers stay the same."""

from dataclasses import dataclass
from functools import partial

from memgraph.engine import InputError, Memory, intake, log
from memgraph.engine.access import day_of, with_lock
from memgraph.engine.database import Agent


@dataclass(frozen=True, slots=True)
class Pruned:
    """How many logged actions, audits and receipts were deleted, up to the day `until`."""

    agent: str
    until: int
    actions: int
    audits: int
    receipts: int


def prune(memory: Memory, *, until: log.Day | None = None, dry_run: bool = False) -> Pruned:
    """Delete the log, the audit and the receipts of the slept days, or of those up to `until`.

    It goes in steps, so that a long life fits the heap. If it is interrupted, run it again.
    """
    wanted = None if until is None else day_of(memory, until)
    pruned, days = with_lock(memory, partial(_prunable, until=wanted))
    if not dry_run:
        for batch in log.batches_of_days(days):
            with_lock(memory, partial(_prune_days, days=batch))
        while with_lock(memory, partial(_prune_records, until=pruned.until)):
            pass
    return pruned


def _prunable(agent: Agent, until: int | None) -> tuple[Pruned, list[int]]:
    if until is not None and until < 1:
        raise InputError(f"days count from 1, so there is no day {until}")
    last = min(until or agent.present, agent.present - 1)
    ((days, *counts),) = agent.run("transfer/prunable", until=last)
    return Pruned(agent.name, last, *counts), days


def _prune_days(agent: Agent, days: list[int]) -> None:
    slept = log.read(agent, (day for day in days if day < agent.present))
    sizes = [intake.size_of(agent, day, lines) for day, lines in slept.items() if lines]
    agent.run("log/note_sizes", sizes=sizes)
    rows = [{"day": day, "hashes": intake.hashes_of(slept[day])} for day in slept]
    agent.run("transfer/prune_days", days=rows)


def _prune_records(agent: Agent, until: int) -> int:
    ((deleted,),) = agent.run("transfer/prune_records", until=min(until, agent.present - 1))
    return int(deleted)
