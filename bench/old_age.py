"""The long life, lived in a process of its own so that its peak memory is its own."""

import resource
import sys
from pathlib import Path

from bench.rig import SPARE_DAYS, records
from memgraph.server import open_store


def grow_old(folder: Path, days: int) -> float:
    """Import and sleep a long life, and give this process's peak memory in MB."""
    with open_store(folder) as store:
        store.import_records(records("old", days + SPARE_DAYS))
        store.consolidate(days, progress=_report)
        store.memory("old").recall(goal="goal0", limit=10)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def _report(task: str, done: int, total: int) -> None:
    if done % 100 == 0:
        print(f"{task}: {done} of {total}", file=sys.stderr)
