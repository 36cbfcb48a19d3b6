"""Divides a day's lines into episode trees (§3.2.1)."""

from collections import defaultdict
from collections.abc import Iterable

from memgraph.engine.episodes.feelings import EpisodeAppraiser
from memgraph.engine.episodes.perception import perceive
from memgraph.engine.episodes.trees import LivedEpisode, LivedNode
from memgraph.engine.log import Line
from memgraph.engine.parameters import Parameters


def episodes_of(lines: Iterable[Line], parameters: Parameters) -> list[LivedEpisode]:
    """One day's episodes, with their feelings. What the agent recalls aloud is in none."""
    episodes: list[LivedEpisode] = []
    open_episodes = _OpenEpisodes(parameters.idle_minutes * 60)
    appraiser = EpisodeAppraiser(parameters.character)
    for place, (line, ordinal) in enumerate(perceive(lines, parameters.scene_minutes)):
        if line.scene and line.scene.said:
            continue
        episode = open_episodes.resumed_by(line, ordinal)
        if episode is None:
            episode = LivedEpisode(
                len(episodes), LivedNode(line.steps[0].name, line.clock, ordinal)
            )
            episodes.append(episode)
        episode.add(line)
        episode.places.append(place)
        open_episodes.note(episode, line)
        if (line.scene or parameters.character) and parameters.appraisal:
            appraiser.feel(episode, line)
    return episodes


class _OpenEpisodes:
    """Finds the episode that a line belongs to: by its id, or else by its goal."""

    # One goal can be open several times, as `deliver @to=Ann` and `deliver @to=Bo`. A line is
    # compared with only this many of the latest.
    _REACH = 16

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._recent: dict[tuple[str, int, str], list[LivedEpisode]] = defaultdict(list)

    def resumed_by(self, line: Line, ordinal: int) -> LivedEpisode | None:
        goal = line.steps[0]
        for episode in reversed(self._recent[goal.name, ordinal, line.episode]):
            last = episode.lines[-1]
            is_idle = not line.episode and line.elapsed - last.elapsed > self._idle_seconds
            if not last.outcome and not is_idle and episode.root.agrees_with(goal):
                return episode
        return None

    def note(self, episode: LivedEpisode, line: Line) -> None:
        for episode_id in {line.episode, ""}:
            recent = self._recent[episode.root.name, episode.root.ordinal, episode_id]
            if not recent or recent[-1] is not episode:
                still_open = (e for e in recent if e is not episode and not e.outcome)
                recent[:] = [*still_open, episode][-self._REACH :]
