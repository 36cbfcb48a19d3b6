"""Prints the figures of docs/speed.md. Usage: python -m bench [PART...] [--household DIR]"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from bench import big_import, copies, game, rare_action, rows, serving, starting, strength, texts
from bench.old_age import grow_old
from bench.rig import PRESETS, Rig, Row, new_rig, show


def short_work(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    for preset in PRESETS:
        if options.household:
            yield from rows.household(rig, options.household, preset)
        for measure in (game.live, game.record_and_recall, game.busy_days, game.saving):
            yield from measure(rig, preset)
        yield from rare_action.ask(rig, preset)
    yield from rows.jobs(rig)


def getting_going(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    for preset in PRESETS:
        yield from starting.commands(rig, preset)
        yield from starting.cold_start(preset)
        yield from starting.village(preset)


def over_http(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    for preset in PRESETS:
        yield from serving.latencies(rig, preset)


def long_life(small: Rig, options: argparse.Namespace) -> Iterator[Row]:
    days, age = options.days, f"{options.days:,} days, defaults"
    small.clear()
    for preset in PRESETS:
        yield from rows.throughput(small, days // 10, preset)
        yield from copies.rollback(small, preset, f"{days // 10} days, {preset}")
    with new_rig() as big:
        yield from grow_old(big, days)
        old, young = big.store.memory("old"), small.store.memory("defaults")
        yield from rows.recalls(big, old, young, days)
        yield from rows.nights(big, old, young, days)
        alone = big.megabytes()
        rows.populate(big, options.agents - 2)
        yield from rows.town(big, small)
        more = big.megabytes().total() - alone.total()
        yield Row(
            f"{options.agents - 1:,} more agents, nearly all of one short day", f"{more:,.0f} MB"
        )
        yield from copies.rollback(big, "old", age)
        yield from copies.space(big, "old", age, alone)


def long_human_life(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    days, age = options.days, f"{options.days:,} thin days, human"
    with new_rig() as own:
        own.agent("old", days, slept=days, preset="human", a_day=strength.ACTIONS_A_DAY)
        alone = own.megabytes()
        yield from strength.recalls(own, own.store.memory("old"), days)
        yield from copies.rollback(own, "old", age)
        yield from copies.space(own, "old", age, alone)


def free_text(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    if options.locomo:
        yield from texts.evidence(rig, options.locomo)
    yield from texts.speed(rig)


PARTS = {
    "short": short_work,
    "start": getting_going,
    "http": over_http,
    "import": lambda rig, options: big_import.peaks(rig),
    "texts": free_text,
    "life": long_life,
    "human-life": long_human_life,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; else all")
    parser.add_argument("--days", type=int, default=3000, help="the long life")
    parser.add_argument("--agents", type=int, default=1000, help="the town")
    parser.add_argument("--household", type=Path, help="a HOMER+ household, such as HouseholdA")
    parser.add_argument("--locomo", type=Path, help="a folder of LoCoMo's conversations")
    parser.add_argument("--short", action="store_true", help="the same as the part `short`")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}")
    print("| work | memgraph | beside | ratio |\n|---|---|---|---|")
    with new_rig() as rig:
        for name in options.parts + ["short"] * options.short or PARTS:
            show(PARTS[name](rig, options))


if __name__ == "__main__":
    main()
