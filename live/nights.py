"""Sleeps agents' nights on a thread of its own, and lets requests in between any two.

A request that must change an agent's memory waits for its night, and Neo4j does not hand a lock to
whoever has waited longest. So before each night the thread waits for the requests that are under
way, and for no later ones. Neither side can starve the other.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from threading import Condition, Lock, Thread
from typing import Literal

from memgraph.engine import MemgraphError, Memory
from memgraph.engine.access import read_current, read_state

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Sleep:
    """How far an agent has come with its nights. `slept_through` is null until its first turn."""

    agent: str
    state: Literal["sleeping", "done", "failed", "cancelled"]
    through: int
    slept_through: int | None = None
    error: str | None = None


class Nights:
    """Agents take turns, one night each, so that one's long catch-up delays no other's night."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._asleep = Lock()
        self._sleeps: dict[str, Sleep] = {}
        self._queue: dict[str, Memory] = {}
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

    def ask(self, memories: Sequence[Memory], day: int) -> list[Sleep]:
        """A late repeat of an earlier request never shortens a sleep."""
        with self._changed:
            for memory in memories:
                sleep = Sleep(memory.name, "sleeping", day)
                if memory.name in self._queue:
                    sleep = self._sleeps[memory.name]
                self._sleeps[memory.name] = replace(sleep, through=max(day, sleep.through))
                self._queue.setdefault(memory.name, memory)
            self._changed.notify_all()
            return [self._sleeps[memory.name] for memory in memories]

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
                    memory = next(iter(self._queue.values()), None)
                if memory:
                    self._take_turn(memory)

    def _wait_for_turn(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._queue)
            under_way = set(self._requests)
            self._changed.wait_for(lambda: self._is_closed or under_way.isdisjoint(self._requests))
            return not self._is_closed

    def _take_turn(self, memory: Memory) -> None:
        try:
            slept_through = _sleep_once(memory, self._sleeps[memory.name].through)
        except Exception as error:
            is_a_bug = not isinstance(error, MemgraphError)
            _log.error("%s could not sleep: %s", memory.name, error, exc_info=is_a_bug)
            self._note_failure(memory.name, error)
        else:
            self._note_night(memory, slept_through)

    def _note_night(self, memory: Memory, slept_through: int) -> None:
        with self._changed:
            sleep = replace(self._sleeps[memory.name], slept_through=slept_through)
            del self._queue[memory.name]
            if slept_through < sleep.through:
                self._queue[memory.name] = memory
            else:
                sleep = replace(sleep, state="done")
            self._sleeps[memory.name] = sleep

    def _note_failure(self, agent: str, error: Exception) -> None:
        with self._changed:
            del self._queue[agent]
            self._sleeps[agent] = replace(self._sleeps[agent], state="failed", error=str(error))


def _sleep_once(memory: Memory, through: int) -> int:
    """Sleep the next night if it is due, and give the last that has been slept."""
    present, is_read = read_state(memory, lambda agent: (agent.present, agent.counted > 0))
    if present > through:
        return present - 1
    if is_read:  # Catching up first lets the agent's readers go on during its night.
        read_current(memory, lambda agent: None)
    memory.consolidate(present)
    return present
