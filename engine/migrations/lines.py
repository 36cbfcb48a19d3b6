"""Lines that release 0.1 logged otherwise than today's loaders would.

They stay as they are, since the memory was made of them. Today's form of each is excluded, so that
importing the same file again adds nothing.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from memgraph.engine import log
from memgraph.engine.database import Agent
from memgraph.engine.log import Line, Step
from memgraph.support.errors import InputError

_EMPTY_CELLS = ("<NA>", "NaT")
_PLAN = re.compile(r".+:\d+")
"""The episode of a line from a plan: its file and its task."""


def exclude_respelt(agent: Agent) -> None:
    if not log.excluded(agent, "respelt"):
        log.exclude(agent, "respelt", _hashes(agent))


def _hashes(agent: Agent) -> Iterator[int]:
    for days in log.batches_of_days(range(1, agent.last_day + 1)):
        for day, lines in log.read(agent, days).items():
            for line in lines:
                if (now := _with_texts(_respelt(line))) != line:
                    yield log.hash_of_line(agent, day, now)


def _respelt(line: Line) -> Line:
    """Without pandas' words for an empty cell, and without a plan's brackets."""
    steps = log.read_trace(line.trace)
    if _PLAN.fullmatch(line.episode):
        steps = tuple(map(_without_brackets, steps))
    filled = (Step(s.name, tuple(x for x in s.slots if x[1] not in _EMPTY_CELLS)) for s in steps)
    trace = log.spell(tuple(filled))
    return line if trace == line.trace else Line.read(line.clock, trace, *line[2:5])


def _without_brackets(step: Step) -> Step:
    """`(drive a b)` was logged as the action `(drive`, and `drive[a,b]` under that name."""
    in_order = sorted(step.slots, key=lambda slot: (len(slot[0]), slot[0]))
    written = " ".join([step.name, *(obj for _, obj in in_order)])
    words = re.findall(r"[^\s()\[\],]+", written)
    if not (words and re.search(r"[(\[]", written)):
        return step
    return Step(words[0], tuple(sorted((f"arg{n}", one) for n, one in enumerate(words[1:], 1))))


def _with_texts(line: Line) -> Line:
    """A `text` and a `dialogue` were kept among the extra fields."""
    if line.texts or '"extra"' not in line.more:
        return line
    extra = {k.strip().lower(): v for k, v in json.loads(line.more).get("extra", {}).items()}
    text = None if extra.get("text") is None else str(extra["text"])
    with suppress(InputError):
        if texts := log.checked_texts(text, None, extra.get("dialogue")):
            return line.with_fields(texts=texts)
    return line
