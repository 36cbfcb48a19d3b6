"""Logs what live agents have just done. A repeat is a true repeat."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from memgraph.engine import intake, log
from memgraph.engine.agent import Agent
from memgraph.engine.database import Database, ShortcutError, Transaction
from memgraph.engine.errors import InputError
from memgraph.engine.intake import Line
from memgraph.engine.names import agent_key
from memgraph.engine.records import MAX_DAY
from memgraph.engine.schema_bag import next_stamp
from memgraph.engine.wordings import Namer, Naming


def record(
    database: Database,
    lines: Mapping[str, Sequence[Line]],
    batch: str | None = None,
    naming: Naming | None = None,
) -> bool:
    """All of each agent's lines, or none of anyone's. Says whether any were new."""
    if naming is None or not lines:
        with suppress(ShortcutError):
            database.shortcut("log/record", partial(_in_one_query, lines=lines, batch=batch))
            return True
    return database.transact(partial(_step_by_step, lines=lines, batch=batch, naming=naming))


def _in_one_query(
    transaction: Transaction, lines: Mapping[str, Sequence[Line]], batch: str | None
) -> None:
    pages = []
    for name in sorted(lines):  # A fixed order of locks prevents deadlocks.
        first = lines[name][0]
        if any((line.date, line.day) != (first.date, first.day) for line in lines[name]):
            raise ShortcutError
        columns = log.columns([line.entry for line in lines[name]])
        page = {"agent": agent_key(name), "date": first.date, "day": first.day, **columns}
        pages.append(page | {"digest": batch and _digest(lines[name])})
    if not transaction.run("log/record", pages=pages, batch=batch, max_day=MAX_DAY):
        raise ShortcutError


def _step_by_step(
    transaction: Transaction,
    lines: Mapping[str, Sequence[Line]],
    batch: str | None,
    naming: Naming | None,
) -> bool:
    is_new = False
    for name in sorted(lines):
        agent = Agent.lock(transaction, name)
        if batch is not None and _has_logged(agent, batch, lines[name]):
            continue
        intake.fix_day_one(agent, lines[name])
        days = defaultdict(list)
        for line in lines[name]:
            day = intake.day_of(agent, line)
            intake.refuse_if_slept(agent, day, line)
            days[day].append(line.entry)
        namer = Namer(agent, naming)
        log.append(agent, {day: namer.named(entries) for day, entries in sorted(days.items())})
        is_new = True
    return is_new


def _has_logged(agent: Agent, batch: str, lines: Sequence[Line]) -> bool:
    digest = _digest(lines)
    ((earlier,),) = agent.run("log/receipt", batch=batch, digest=digest)
    if earlier not in (None, digest):
        raise InputError(f'"{agent.name}" has logged a batch "{batch}" with other records')
    return earlier is not None


def _digest(lines: Sequence[Line]) -> str:
    return next_stamp([(*line.entry, line.date, line.day) for line in lines])
