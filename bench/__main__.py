"""Prints the table of docs/speed.md. Usage: python -m bench [--days 3000] [--household DIR]"""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import rows
from bench.old_age import grow_old
from bench.rig import Rig


def measure(big: Rig, small: Rig, days: int, agents: int, household: Path | None):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        peak = apart.submit(grow_old, big.folder, days, days).result()
    yield rows.Row(f"Python's peak memory over {days:,} days", f"{peak:.0f} MB")
    old = big.store.memory("old")
    if household:
        yield from rows.household(small, household)
    yield from rows.live(small)
    yield from rows.jobs(small)
    small.clear()
    yield from rows.throughput(small, days // 10)
    young = small.store.memory("young")
    yield from rows.recalls(big, old, young, days)
    yield from rows.nights(big, old, young, days)
    rows.populate(big, agents - 2)
    yield from rows.town(big, small)
    status = old.status()
    held = f"{status.stored_details:,} details stored of {status.lived_details:,} lived"
    yield rows.Row("The store with that life and the town", f"{big.megabytes():,.0f} MB", held)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=3000, help="the long life")
    parser.add_argument("--agents", type=int, default=1000, help="the town")
    parser.add_argument("--household", type=Path, help="a HOMER+ household, such as HouseholdA")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        closing(Rig(Path(folder, "big"))) as big,
        closing(Rig(Path(folder, "small"))) as small,
    ):
        print("| work | memgraph | beside | ratio |\n|---|---|---|---|")
        for row in measure(big, small, options.days, options.agents, options.household):
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
