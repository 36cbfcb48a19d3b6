"""Prints the figures of docs/speed.md. Usage: python -m bench [PART...] [--household DIR]"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from bench import big_import, copies, game, long_life, nights, serving, starting, texts, town
from bench.rig import PRESETS, Rig, Row, ms, new_rig, show
from memgraph.support.hints import without_hints


def sleeping(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    for measure in (nights.small_agents, nights.empty, nights.busy):
        yield from measure(rig, options.preset)
    if options.household:
        yield from nights.household(rig, options.household, options.preset)


def playing(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    for measure in (game.live, game.record_and_recall, game.rumours, game.rare_action, game.saving):
        yield from measure(rig, options.preset)


def getting_going(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    yield from starting.commands(rig, options.preset)
    yield from starting.cold_start(options.preset)


def free_text(rig: Rig, options: argparse.Namespace) -> Iterator[Row]:
    if options.locomo:
        yield from texts.evidence(rig, options.locomo)
    yield from texts.speed(rig)


USUAL = {
    "nights": sleeping,
    "game": playing,
    "life": lambda rig, options: long_life.measure(rig, options.days, options.preset),
    "http": lambda rig, options: serving.latencies(rig, options.preset),
    "texts": free_text,
    "start": getting_going,
}
PARTS = USUAL | {
    "town": lambda rig, options: town.measure(options.people, options.plot),
    "copies": lambda rig, options: copies.measure(options.days, options.preset),
    "import": lambda rig, options: big_import.peaks(rig),
    "heap": lambda rig, options: starting.village(options.preset),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    which = f"{', '.join(PARTS)}; else the first {len(USUAL)}"
    parser.add_argument("parts", nargs="*", metavar="PART", help=which)
    parser.add_argument("--preset", choices=PRESETS, default="human")
    parser.add_argument("--days", type=int, default=300, help="of the long life")
    parser.add_argument("--people", type=int, default=1000, help="in the larger town")
    parser.add_argument("--plot", help="a file for the picture of its rumour")
    parser.add_argument("--household", type=Path, help="a HOMER+ household, such as HouseholdA")
    parser.add_argument("--locomo", type=Path, help="a folder of LoCoMo's conversations")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}")
    if options.people < 20 or options.days < 10:
        parser.error("the smaller ones need at least --people 20 and --days 10")
    print("| work | memgraph | beside | ratio |\n|---|---|---|---|")
    with new_rig() as rig, without_hints():
        for name in options.parts or USUAL:
            start = perf_counter()
            show(PARTS[name](rig, options))
            show([Row(f"**All of the part `{name}`**", ms(perf_counter() - start))])


if __name__ == "__main__":
    main()
