"""Logs what live agents have just done. An action that is recorded twice has happened twice."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from memgraph.engine import log
from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import (
    Agent,
    Database,
    MemoryLockError,
    Purpose,
    ShortcutError,
    Transaction,
    next_stamp,
)
from memgraph.engine.intake.birth import ready_for
from memgraph.engine.intake.days import agent_of, append_live, day_of, fix_day_one, refuse_if_slept
from memgraph.engine.intake.limits import added_load
from memgraph.engine.intake.placing import is_from_file, placed_live
from memgraph.engine.log import Line, Namer, Naming, Record, columns_of, receipt_columns
from memgraph.engine.paths import agent_key
from memgraph.support.errors import ConnectionLostError, InputError, UnconfirmedCommitError

T = TypeVar("T")
_ByAgent = Mapping[str, Sequence[Record]]
_UNCONFIRMED_RETRIES = 3


@dataclass
class Write:
    """Records to log in one commit. However often it is sent, they are logged once.

    Its pages in the log carry a random token, which every attempt but the first looks for.
    """

    records: Sequence[Record]
    batch: str | None = None
    naming: Naming | None = None
    _token: int = field(default_factory=lambda: secrets.randbits(63), init=False)
    _attempts: int = field(default=0, init=False)

    def send(self, database: Database) -> bool:
        """Log all of the records or none. False means that an earlier write had this batch."""
        by_agent = defaultdict(list)
        for one in self.records:
            by_agent[agent_of(one)].append(one)
        if not self._attempts and (self.naming is None or not by_agent):
            self._attempts += 1
            try:
                database.shortcut("log/record", partial(self._in_one_query, by_agent))
                return True
            except ShortcutError:
                self._attempts -= 1  # It is known to have written nothing.
            except ConnectionLostError:
                pass
        step_by_step = partial(self._step_by_step, by_agent)
        try:
            return confirmed(lambda: database.transact(partial(step_by_step, "log")))
        except MemoryLockError:
            self._attempts -= 1
            return confirmed(lambda: database.transact(partial(step_by_step, "change")))

    def _in_one_query(self, records: _ByAgent, transaction: Transaction) -> None:
        pages = []
        for name, own in records.items():
            first = own[0]
            if any(
                (one.date, one.day) != (first.date, first.day) or is_from_file(one) for one in own
            ):
                raise ShortcutError
            page = {"agent": agent_key(name), "name": name, "date": first.date, "day": first.day}
            page |= {"digest": self.batch and _digest(own)}
            earliest = min((one.clock for one in own if one.clock_kind), default=None)
            rows = list(map(columns_of, own))
            pages.append(
                page | log.page_of(rows) | {"load": added_load(rows), "earliest": earliest}
            )
        if not transaction.run(
            "log/record", pages=pages, batch=self.batch, token=self._token, max_day=MAX_DAY
        ):
            raise ShortcutError

    def _step_by_step(self, records: _ByAgent, purpose: Purpose, transaction: Transaction) -> bool:
        self._attempts += 1
        names = sorted(records)  # A fixed order of locks prevents deadlocks.
        are_new = [self._log(Agent.lock(transaction, one, purpose), records[one]) for one in names]
        return any(are_new)

    def _log(self, agent: Agent, records: Sequence[Record]) -> bool:
        records = placed_live(agent, records)
        fix_day_one(agent, records)
        if self._attempts > 1 and self._is_logged(agent, records):
            return True
        if self.batch is not None and _has_receipt(agent, self.batch, records):
            return False
        agent = ready_for(agent, [day_of(agent, one) for one in records])
        days = defaultdict(list)
        for one in records:
            day = day_of(agent, one)
            refuse_if_slept(agent, day, one.origin)
            days[day].append(Line.read(*columns_of(one)))
        namer = Namer(agent, self.naming)
        named = {day: namer.named(lines) for day, lines in sorted(days.items())}
        append_live(agent, named, self._token)
        return True

    def _is_logged(self, agent: Agent, records: Sequence[Record]) -> bool:
        """By an earlier attempt. That was all or nothing, so one of its days is enough to ask."""
        ((found,),) = agent.run("log/retry", day=day_of(agent, records[0]), token=self._token)
        return bool(found)


def confirmed(transact: Callable[[], T]) -> T:
    """Run a transaction again if the reply to its commit is lost. It must look for its own token.

    The driver retries all other lost connections.
    """
    for _ in range(_UNCONFIRMED_RETRIES):
        with suppress(UnconfirmedCommitError):
            return transact()
    return transact()


def _has_receipt(agent: Agent, batch: str, records: Sequence[Record]) -> bool:
    digest = _digest(records)
    last_day = max(day_of(agent, one) for one in records)
    ((earlier,),) = agent.run("log/receipt", batch=batch, digest=digest, day=last_day)
    if earlier not in (None, digest):
        raise InputError(f'"{agent.name}" has logged a batch "{batch}" with other records')
    return earlier is not None


def _digest(records: Sequence[Record]) -> str:
    """Receipts in users' stores hold this, so it must not change."""
    return next_stamp([(*receipt_columns(one), one.date, one.day) for one in records])
