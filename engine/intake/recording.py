"""Logs what live agents have just done. An action that is recorded twice has happened twice."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from memgraph.engine import log
from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent, Database, ShortcutError, Transaction, next_stamp
from memgraph.engine.intake.days import agent_of, day_of, fix_day_one, refuse_if_slept
from memgraph.engine.log import Line, Namer, Naming, Record, columns_of, receipt_columns
from memgraph.engine.paths import agent_key
from memgraph.support.errors import InputError

_ByAgent = Mapping[str, Sequence[Record]]


def record(
    database: Database,
    records: Iterable[Record],
    batch: str | None = None,
    naming: Naming | None = None,
) -> bool:
    """Log all of the records or none. Says whether any were new."""
    by_agent = defaultdict(list)
    for one in records:
        by_agent[agent_of(one)].append(one)
    if naming is None or not by_agent:
        with suppress(ShortcutError):
            database.shortcut("log/record", partial(_in_one_query, records=by_agent, batch=batch))
            return True
    return database.transact(partial(_step_by_step, records=by_agent, batch=batch, naming=naming))


def _in_one_query(transaction: Transaction, records: _ByAgent, batch: str | None) -> None:
    pages = []
    for name, own in records.items():
        first = own[0]
        if any((one.date, one.day) != (first.date, first.day) for one in own):
            raise ShortcutError
        page = {"agent": agent_key(name), "name": name, "date": first.date, "day": first.day}
        pages.append(page | log.page_of(map(columns_of, own)) | {"digest": batch and _digest(own)})
    if not transaction.run("log/record", pages=pages, batch=batch, max_day=MAX_DAY):
        raise ShortcutError


def _step_by_step(
    transaction: Transaction, records: _ByAgent, batch: str | None, naming: Naming | None
) -> bool:
    is_new = False
    for name, own in sorted(records.items()):  # A fixed order of locks prevents deadlocks.
        agent = Agent.lock(transaction, name)
        if batch is not None and _has_logged(agent, batch, own):
            continue
        fix_day_one(agent, own)
        days = defaultdict(list)
        for one in own:
            day = day_of(agent, one)
            refuse_if_slept(agent, day, one.origin)
            days[day].append(Line.read(*columns_of(one)))
        namer = Namer(agent, naming)
        log.append(agent, {day: namer.named(lines) for day, lines in sorted(days.items())})
        is_new = True
    return is_new


def _has_logged(agent: Agent, batch: str, records: Sequence[Record]) -> bool:
    digest = _digest(records)
    ((earlier,),) = agent.run("log/receipt", batch=batch, digest=digest)
    if earlier not in (None, digest):
        raise InputError(f'"{agent.name}" has logged a batch "{batch}" with other records')
    return earlier is not None


def _digest(records: Sequence[Record]) -> str:
    """Receipts in users' stores hold this, so it must not change."""
    return next_stamp([(*receipt_columns(one), one.date, one.day) for one in records])
