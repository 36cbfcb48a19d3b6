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
    def __init__(
        self, store: Store, memory: Memory, world: World, seed: int, after_night: Progress
    ):
        self.memory, self.world, self.seed = memory, world, seed
        self.dice = Random(seed)
        """The random numbers from which the experiment draws its materials."""
        self._store, self._after_night = store, after_night
        self._present = 1

    def live(self, days: int, besides: Iterable[Record] = (), world: World | None = None) -> None:
        """Log some days of everyday life, and what the experiment adds to them."""
        life = [*simulate(world or self.world, days=days, seed=self.seed), *besides]
        self._store.record(replace(record, agent=self.memory.name) for record in life)

    def tests(self, days: Iterable[int], delays: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Yield each (day, delay) when its test is due, and run the nights in between.

        For day 22 and a delay of 3, the subject is at the evening of day 25.
        """
        for due, day in sorted((day + delay, day) for day in days for delay in delays):
            self._sleep_until(due)
            yield day, due - day
        self._check_present(self.memory.status().slept_through + 1)

    def looks_back(self, delays: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Run all the nights, and then yield (day, delay) for a week of days at each delay.

        For a delay of 7, these are the days that are 7 to 13 days old.
        """
        last = days_to_look_back(delays)
        self._sleep_until(last)
        yield from ((last - delay - more, delay) for delay in delays for more in range(WEEK))
        self._check_present(self.memory.status().slept_through + 1)

    def recalled(self, day: int, goal: str, slot: str) -> dict[tuple[str, str], float]:
        """The confidence of each (step, object) that is recalled in one slot of an episode's steps.

        An example is `{("item_3", "beach"): 1.0}`, for the slot `setting`.
        """
        return {
            (step.name, step.slots[slot].object): step.slots[slot].confidence
            for episode in self.memory.recall(day=day, goal=goal)
            for step in episode.tree.children
            if slot in step.slots
        }

    def _sleep_until(self, day: int) -> None:
        if day > self._present:
            nights = self.memory.consolidate(day - 1, progress=self._after_night)
            self._check_present(day - len(nights))
            self._present = day

    def _check_present(self, present: int) -> None:
        if present != self._present:
            raise MemgraphError(
                "something else has slept a subject's nights; do not consolidate all agents of a"
                " store while an experiment runs on it"
            )


@contextmanager
def temporary_subject(
    store: Store, parameters: Parameters, world: World, seed: int, after_night: Progress
) -> Iterator[Subject]:
    """A subject that is deleted afterwards.

    `after_night` is called after each night, and can stop the subject by raising.
    """
    memory = store.create(f"subject-{uuid4().hex}", parameters.model_copy(update={"seed": seed}))
    try:
        yield Subject(store, memory, world, seed, after_night)
    finally:
        delete(memory)


def days_to_look_back(delays: Sequence[int]) -> int:
    return max(delays) + WEEK
