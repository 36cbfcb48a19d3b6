"""Prints the table of docs/speed.md. Usage: python -m bench [--days 3000] [--household DIR]"""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import big_import, rows, serving, strength
from bench.old_age import grow_old
from bench.rig import Rig, Row, show


def short_work(rig: Rig, household: Path | None):
    if household:
        yield from rows.household(rig, household)
    yield from rows.live(rig)
    yield from rows.jobs(rig)


def long_life(big: Rig, small: Rig, days: int, agents: int):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        peak = apart.submit(grow_old, big.folder, days, days).result()
    yield Row(f"Python's peak memory over {days:,} days", f"{peak:.0f} MB")
    old = big.store.memory("old")
    small.clear()
    yield from rows.throughput(small, days // 10)
    young = small.store.memory("young")
    yield from rows.recalls(big, old, young, days)
    yield from rows.nights(big, old, young, days)
    rows.populate(big, agents - 2)
    yield from rows.town(big, small)
    status = old.status()
    held = f"{status.stored_details:,} details stored of {status.lived_details:,} lived"
    yield Row("The store with that life and the town", f"{big.megabytes():,.0f} MB", held)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=3000, help="the long life")
    parser.add_argument("--agents", type=int, default=1000, help="the town")
    parser.add_argument("--household", type=Path, help="a HOMER+ household, such as HouseholdA")
    parser.add_argument("--short", action="store_true", help="only the short work")
    options = parser.parse_args()
    print("| work | memgraph | beside | ratio |\n|---|---|---|---|")
    with TemporaryDirectory() as folder, closing(Rig(Path(folder, "small"))) as small:
        show(short_work(small, options.household))
        if not options.short:
            show(serving.latencies(small))
            show(big_import.peaks(small))
            small.clear()
            show(strength.recalls(small, options.days))
            with closing(Rig(Path(folder, "big"))) as big:
                show(long_life(big, small, options.days, options.agents))


if __name__ == "__main__":
    main()
