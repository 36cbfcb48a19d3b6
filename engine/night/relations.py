"""Keeps an agent's relations up to date with the present day's feelings."""

from collections.abc import Sequence

from memgraph.engine.database import Agent
from memgraph.engine.episodes import LivedEpisode


def evaluate(agent: Agent, before: Sequence[LivedEpisode], after: Sequence[LivedEpisode]) -> None:
    if (evaluations := _evaluations(after)) != _evaluations(before):
        agent.run("day/evaluate", day=agent.present, evaluations=evaluations)


def _evaluations(episodes: Sequence[LivedEpisode]) -> list[dict[str, object]]:
    moving = [
        (felt, episode)
        for episode in episodes
        for felt in episode.felt
        if felt.emotion.feeling.towards and (felt.emotion.like or felt.emotion.respect)
    ]
    return [
        {
            "person": felt.emotion.feeling.towards,
            "change": {"like": felt.emotion.like, "respect": felt.emotion.respect},
            "event": {
                "name": felt.action,
                "number": number,
                "episode": episode.position,
                "path": felt.path,
                "emotion": felt.emotion.feeling.emotion,
                "intensity": felt.emotion.feeling.intensity,
            },
        }
        for number, (felt, episode) in enumerate(sorted(moving, key=lambda pair: pair[0].clock))
    ]
