"""Logs what live agents have just done. A repeat is a true repeat."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from memgraph.engine import intake, log
from memgraph.engine.agent import Agent
from memgraph.engine.database import Database, ShortcutError, Transaction
from memgraph.engine.intake import Line
from memgraph.engine.names import agent_key
from memgraph.engine.records import MAX_DAY


def record(database: Database, lines: Mapping[str, Sequence[Line]]) -> None:
    """All of each agent's lines, or none of anyone's."""
    with suppress(ShortcutError):
        return database.shortcut("log/record", partial(_in_one_query, lines=lines))
    return database.transact(partial(_step_by_step, lines=lines))


def _in_one_query(transaction: Transaction, lines: Mapping[str, Sequence[Line]]) -> None:
    pages = []
    for name in sorted(lines):  # A fixed order of locks prevents deadlocks.
        first = lines[name][0]
        if any((line.date, line.day) != (first.date, first.day) for line in lines[name]):
            raise ShortcutError
        columns = log.columns([line.entry for line in lines[name]])
        pages.append({"agent": agent_key(name), "date": first.date, "day": first.day, **columns})
    if not transaction.run("log/record", pages=pages, max_day=MAX_DAY):
        raise ShortcutError


def _step_by_step(transaction: Transaction, lines: Mapping[str, Sequence[Line]]) -> None:
    for name in sorted(lines):
        agent = Agent.lock(transaction, name)
        intake.fix_day_one(agent, lines[name])
        days = defaultdict(list)
        for line in lines[name]:
            day = intake.day_of(agent, line)
            intake.refuse_if_slept(agent, day, line)
            days[day].append(line.entry)
        log.append(agent, days)
