"""The peak memory of `memgraph import`, for a million actions in logs of several shapes."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from time import perf_counter

from bench import life
from bench.rig import MEMGRAPH, Rig, Row, peak_memory

ACTIONS = 1_000_000
SHAPES = {
    "one agent, 300 a day": (1, 300),
    "one agent, 20,000 a day": (1, 20_000),
    "100 agents in turn, 100 a day each": (100, 100),
}


def peaks(rig: Rig) -> Iterator[Row]:
    least, _ = _import(rig, 1, 1, 1)
    for shape, (agents, a_day) in SHAPES.items():
        peak, seconds = _import(rig, ACTIONS, agents, a_day)
        ours = f"{peak:.0f} MB, {seconds:.0f} s"
        yield Row(f"Import {ACTIONS:,} actions: {shape}", ours, f"one action: {least:.0f} MB")


def _import(rig: Rig, actions: int, agents: int, a_day: int) -> tuple[float, float]:
    """The command's peak resident memory in MB, and its seconds."""
    rig.clear()
    log = rig.folder / "big.jsonl"
    _write(log, actions, agents, a_day)
    start = perf_counter()
    peak, output = peak_memory([*MEMGRAPH, "import", log, "--json", "--store", rig.folder])
    assert json.loads(output)["added"] == actions
    return peak, perf_counter() - start


def _write(log: Path, actions: int, agents: int, a_day: int) -> None:
    with log.open("w") as file:
        for number, action in enumerate(islice(life.actions(actions), actions)):
            own = {
                "agent": f"agent{number // 20 % agents}",
                "day": 1 + number / (agents * a_day),
                "episode": f"{action.day}/{action.episode}",
            }
            print(json.dumps(life.as_fields(action) | own), file=file)
