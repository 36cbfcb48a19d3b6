"""Marks what is false in a story. Nothing else in this package looks at the log."""

from collections.abc import Mapping
from functools import cache

from memgraph.analysis.causes import FalseMemory, errors_of
from memgraph.analysis.review import review
from memgraph.engine import paths
from memgraph.engine.database import Agent
from memgraph.engine.recall import Cue
from memgraph.stories.events import Detail, Event


class Marker:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._errors = cache(self._read)

    def __call__(self, event: Event, detail: Detail, slots: Mapping[str, str]) -> str:
        """The mark to put after a clause: "[false: ...]" with the reason, or nothing if it is true.

        A detail of a merged episode is marked only if it is false on every day that it stands for.
        """
        spoken = {detail.path + paths.slot_label(*slot) for slot in slots.items()} | {detail.path}
        wrong = [
            [
                error
                for error in self._errors(day, event.goal)
                if (day, error.episode) in event.episodes
                and (
                    error.path in spoken
                    or detail.path.startswith(error.path + paths.STEP_SEPARATOR)
                )
            ]
            for day in sorted({day for day, _ in event.episodes})
        ]
        return f" [false: {wrong[-1][0].why}]" if wrong and all(wrong) else ""

    def _read(self, day: int, goal: str) -> list[FalseMemory]:
        days = review(self._agent, Cue(day=day, goal=goal))
        return [error for one in days for error in errors_of(self._agent, one)]
