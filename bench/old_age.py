"""The long life, lived in a process of its own so that its peak memory is its own.

On its own, with fewer nights: python -m bench.old_age DAYS NIGHTS
"""

import resource
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.rig import SPARE_DAYS, records
from memgraph.server import Server, open_store


def grow_old(folder: Path, days: int, nights: int) -> float:
    """Import and sleep a long life, and give this process's peak memory in MB."""
    with open_store(folder) as store:
        store.import_records(records("old", days + SPARE_DAYS))
        store.consolidate(nights, progress=_report)
        store.memory("old").recall(goal="goal0", limit=10)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def _report(task: str, done: int, total: int) -> None:
    if done % 100 == 0:
        print(f"{task}: {done} of {total}", file=sys.stderr)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        try:
            print(f"{grow_old(Path(scratch), *map(int, sys.argv[1:])):.0f} MB")
        finally:
            Server(scratch).stop()
