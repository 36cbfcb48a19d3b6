"""How the present day's feelings and rumours move an agent's relations."""

from collections.abc import Sequence
from typing import Any

from memgraph.engine.database import Agent
from memgraph.engine.emotion import Emotion
from memgraph.engine.episodes import HEARING, LivedEpisode
from memgraph.engine.hearsay import rumours_in
from memgraph.engine.log import Line


def evaluations(
    agent: Agent, lines: Sequence[Line], episodes: Sequence[LivedEpisode]
) -> list[dict[str, Any]]:
    timed = [
        (felt.clock, _row(felt.emotion, 1, name=felt.action, episode=one.position, path=felt.path))
        for one in episodes
        for felt in one.felt
    ]
    weight = agent.parameters.rumour_weight
    timed += [
        (clock, _row(emotion, weight, name=action, episode=episode, path=HEARING, teller=teller))
        for clock, episode, teller, action, emotion in rumours_in(agent, lines, episodes)
    ]
    rows = [row for _, row in sorted(timed, key=lambda pair: pair[0])]
    moving = [row for row in rows if row["person"] and any(row["change"].values())]
    return [row | {"event": row["event"] | {"number": n}} for n, row in enumerate(moving)]


def _row(emotion: Emotion, weight: float, **event: object) -> dict[str, Any]:
    feeling = emotion.feeling
    return {
        "person": feeling.towards,
        "change": {"like": weight * emotion.like, "respect": weight * emotion.respect},
        "event": event | {"emotion": feeling.emotion, "intensity": feeling.intensity},
    }
