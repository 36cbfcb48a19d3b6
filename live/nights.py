"""Sleeps agents' nights on a thread of its own, and lets requests in between any two.

A request that must change an agent's memory waits for its night, and Neo4j does not hand a lock to
whoever has waited longest. So before each night the thread waits for the requests that are under
way, and for no later ones. Neither side can starve the other.
"""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from threading import Condition, Lock, Thread
from typing import Any, Literal, NamedTuple

from memgraph.engine import ConsolidationError, MemgraphError, Memory
from memgraph.engine.access import branch_of, read_current, read_state, sleep_on_branch
from memgraph.engine.night import NightsCancelledError

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Sleep:
    """How far an agent has come with its nights. `slept_through` is null until its first turn."""

    agent: str
    state: Literal["sleeping", "done", "failed", "cancelled"]
    through: int
    slept_through: int | None = None
    error: str | None = None


class _Sleeper(NamedTuple):
    memory: Memory
    branch: int | None
    """As it was when the nights were asked for. A rollback by anyone changes it."""


class Nights:
    """Agents take turns, one night each, so that one's long catch-up delays no other's night."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._asleep = Lock()
        self._sleeps: dict[str, Sleep] = {}
        self._queue: dict[str, _Sleeper] = {}
        self._requests: set[object] = set()
        self._is_closed = False
        self._thread = Thread(target=self._work, name="nights", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Finish the night that is under way, and drop the others."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        self._thread.join()

    def ask(self, memory: Memory, day: int) -> Sleep:
        """A late repeat of an earlier request never shortens a sleep."""
        sleeper, name = _Sleeper(memory, branch_of(memory)), memory.name
        with self._changed:
            sleep = Sleep(name, "sleeping", day)
            if name in self._queue and self._queue[name].branch == sleeper.branch:
                sleep = self._sleeps[name]
            else:
                self._queue[name] = sleeper
            self._sleeps[name] = replace(sleep, through=max(day, sleep.through))
            self._changed.notify_all()
            return self._sleeps[name]

    def progress(self) -> list[Sleep]:
        with self._changed:
            return [sleep for _, sleep in sorted(self._sleeps.items())]

    def cancel(self, agent: str | None) -> list[Sleep]:
        """Let the night under way end, and drop the later ones of one agent, or of all."""
        with self.paused(), self._changed:
            names = sorted(name for name in self._queue if agent in (None, name))
            for name in names:
                del self._queue[name]
                self._sleeps[name] = replace(self._sleeps[name], state="cancelled")
            return [self._sleeps[name] for name in names]

    def forget(self, agents: Iterable[str]) -> None:
        """Call it while `paused`."""
        with self._changed:
            for agent in agents:
                self._sleeps.pop(agent, None)
                self._queue.pop(agent, None)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Waits for the night that is under way, and holds back the next."""
        with self._asleep:
            yield

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """Around a request. It waits for no night, so the event loop can enter it."""
        request = object()
        with self._changed:
            self._requests.add(request)
        try:
            yield
        finally:
            with self._changed:
                self._requests.remove(request)
                self._changed.notify_all()

    def _work(self) -> None:
        while self._wait_for_turn():
            with self._asleep:
                with self._changed:
                    sleeper = next(iter(self._queue.values()), None)
                    through = self._sleeps[sleeper.memory.name].through if sleeper else 0
                if sleeper:
                    self._take_turn(sleeper, through)

    def _wait_for_turn(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._queue)
            under_way = set(self._requests)
            self._changed.wait_for(lambda: self._is_closed or under_way.isdisjoint(self._requests))
            return not self._is_closed

    def _take_turn(self, sleeper: _Sleeper, through: int) -> None:
        try:
            self._note(sleeper, slept_through=_sleep_once(sleeper, through))
        except NightsCancelledError:
            self._note(sleeper, state="cancelled")
        except Exception as error:
            is_a_bug = not isinstance(error, MemgraphError)
            _log.error("%s could not sleep: %s", sleeper.memory.name, error, exc_info=is_a_bug)
            self._note(sleeper, state="failed", error=str(error))

    def _note(self, sleeper: _Sleeper, **outcome: Any) -> None:
        """One who has more nights to sleep goes to the end of the queue."""
        name = sleeper.memory.name
        with self._changed:
            if self._queue[name] is not sleeper:  # Nights have been asked of a later branch.
                return
            del self._queue[name]
            sleep = replace(self._sleeps[name], **outcome)
            if sleep.state == "sleeping" and (sleep.slept_through or 0) < sleep.through:
                self._queue[name] = sleeper
            elif sleep.state == "sleeping":
                sleep = replace(sleep, state="done")
            self._sleeps[name] = sleep


def _sleep_once(sleeper: _Sleeper, through: int) -> int:
    """Sleep the next night if it is due, and give the last that has been slept."""
    memory, branch = sleeper
    present, is_read, now = read_state(memory, lambda one: (one.present, one.counted, one.branch))
    if now != branch:
        raise NightsCancelledError(memory.name)
    if present > through:
        return present - 1
    if is_read:  # Catching up first lets the agent's readers go on during its night.
        read_current(memory, lambda agent: None)
    try:
        sleep_on_branch(memory, present, branch)
    except ConsolidationError as error:
        raise error.failures[memory.name] from None
    return present
