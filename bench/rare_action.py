"""Asks about one action, after a day whose episodes each have the same goal and their own action.

Usage: python -m bench.rare_action
"""

from collections.abc import Iterator
from statistics import median

from bench.rig import PRESETS, Rig, Row, alone, seconds, slower
from memgraph.engine import Record

TURNS = 60


def ask(rig: Rig, preset: str) -> Iterator[Row]:
    rig.clear()
    agents = [rig.store.create(f"among{count}", PRESETS[preset]) for count in (60, 600)]
    for memory, count in zip(agents, (60, 600), strict=True):
        rig.store.import_records(
            Record.of(["work", f"act{n}"], location=f"room{n}", episode=n, day=1, agent=memory.name)
            for n in range(count)
        )
        memory.consolidate(1)
    turns = [
        [seconds(memory.ask, "location", action=f"act{turn % 60}") for memory in agents]
        for turn in range(3 * TURNS)
    ]
    few, many = map(median, zip(*turns[TURNS:], strict=True))
    yield slower(f"Ask about one action among 600 episodes, {preset}", many, "among 60", few)


if __name__ == "__main__":
    alone(lambda rig: (row for preset in PRESETS for row in ask(rig, preset)))
