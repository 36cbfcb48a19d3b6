"""A subject: a temporary agent that lives in a world, and answers through the public calls."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from uuid import uuid4

from memgraph.engine import MemgraphError, Memory, Parameters, Record, Store
from memgraph.simulator import simulate
from memgraph.simulator.world import World
from memgraph.support.progress import Progress
from memgraph.transfer import delete

WEEK = 7


class Subject:
    def __init__(self, store: Store, memory: Memory, world: World, seed: int, pulse: Progress):
        self.memory, self.world, self.seed = memory, world, seed
        self.dice = Random(seed)
        """For the experimenter's materials."""
        self._store, self._pulse = store, pulse
        self._present = 1

    def live(self, days: int, besides: Iterable[Record] = (), world: World | None = None) -> None:
        """Log some days of everyday life, and what the experiment adds to them."""
        life = [*simulate(world or self.world, days=days, seed=self.seed), *besides]
        self._store.record(replace(record, agent=self.memory.name) for record in life)

    def tests(self, days: Iterable[int], delays: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Each day with each delay, on the evening when that delay has passed."""
        for due, day in sorted((day + delay, day) for day in days for delay in delays):
            self._sleep_until(due)
            yield day, due - day
        self._hold_to(self.memory.status().slept_through + 1)

    def looks_back(self, delays: Sequence[int]) -> Iterator[tuple[int, int]]:
        """For each delay, the week of days that are at least so old on the last evening."""
        last = days_to_look_back(delays)
        self._sleep_until(last)
        yield from ((last - delay - more, delay) for delay in delays for more in range(WEEK))
        self._hold_to(self.memory.status().slept_through + 1)

    def recalled(self, day: int, goal: str, slot: str) -> dict[tuple[str, str], float]:
        """The confidence in each step of an episode with the object that is recalled for it."""
        return {
            (step.name, step.slots[slot].object): step.slots[slot].confidence
            for episode in self.memory.recall(day=day, goal=goal)
            for step in episode.tree.children
            if slot in step.slots
        }

    def _sleep_until(self, day: int) -> None:
        if day > self._present:
            nights = self.memory.consolidate(day - 1, progress=self._pulse)
            self._hold_to(day - len(nights))
            self._present = day

    def _hold_to(self, present: int) -> None:
        if present != self._present:
            raise MemgraphError(
                "something else has slept a subject's nights; do not consolidate all agents of a"
                " store while an experiment runs on it"
            )


@contextmanager
def recruited(
    store: Store, parameters: Parameters, world: World, seed: int, pulse: Progress
) -> Iterator[Subject]:
    """`pulse` is called after each night, and can end the life by raising."""
    memory = store.create(f"subject-{uuid4().hex}", parameters.model_copy(update={"seed": seed}))
    try:
        yield Subject(store, memory, world, seed, pulse)
    finally:
        delete(memory)


def days_to_look_back(delays: Sequence[int]) -> int:
    return max(delays) + WEEK
