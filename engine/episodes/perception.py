"""How the lines of a log are perceived.

A line's scene fields become slots. What the agent only sees, or does without a goal, gets a root
that stands for the place: "Ann waves" in the park becomes `scene at park > wave @subject=Ann`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter

from memgraph.engine.constants import MAX_DEPTH, ME
from memgraph.engine.log import Line, Scene, Step, spell

SCENE = "scene"
BACKSTORY = "backstory"
HEARING = "hear_story"
"""The episode of being told something. What is told is no part of it."""


def perceive(lines: Iterable[Line], scene_minutes: float) -> Iterator[Line]:
    """One day's lines in the order of their clocks, with their scenes moved into their traces."""
    scenes = _SceneTracker(60 * scene_minutes)
    for line in sorted(lines, key=attrgetter("clock")):
        yield scenes.perceive(line) if line.more else line


def is_scene(goal: str) -> bool:
    """Whether an episode's root stands for a place and a time, and not for a goal."""
    return goal in (SCENE, BACKSTORY) or goal.startswith(f"{SCENE} at ")


def group_of(slot: str, obj: str) -> str | None:
    """A slot holds one object, so each of several people has a slot of their own, such as
    `people:Ann`. For those, this gives `people` or `in_sight`."""
    group, _, name = slot.partition(":")
    return group if name == obj and group in ("people", "in_sight") else None


def with_scene(steps: tuple[Step, ...], scene: Scene) -> tuple[Step, ...]:
    """A trace with its scene in slots. What is around belongs to the whole episode."""
    *above, action = steps
    subject = (scene.subject or ME) if has_no_goal(steps, scene) else None
    roles = {"subject": subject, "target": scene.target, "words": scene.words}
    around: dict[str, str | None] = {f"people:{name}": name for name in scene.people}
    around |= {f"in_sight:{name}": name for name in scene.in_sight}
    if has_no_goal(steps, scene):
        place = f"{SCENE} at {scene.location}" if scene.location else SCENE
        root = Step(BACKSTORY if scene.backstory else place)
        above, around["location"] = [root, *above[-MAX_DEPTH + 2 :]], scene.location
    else:
        roles["location"] = scene.location
    trace = [*above, _filled(action, roles)]
    return (_filled(trace[0], around), *trace[1:])


def has_no_goal(steps: tuple[Step, ...], scene: Scene) -> bool:
    is_another = scene.subject not in (None, ME)
    return is_another or scene.backstory or (scene.subject == ME and len(steps) == 1)


def _filled(step: Step, slots: dict[str, str | None]) -> Step:
    """A line's own slot comes before a field of the same name."""
    filled = {slot: obj for slot, obj in slots.items() if obj} | dict(step.slots)
    return replace(step, slots=tuple(sorted(filled.items())))


class _SceneTracker:
    """As in FAtiMA, a scene lasts until the location changes, or for a set time."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._scenes = 0
        self._location: str | None = None
        self._ends = -1.0

    def perceive(self, line: Line) -> Line:
        steps, scene, episode = line.steps, line.scene, line.episode
        if scene and scene.teller:
            steps, episode = (Step(HEARING, (("teller", scene.teller),)),), ""
        elif scene:
            is_on = line.clock <= self._ends and scene.location in (None, self._location)
            if is_on and len(steps) == 1 and scene.subject is None:
                scene = replace(scene, subject=ME)
            if scene.backstory:
                episode = f"{BACKSTORY} {scene.location}"
            elif has_no_goal(steps, scene):
                if not is_on:
                    self._begin(line.clock, scene.location)
                scene = replace(scene, location=self._location)
                episode = episode or f"{SCENE} {self._scenes}"
            steps = with_scene(steps, scene)
        outcome = "" if scene and scene.teller else line.outcome
        return Line(line.clock, spell(steps), episode, outcome, "", steps, scene)

    def _begin(self, clock: float, location: str | None) -> None:
        self._scenes += 1
        self._location, self._ends = location, clock + self._seconds
