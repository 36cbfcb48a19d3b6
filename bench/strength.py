"""What strength costs: a recall with `human`, beside one with the defaults and in an old age.

On its own: python -m bench.strength [DAYS]
"""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median

from bench import life
from bench.rig import Rig, Row, alone
from bench.rows import slower, timed_recall
from memgraph.engine import Memory, Parameters, Record
from memgraph.loaders import load_parameters

CUES = 80
ACTIONS_A_DAY = 60
"""A fifth of the usual day, so that 3,000 nights take minutes."""


def recalls(rig: Rig, days: int = 3000) -> Iterator[Row]:
    young, human = days // 10, load_parameters("human")
    lives = [(Parameters(), young), (human, young), (human, days)]
    agents = [_lived(rig, f"agent{n}", *one) for n, one in enumerate(lives)]
    cues = [life.cues(age, 2 * CUES, a_day=ACTIONS_A_DAY) for _, age in lives]
    for kind in life.KINDS:
        turns = [
            [timed_recall(memory, cue) for memory, cue in zip(agents, turn, strict=True)]
            for turn in zip(*(own[kind] for own in cues), strict=True)
        ]
        plain, early, late = map(_median, zip(*turns[CUES:], strict=True))
        work = f"Recall with `human`, `{kind}`"
        yield slower(f"{work}, at {young:,} days", early, "the defaults", plain)
        yield slower(f"{work}, at {days:,} days", late, f"at {young:,} days", early)


def _median(answers: Sequence[tuple[float, list]]) -> float:
    """Over the cues that find something, or over all if none does."""
    return median([time for time, found in answers if found] or [time for time, _ in answers])


def _lived(rig: Rig, name: str, parameters: Parameters, days: int) -> Memory:
    actions = life.actions(days, a_day=ACTIONS_A_DAY)
    records = (Record.of(agent=name, **life.as_fields(action)) for action in actions)
    rig.store.import_records(records, parameters=parameters)
    rig.store.memory(name).consolidate(days)
    return rig.store.memory(name)


if __name__ == "__main__":
    alone(partial(recalls, days=int(sys.argv[1])) if sys.argv[1:] else recalls)
