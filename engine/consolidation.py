"""Catches an agent up with its nights, one transaction each."""

import logging
from functools import partial

from memgraph.engine import night
from memgraph.engine.agent import Agent
from memgraph.engine.database import Database, Transaction
from memgraph.engine.errors import InputError
from memgraph.engine.planting import wake
from memgraph.engine.progress import Progress
from memgraph.engine.records import MAX_DAY
from memgraph.engine.results import Night

_log = logging.getLogger(__name__)


def consolidate(
    database: Database, name: str, day: int, *, dry_run: bool, progress: Progress
) -> list[Night]:
    if not 1 <= day <= MAX_DAY or day != int(day):
        raise InputError(f"nights are whole numbers from 1 to {MAX_DAY}; there is no night {day}")
    agent = database.transact(lambda transaction: Agent.lock(transaction, name))
    first = agent.present
    if day >= first and day > agent.last_day:
        _log.warning("The log of %s ends on day %d; later nights are empty", name, agent.last_day)

    def report(slept: Night) -> Night:
        progress(f"Nights of {name}", slept.day - first + 1, day - first + 1)
        return slept

    def rehearse(transaction: Transaction) -> list[Night]:
        agent = Agent.lock(transaction, name)
        return [report(night.sleep(agent)) for _ in range(agent.present, day + 1)]

    if dry_run:
        return database.transact(rehearse, commit=False)
    nights: list[Night] = []
    while slept := database.transact(partial(_sleep_if_due, name=name, day=day)):
        nights.append(report(slept))
    return nights


def _sleep_if_due(transaction: Transaction, name: str, day: int) -> Night | None:
    """Which night is due is read under the lock, so none is ever slept twice."""
    agent = Agent.lock(transaction, name)
    if agent.present <= day:
        return night.sleep(agent)
    wake(agent)
    return None
