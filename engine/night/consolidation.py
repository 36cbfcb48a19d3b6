"""Catches agents up with their nights.

A night is one transaction. Nights after days without lines share one, until much is forgotten.

Which night is due is read under the agent's lock, so none is slept twice, however many threads
and processes are at work. To divide the work, each process takes the agents in its own order,
and leaves for last any agent that it finds someone else at.
"""

import logging
import random
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event, Lock

from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent, Database, Purpose, Transaction
from memgraph.engine.day import bring_up_to_date
from memgraph.engine.night.passes import DayGrewError, idle_passes, sleep
from memgraph.engine.paths import agent_key
from memgraph.engine.results import Night
from memgraph.support.errors import ConnectionLostError, InputError, MemgraphError
from memgraph.support.hints import wants_hints
from memgraph.support.progress import Progress

_MOST_NIGHTS_TOGETHER = 32
"""The agent's readers wait for so many."""
_MOST_FORGOTTEN = 100
"""Each deleted node slows the rest of its transaction."""
_log = logging.getLogger(__name__)


class ConsolidationError(MemgraphError):
    """Some agents could not sleep. `failures` has their errors, and `nights` what was slept."""

    def __init__(self, nights: list[Night], failures: dict[str, Exception]) -> None:
        self.nights, self.failures = nights, failures
        super().__init__("; ".join(f"{name} failed: {error}" for name, error in failures.items()))


class NightsCancelledError(MemgraphError):
    def __init__(self, name: str) -> None:
        super().__init__(f'"{name}" was rolled back or restored, so its nights are cancelled')


def consolidate(
    database: Database,
    names: Sequence[str],
    day: int,
    *,
    jobs: int = 1,
    dry_run: bool,
    progress: Progress,
    branches: Mapping[str, int | None] | None = None,
) -> list[Night]:
    """An agent sleeps only on the branch that it is on now, or on its one in `branches`."""
    if not 1 <= day <= MAX_DAY or day != int(day):
        raise InputError(f"nights are whole numbers from 1 to {MAX_DAY}; there is no night {day}")
    if jobs < 1:
        raise InputError(f"there must be at least 1 job, not {jobs}")
    keys = [agent_key(name) for name in names]
    agents = database.transact(lambda transaction: transaction.run("memory/due", agents=keys))
    due = [agent for agent in agents if agent["present"] <= day]
    if wants_hints() and (beyond := [agent for agent in due if agent["last_day"] < day]):
        others = f" (and {len(beyond) - 1} more end early)" if beyond[1:] else ""
        name, last_day = beyond[0]["name"], beyond[0]["last_day"]
        _log.warning(
            "The log of %s ends on day %d%s; later nights are empty", name, last_day, others
        )
    total = sum(day + 1 - agent["present"] for agent in due)
    branches = branches or {agent["name"]: agent["branch"] for agent in agents}
    run = _Run(database, branches, int(day), lambda done: progress("Nights", done, total), dry_run)
    run.catch_up(random.Random().sample(list(names), len(names)), jobs)
    nights = sorted(run.nights, key=lambda slept: (slept.agent, slept.day))
    if run.failures:
        raise ConsolidationError(nights, dict(sorted(run.failures.items())))
    return nights


class _Run:
    def __init__(
        self,
        database: Database,
        branches: Mapping[str, int | None],
        day: int,
        report: Callable[[int], None],
        dry_run: bool,
    ) -> None:
        self._database, self._branches, self._day = database, branches, day
        self._report, self._dry_run = report, dry_run
        self._stop = Event()
        self._reporting = Lock()
        self.nights: list[Night] = []
        self.failures: dict[str, Exception] = {}

    def catch_up(self, names: list[str], jobs: int) -> None:
        with ThreadPoolExecutor(jobs) as pool:
            each = pool.map if jobs > 1 else map
            try:
                done = list(each(partial(self._take, yield_to_others=True), names))
                left = [name for name, is_done in zip(names, done, strict=True) if not is_done]
                list(each(partial(self._take, yield_to_others=False), left))
            finally:
                self._stop.set()

    def _take(self, name: str, yield_to_others: bool) -> bool:
        """Says whether nothing more is to be done for this agent."""
        try:
            if self._dry_run:
                self._database.transact(partial(self._sleep_all_due, name=name), commit=False)
                return True
            return self._sleep(name, yield_to_others)
        except ConnectionLostError:
            self._stop.set()
            raise
        except Exception as error:
            self.failures[name] = error
            return True

    def _sleep(self, name: str, yield_to_others: bool) -> bool:
        previous = None
        sleeper = _Sleeper(self._database, name, self._branches.get(name), self._day)
        while not self._stop.is_set():
            slept = sleeper.sleep_if_due()
            for night in slept:
                self._note(night)
            if not slept or slept[-1].day == self._day:
                sleeper.wake()
                break
            if yield_to_others and previous and slept[0].day > previous.day + 1:
                return False
            previous = slept[-1]
        return True

    def _sleep_all_due(self, transaction: Transaction, name: str) -> None:
        agent = Agent.lock(transaction, name)
        while agent.present <= self._day and not self._stop.is_set():
            self._note(sleep(agent))

    def _note(self, slept: Night) -> None:
        with self._reporting:
            self.nights.append(slept)
            self._report(len(self.nights))


class _Sleeper:
    """One agent's nights, up to that of `day`."""

    def __init__(self, database: Database, name: str, branch: int | None, day: int) -> None:
        self._database, self._name, self._branch, self._day = database, name, branch, day
        self._is_behind = True
        self._most = _MOST_NIGHTS_TOGETHER

    def sleep_if_due(self) -> list[Night]:
        """If a night fails after others of its transaction, those are slept again one by one."""
        slept: list[Night] = []
        try:
            self._database.transact(partial(self._sleep, purpose="sleep", slept=slept))
        except DayGrewError:
            self._database.transact(partial(self._sleep, purpose="change", slept=slept))
        except Exception as error:
            if self._most == 1 or not slept or isinstance(error, ConnectionLostError):
                raise
            self._most = 1
            return self.sleep_if_due()
        return slept

    def wake(self) -> None:
        """Catch up for readers. In the last night's transaction, its deletions would slow that."""
        if self._is_behind:
            self._database.transact(lambda own: bring_up_to_date(Agent.lock(own, self._name)))

    def _sleep(self, transaction: Transaction, purpose: Purpose, slept: list[Night]) -> None:
        slept.clear()
        agent = Agent.lock(transaction, self._name, purpose)
        if agent.branch != self._branch:
            raise NightsCancelledError(self._name)
        last, idle = min(self._day, agent.present + self._most - 1), dict[str, int]()
        while agent.present <= last:
            if slept and not idle and not slept[-1].forgotten:
                idle = idle_passes(agent, last)
            had_lines = agent.logged
            slept.append(sleep(agent, idle))
            if had_lines or agent.logged or sum(one.forgotten for one in slept) > _MOST_FORGOTTEN:
                break
        self._is_behind = agent.is_behind
