"""Puts the present day's texts into its chronobag, as `Verbatim` nodes."""

from collections.abc import Iterator, Sequence
from typing import Any

from memgraph.engine import rules
from memgraph.engine.constants import STATED_INTENSITY
from memgraph.engine.database import Agent
from memgraph.engine.log import MAX_TEXTS_A_LINE, Line, day_told_of
from memgraph.support.chance import draw


class ReadTexts:
    """A process may cache what it has read of an agent's texts, in a subclass of this."""


def keep(agent: Agent, lines: Sequence[Line], first: int) -> None:
    """`first` is the number of the first of these lines in the day's log."""
    texts = [one for n, line in enumerate(lines, first) for one in _verbatim(agent, line, n)]
    if texts:
        agent.run("texts/keep", texts=texts)
        agent.texts += len(texts)


def drop_todays(agent: Agent) -> None:
    if agent.texts:
        ((dropped,),) = agent.run("texts/drop_todays")
        agent.texts -= dropped
        agent.cache.drop(ReadTexts)


def _verbatim(agent: Agent, line: Line, place: int) -> Iterator[dict[str, Any]]:
    for number, text in enumerate(line.texts, place * MAX_TEXTS_A_LINE):
        scene, slots = line.scene, dict(line.steps[-1].slots)
        location = (scene and scene.location) or slots.get("location") or slots.get("place")
        told_of = day_told_of(agent, scene) if scene and scene.said else None
        yield {
            "name": text.words[:60],
            "text": text.words,
            "speaker": text.speaker,
            "location": location,
            "number": number,
            "clock": line.clock,
            "salience": _salience(agent, line),
            "attention": float(line.attention),
            "secret": line.secret or None,
            "about": None if told_of is None else told_of or agent.present,
            "draw": rules.draw(draw(f"{agent.parameters.seed}/text"), number, agent.present),
        }


def _salience(agent: Agent, line: Line) -> float:
    salience, scene = line.steps[-1].salience or 0.0, line.scene
    if scene and scene.feeling and agent.parameters.appraisal:
        intensity = STATED_INTENSITY if scene.intensity is None else scene.intensity
        return max(salience, min(1.0, agent.parameters.feeling_salience * intensity))
    return salience
