"""Lives days just under each limit, on the default heap.

Usage: python -m bench.full_day [DAYS [SHAPE...]]
The full days end a week, so the last night merges them on every level. That day is in the memory
as trees before its night, as after a recall, so the night has to take those out too.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import partial

from bench.day_shapes import SHAPES
from bench.rig import Rig, Row, alone, seconds
from memgraph.engine import MemgraphError, Record

_LAST_DAY = 14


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
