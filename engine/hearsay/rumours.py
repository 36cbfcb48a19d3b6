"""Appraises what an agent is told, as if it were true. How far it is believed comes later.

A claim leaves no feeling in the memory and does not move the mood, since the agent did not live it.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from memgraph.engine.constants import ME, SOMEONE
from memgraph.engine.database import Agent
from memgraph.engine.emotion import Appraisal, Emotion
from memgraph.engine.episodes import group_of, with_scene
from memgraph.engine.log import Line, Scene, day_told_of
from memgraph.support.values import folded


class Rumour(NamedTuple):
    """An emotion that a claim would cause, with the episode of being told it."""

    clock: float
    episode: int
    teller: str
    action: str
    emotion: Emotion


class Rumours:
    """Appraises one day's claims, as they come. A teller's repeat causes nothing."""

    def __init__(self) -> None:
        self._heard: set[Hashable] = set()

    def add(self, agent: Agent, line: Line, episode: int) -> Iterator[Rumour]:
        """Those of the line after all earlier ones. It has joined this episode of hearing."""
        parameters, character, scene = agent.parameters, agent.parameters.character, line.scene
        is_appraised = parameters.appraisal and parameters.rumour_weight
        if not (character and is_appraised and scene and scene.teller) or scene.teller == ME:
            return
        teller, about = scene.teller, day_told_of(agent, scene)
        for action, roles, is_atomic in _events(line, scene):
            claim = (folded(teller), about, folded(action), _essentials(roles))
            if claim not in self._heard and not scene.feeling:
                yield from (
                    Rumour(line.elapsed, episode, teller, action, emotion)
                    for emotion in Appraisal(character).of_event(action, roles, atomic=is_atomic)
                    if emotion.feeling.towards != SOMEONE
                )
            self._heard.add(claim)


def _events(line: Line, scene: Scene) -> Iterator[tuple[str, dict[str, str], bool]]:
    """Each goal or action that is claimed, with its roles, and whether it is atomic."""
    trace = with_scene(line.steps, scene)
    roles = {"subject": ME} | {slot: name for step in trace for slot, name in step.slots}
    claimed = trace[-len(line.steps) :]
    return ((step.name, roles, step is claimed[-1]) for step in claimed)


def _essentials(roles: dict[str, str]) -> frozenset[tuple[str, str]]:
    """A claim is the same in other words, and with or without its place and its bystanders."""
    return frozenset(
        (slot, folded(name))
        for slot, name in roles.items()
        if slot not in ("location", "words") and not group_of(slot, name)
    )
