"""Knows the lines of a pruned day again, by the hashes that were kept of them.

Users' stores hold these hashes, so what goes into them must not change.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memgraph.engine.intake.spool import Row
from memgraph.engine.log import Line, Scene, action_of, hash_of, line_hash, words_of
from memgraph.engine.paths import STEP_SEPARATOR
from memgraph.support.chance import DRAWS


class PrunedMatch(NamedTuple):
    """The rows of a file that are not plainly among the day's lines."""

    new: Sequence[Row] = ()
    differing: Sequence[Row] = ()
    """They are logged, but their file has come to tell more of them, or less."""
    unsure: Sequence[Row] = ()
    """A line had their time and goal, and store format 3 kept no more than that."""


def hashes_of(lines: Iterable[Line]) -> list[int]:
    """Two for each line: of all that the memory uses, and of what no growing file changes."""
    return sorted(one for line in lines for one in _hashes(line))


def match_pruned(rows: Sequence[Row], hashes: Sequence[int]) -> PrunedMatch:
    """Each logged line accounts for one row."""
    left = Counter(hashes)
    if max(hashes, default=0) < DRAWS:
        return PrunedMatch(
            new=[row for row in rows if line_hash(row.line) not in left],
            unsure=[row for row in rows if line_hash(row.line) in left],
        )
    others = []
    for row in rows:
        whole, core = _hashes(row.line)
        if left[whole] > 0:
            left.subtract((whole, core))
        else:
            others.append((row, core))
    new, differing = [], []
    for row, core in others:
        if row.outline and left[core] > 0:
            left[core] -= 1
            differing.append(row)
        else:
            new.append(row)
    return PrunedMatch(new=new, differing=differing)


def _hashes(line: Line) -> tuple[int, int]:
    """Both lie above every `line_hash`."""
    action, clock = action_of(line), float(line.clock)
    scene, steps = action.scene or Scene(), action.trace.split(STEP_SEPARATOR)
    whole = [*action[:4], scene.fields, words_of(line), line.secret, line.attention]
    core = [steps[0], steps[-1], action.episode, scene.subject, scene.target]
    return DRAWS + hash_of([clock, *whole]), DRAWS + hash_of([clock, *core])
