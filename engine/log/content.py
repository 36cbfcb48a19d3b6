"""What makes two lines of the same time the same action."""

import re
from dataclasses import replace
from typing import NamedTuple

from memgraph.engine.log.lines import Line
from memgraph.engine.log.scenes import Scene
from memgraph.support.values import composed

_RESPELT = re.compile(r"=(?:(true|false)|(-?\d+)\.0)(?= [>@]|$)", re.IGNORECASE)
"""Objects that spreadsheets and pandas spell their own way: TRUE for true, and 3.0 for 3."""


class Action(NamedTuple):
    """What the memory uses of a line, but for its time, its marks and its texts. Extra fields are
    left out, and so is what the log has added, such as the stable names."""

    trace: str
    episode: str
    outcome: str
    saliences: tuple[float | None, ...]
    scene: Scene | None


def action_of(line: Line) -> Action:
    trace = _RESPELT.sub(lambda found: "=" + (found[1] or found[2]).lower(), line.trace)
    saliences = tuple(step.salience for step in line.steps)
    scene = (
        replace(line.scene, days_moved=0) if line.scene and line.scene.days_moved else line.scene
    )
    return Action(trace.replace("\xa0", " "), line.episode, line.outcome, saliences, scene)


def words_of(line: Line) -> tuple[str, ...]:
    """Saving a file again can change its line breaks, its spaces and the form of its accents."""
    return tuple(" ".join(composed(text.words).split()) for text in line.texts)
