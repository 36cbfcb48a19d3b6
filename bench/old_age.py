"""The long life, lived in a process of its own so that its peak memory is its own.

On its own: python -m bench.old_age DAYS
"""

import sys
from collections.abc import Iterator
from functools import partial

from bench.rig import SPARE_DAYS, Rig, Row, alone, peak_memory, records
from memgraph.server import open_store

_LIVE = "import sys; from bench.old_age import live; live(sys.argv[1], int(sys.argv[2]))"


def grow_old(rig: Rig, days: int) -> Iterator[Row]:
    """Leaves the agent "old", with some nights still due."""
    peak, _ = peak_memory([sys.executable, "-c", _LIVE, rig.folder, str(days)])
    yield Row(f"Python's peak memory over {days:,} days", f"{peak:.0f} MB")


def live(folder: str, days: int) -> None:
    with open_store(folder) as store:
        store.import_records(records("old", days + SPARE_DAYS))
        store.consolidate(days, progress=_report)
        store.memory("old").recall(goal="goal0", limit=10)


def _report(task: str, done: int, total: int) -> None:
    if done % 100 == 0:
        print(f"{task}: {done} of {total}", file=sys.stderr)


if __name__ == "__main__":
    alone(partial(grow_old, days=int(sys.argv[1])))
