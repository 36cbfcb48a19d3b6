"""Gives a day's episodes their feelings, as their lines come in."""

from collections.abc import Sequence

from memgraph.engine import names
from memgraph.engine.appraisal import Appraisal, Emotion
from memgraph.engine.character import Character
from memgraph.engine.lived import Felt, LivedEpisode, LivedNode
from memgraph.engine.perception import Percept, is_scene
from memgraph.engine.scenes import ME

_NOBODY = Character()


class Heart:
    def __init__(self, character: Character | None) -> None:
        self._appraisal = Appraisal(character or _NOBODY)
        self._begun: set[int] = set()

    def feel(self, episode: LivedEpisode, percept: Percept) -> None:
        """Of the line that was just added: each goal or action that it begins is an event."""
        self._appraisal.wait_until(percept.clock)
        trace, scene = list(episode.last_trace())[: len(percept.steps)], percept.scene
        roles = {"subject": ME} | {k: v for node in trace for k, v in node.slots.items()}
        if len(episode.percepts) == 1:
            self._note(episode, trace[:1], self._appraisal.of_goal(trace[0].name, ""))
        for depth, node in enumerate(trace, 1):
            is_atomic = depth == len(trace)
            if is_atomic and scene and scene.feeling:
                self._note(episode, trace, self._appraisal.of_statement(scene))
            elif (is_atomic or id(node) not in self._begun) and not is_scene(node.name):
                self._begun.add(id(node))
                emotions = self._appraisal.of_event(node.name, roles, atomic=is_atomic)
                self._note(episode, trace[:depth], emotions)
        if percept.outcome:
            self._note(episode, trace[:1], self._appraisal.of_goal(trace[0].name, percept.outcome))

    def _note(self, episode: LivedEpisode, trace: Sequence[LivedNode], felt: list[Emotion]) -> None:
        if not felt:
            return
        node = trace[-1]
        path = names.STEP_SEPARATOR.join(names.step_label(n.name, n.ordinal) for n in trace)
        clock = episode.percepts[-1].clock
        episode.felt += [Felt(clock, path, node.name, one, self._appraisal.mood) for one in felt]
        feelings = filter(None, [node.feeling, *(one.feeling for one in felt)])
        node.feeling = max(feelings, key=lambda feeling: feeling.intensity)
