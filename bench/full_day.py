"""Lives days just under each limit, on the default heap.

Usage: python -m bench.full_day [DAYS [SHAPE...]]
The full days end a week, so the last night merges them on every level. That day is in the memory
as trees before its night, as after a recall, so the night has to take those out too.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from bench import life
from bench.rig import Rig, Row, alone, seconds
from memgraph.engine import MemgraphError, Record
from memgraph.engine.intake.limits import LIMITS

_ACTIONS_AN_EPISODE = 50
_BUSY_DAY = 20_000
_LAST_DAY = 14


def _details(day: int) -> Iterator[dict]:
    """No two days have a path in common, so nothing merges away. Repeats fill the day up."""
    size = 1 + 2 * _ACTIONS_AN_EPISODE
    for episode in range(LIMITS["details"] // size):
        own = f"{day}.{episode % (LIMITS['different details'] // size)}"
        for act in range(_ACTIONS_AN_EPISODE):
            slots = {"with": f"thing{own}.{act}"}
            yield {"trace": [f"goal{own}", f"act{act}"], "slots": slots, "episode": episode}


def _sets(day: int) -> Iterator[dict]:
    """A trace of 30 nodes and slots has 4,525 sets."""
    for number in range(LIMITS["counted sets"] // 4525):
        slots = {f"slot{slot}": f"thing{day}.{number}.{slot}" for slot in range(29)}
        yield {"trace": ["goal"], "slots": slots, "episode": number}


def _characters(day: int) -> Iterator[dict]:
    """Each line adds one path of 2,000 characters."""
    above = [letter * 497 for letter in "abc"]
    for number in range(int(0.99 * LIMITS["characters in the paths of its details"] / 2000)):
        yield {"trace": [*above, f"{day}.{number}".zfill(500)]}


def _actions(day: int) -> Iterator[dict]:
    """One action, again and again."""
    for _ in range(LIMITS["actions"]):
        yield {"trace": ["work", "type"]}


def _busy(day: int) -> Iterator[dict]:
    """The benchmark's life, with 20,000 actions a day."""
    yield from islice(life.one_long_day(day * _BUSY_DAY), (day - 1) * _BUSY_DAY, None)


SHAPES = {
    "details": _details,
    "sets": _sets,
    "characters": _characters,
    "actions": _actions,
    "busy": _busy,
}


def full_days(rig: Rig, days: int, shapes: Sequence[str]) -> Iterator[Row]:
    for name in shapes:
        with rig.largest_transaction() as peak:
            try:
                times = _live(rig, name, days)
            except MemgraphError as error:
                times = f"failed: {error}"
        yield Row(f"{days} full of `{name}`", times, f"largest transaction: {peak():,.0f} MB")


def _live(rig: Rig, name: str, days: int) -> str:
    records = (
        Record.of(**fields | {"day": _LAST_DAY - days + day}, agent=name)
        for day in range(1, days + 1)
        for fields in SHAPES[name](day)
    )
    imported = seconds(rig.store.import_records, records)
    memory = rig.store.memory(name)
    earlier, last = (seconds(memory.consolidate, night) for night in (_LAST_DAY - 1, _LAST_DAY))
    return f"import {imported:.0f} s, earlier nights {earlier:.0f} s, last night {last:.0f} s"


if __name__ == "__main__":
    days, *shapes = sys.argv[1:] or ["7"]
    alone(partial(full_days, days=int(days), shapes=shapes or list(SHAPES)))
