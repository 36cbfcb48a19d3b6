"""Lives days just under each limit, on the default heap. Usage: python -m bench.full_day [DAYS]

With 7 days, night 7 merges a whole week of them, which is the largest transaction of a life.
"""

import sys
from collections.abc import Iterator
from functools import partial

from bench.rig import Rig, Row, alone, seconds
from memgraph.engine import Record
from memgraph.engine.intake.limits import LIMITS

_ACTIONS_AN_EPISODE = 50


def _details(day: int) -> Iterator[dict]:
    """Each action has an object of its own, so nothing is derived or merged away."""
    for number in range(int(0.99 * LIMITS["details"] / (2 + 1 / _ACTIONS_AN_EPISODE))):
        episode = number // _ACTIONS_AN_EPISODE
        trace = [f"goal{episode % 20}", f"act{number % _ACTIONS_AN_EPISODE}"]
        yield {"trace": trace, "slots": {"with": f"thing{day}.{number}"}, "episode": episode}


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


def full_days(rig: Rig, days: int) -> Iterator[Row]:
    for name, lines in {"details": _details, "sets": _sets, "characters": _characters}.items():
        records = (
            Record.of(**fields, day=day, agent=name)
            for day in range(1, days + 1)
            for fields in lines(day)
        )
        imported = seconds(rig.store.import_records, records)
        slept = seconds(rig.store.memory(name).consolidate, max(days, 7))
        yield Row(f"{days} full of {name}", f"import {imported:.0f} s", f"nights {slept:.0f} s")


if __name__ == "__main__":
    alone(partial(full_days, days=int(sys.argv[1]) if sys.argv[1:] else 7))
