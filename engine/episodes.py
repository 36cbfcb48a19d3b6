"""A day's log as episode trees (§3.2.1)."""

from collections import defaultdict
from collections.abc import Iterable

from memgraph.engine.entries import Entry
from memgraph.engine.feeling import Heart
from memgraph.engine.lived import LivedEpisode, LivedNode
from memgraph.engine.parameters import Parameters
from memgraph.engine.perception import Percept, perceive


def episodes_of(entries: Iterable[Entry], parameters: Parameters) -> list[LivedEpisode]:
    """One day's episodes, with their feelings."""
    episodes: list[LivedEpisode] = []
    open_episodes = _OpenEpisodes(parameters.idle_minutes * 60)
    heart = Heart(parameters.character)
    for percept in perceive(entries, parameters.scene_minutes):
        episode = open_episodes.resumed_by(percept)
        if episode is None:
            episode = LivedEpisode(len(episodes), LivedNode(percept.steps[0].name, percept.clock))
            episodes.append(episode)
        episode.add(percept)
        open_episodes.note(episode, percept)
        if (percept.scene or parameters.character) and parameters.appraisal:
            heart.feel(episode, percept)
    return episodes


class _OpenEpisodes:
    """Finds the episode that a line belongs to: by its id, or else by its goal."""

    # How many open episodes of one goal, with different objects, a line is tried against.
    _REACH = 16

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._recent: dict[tuple[str, str], list[LivedEpisode]] = defaultdict(list)

    def resumed_by(self, percept: Percept) -> LivedEpisode | None:
        goal = percept.steps[0]
        for episode in reversed(self._recent[goal.name, percept.episode]):
            last = episode.percepts[-1]
            is_idle = not percept.episode and percept.clock - last.clock > self._idle_seconds
            if not last.outcome and not is_idle and episode.root.agrees_with(goal):
                return episode
        return None

    def note(self, episode: LivedEpisode, percept: Percept) -> None:
        for episode_id in {percept.episode, ""}:
            recent = self._recent[episode.root.name, episode_id]
            if not recent or recent[-1] is not episode:
                still_open = (e for e in recent if e is not episode and not e.outcome)
                recent[:] = [*still_open, episode][-self._REACH :]
