"""What strength costs: a recall with `human`, beside one with the defaults and in an old age."""

from collections.abc import Iterator

from bench import life
from bench.rig import Rig, Row, slower
from bench.rows import median_time, profiled_recalls, timed_recall
from memgraph.engine import Memory

CUES = 80
ACTIONS_A_DAY = 60
"""A fifth of the usual day, so that 3,000 nights take minutes."""


def recalls(rig: Rig, old: Memory, days: int) -> Iterator[Row]:
    """`old` has lived so many thin days with `human`."""
    young = days // 10
    agents = [
        rig.agent(f"young {preset}", young, slept=young, preset=preset, a_day=ACTIONS_A_DAY)
        for preset in ("defaults", "human")
    ]
    cues = [life.cues(age, 2 * CUES, a_day=ACTIONS_A_DAY) for age in (young, young, days)]
    for kind in life.KINDS:
        turns = [
            [timed_recall(memory, cue) for memory, cue in zip([*agents, old], turn, strict=True)]
            for turn in zip(*(own[kind] for own in cues), strict=True)
        ]
        answers = list(zip(*turns[CUES:], strict=True))
        plain, early, late = map(median_time, answers)
        work = f"Recall with `human`, `{kind}`"
        yield slower(f"{work}, at {young:,} days", early, "the defaults", plain)
        yield slower(f"{work}, at {days:,} days", late, f"at {young:,} days", early)
        yield profiled_recalls(work, old, cues[-1][kind][CUES:], answers[-1])
