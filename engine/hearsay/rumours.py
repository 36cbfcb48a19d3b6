"""Appraises what an agent is told, as if it were true. How far it is believed comes later.

A claim leaves no feeling in the memory and does not move the mood, since the agent did not live it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memgraph.engine.constants import ME, SOMEONE
from memgraph.engine.database import Agent
from memgraph.engine.emotion import Appraisal, Emotion
from memgraph.engine.episodes import HEARING, LivedEpisode, group_of, with_scene
from memgraph.engine.log import Line, Scene, day_told_of
from memgraph.support.values import folded


class Rumour(NamedTuple):
    """An emotion that a claim would cause, with the episode of being told it."""

    clock: float
    episode: int
    teller: str
    action: str
    emotion: Emotion


def rumours_in(
    agent: Agent, lines: Sequence[Line], episodes: Sequence[LivedEpisode]
) -> list[Rumour]:
    """Those of a day's ordered lines, which made these episodes. A teller's repeat adds none."""
    parameters, character = agent.parameters, agent.parameters.character
    hearings = {p: one.position for one in episodes if one.root.name == HEARING for p in one.places}
    if not (hearings and character and parameters.appraisal and parameters.rumour_weight):
        return []
    found, heard = [], set()
    for place, line in enumerate(lines):
        if not (line.scene and line.scene.teller) or line.scene.teller == ME:
            continue
        teller, about = line.scene.teller, day_told_of(agent, line.scene)
        for action, roles, is_atomic in _events(line, line.scene):
            claim = (folded(teller), about, folded(action), _essentials(roles))
            if claim not in heard and not line.scene.feeling:
                found += [
                    Rumour(line.elapsed, hearings[place], teller, action, emotion)
                    for emotion in Appraisal(character).of_event(action, roles, atomic=is_atomic)
                    if emotion.feeling.towards != SOMEONE
                ]
            heard.add(claim)
    return found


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
