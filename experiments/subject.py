"""A subject: a temporary agent that lives, sleeps and answers through the public calls."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace

from memgraph.engine import Memory, Parameters, Record, Store
from memgraph.support.hints import without_hints
from memgraph.transfer.temporary import temporary_agent


class Subject:
    def __init__(self, store: Store, memory: Memory, stop_if_over: Callable[..., None]) -> None:
        self.memory, self._store = memory, store
        self.stop_if_over = stop_if_over
        """Raises if the run has been given up. It is called after each night."""
        self._present = 1

    def live(self, records: Iterable[Record]) -> None:
        self._store.record(replace(record, agent=self.memory.name) for record in records)

    def sleep_until(self, day: int) -> None:
        if day > self._present:
            self.memory.consolidate(day - 1, progress=self.stop_if_over)
            self._present = day


NewSubject = Callable[[int], AbstractContextManager[Subject]]
"""From a seed."""


@contextmanager
def temporary_subject(
    store: Store, parameters: Parameters, stop_if_over: Callable[..., None], seed: int
) -> Iterator[Subject]:
    """It is deleted afterwards."""
    stop_if_over()
    own = parameters.model_copy(update={"seed": seed})
    with without_hints(), temporary_agent(store, "subject", own) as memory:
        yield Subject(store, memory, stop_if_over)
