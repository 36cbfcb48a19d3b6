"""Later traces: the trees of what an agent recalls aloud, or is told, about some day.

A later trace uses the paths of the episode that it is about. So recall can set the two side by
side, and sees at once which details they share and which are rivals.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from memgraph.engine import paths
from memgraph.engine.constants import ME
from memgraph.engine.episodes import LivedNode, reserved_root, with_scene
from memgraph.engine.log import SCENE, Line, Scene, Step, is_scene

TOLD_BY = "told by"
"""The slot of a later trace's root that holds the teller."""
_FIRST_POSITION = 1_000_000
"""Later traces are numbered from here, so that none moves an episode from its place in the day."""


class KnownEpisode(NamedTuple):
    """An episode that a later trace can be about, as far as the agent still has it."""

    member: str
    root: str
    paths: frozenset[str]


@dataclass(slots=True)
class LaterTrace:
    """All that one person said on one day about one episode."""

    position: int
    root: LivedNode
    about: int
    about_episode: str
    """Such as `4/0`, or `4/@picnic` if the agent has no such episode of that day."""
    claim: int | None
    """The number of its first claim in the day's hearsay. None if the agent said it itself."""
    is_cover: bool = False
    """It is a cover story. Only those have a time of day, and have `lasted` some seconds."""
    lasted: float = 0


def is_later(line: Line) -> bool:
    scene = None if line.is_only_text else line.scene
    return scene is not None and bool(scene.said or scene.teller or scene.cover_story)


class LaterTraces:
    """Gathers one day's later traces from its lines, which must come in the order of time."""

    def __init__(self, first_position: int = _FIRST_POSITION) -> None:
        self._first_position = first_position
        self._traces: dict[tuple[str | None, str], LaterTrace] = {}
        self._claims = count()

    def __iter__(self) -> Iterator[LaterTrace]:
        return iter(self._traces.values())

    def add(self, line: Line, about: int, episodes: Sequence[KnownEpisode]) -> LaterTrace:
        """The trace that a line joins. `episodes` are those of the day that it is about."""
        assert line.scene
        scene = line.scene
        steps = (
            line.steps if scene.ordinals else with_scene(line.steps, scene, is_secret=line.secret)
        )
        known = _meant_episode(steps, scene, episodes) or _unknown(about, steps[0], scene)
        claim = next(self._claims) if scene.teller else None
        if (key := (scene.teller, known.member)) not in self._traces:
            name, ordinal = paths.read_step_label(known.root)
            root = LivedNode(name, line.clock, ordinal)
            position = self._first_position + len(self._traces)
            self._traces[key] = LaterTrace(position, root, about, known.member, claim)
        node, path = self._traces[key].root, known.root
        for depth, step in enumerate(steps):
            if depth:
                said = scene.ordinals[depth] if scene.ordinals else None
                node = _child(node, step, said or _meant_ordinal(node, path, step, known.paths))
                path += paths.STEP_SEPARATOR + paths.step_label(node.name, node.ordinal)
            node.absorb(replace(step, wording=None))
            node.mark(line)
        if scene.teller:
            self._traces[key].root.slots[TOLD_BY] = scene.teller
        return self._traces[key]


def _unknown(about: int, goal: Step, scene: Scene) -> KnownEpisode:
    root = paths.step_label(goal.name, scene.ordinals[0] if scene.ordinals else 1)
    return KnownEpisode(f"{about}/{scene.about_episode or f'@{root}'}", root, frozenset())


def _meant_episode(
    steps: Sequence[Step], scene: Scene, episodes: Sequence[KnownEpisode]
) -> KnownEpisode | None:
    """Of the day's episodes with that goal, the first of those that agree most.

    A claim without a location is about any scene in which its action happened.
    """
    if scene.about_episode and scene.about_episode.isdecimal():
        root = paths.step_label(steps[0].name, scene.ordinals[0])
        named = (one for one in episodes if one.member.endswith(f"/{scene.about_episode}"))
        return next((one for one in named if one.root == root), None)
    goal, *below = steps

    def is_fitting(episode: KnownEpisode) -> bool:
        name, ordinal = paths.read_step_label(episode.root)
        if goal.name == SCENE and below and is_scene(reserved_root(name, ordinal)):
            action = episode.root + paths.STEP_SEPARATOR + paths.escape(below[0].name)
            return name == SCENE or action in episode.paths
        return name == goal.name

    def agreement(episode: KnownEpisode) -> int:
        total, path = _agreement(episode.root, goal, episode.paths), episode.root
        for step in below:
            namesakes = _namesakes(path, step, episode.paths)
            scored = [(_agreement(one, step, episode.paths), one) for one in namesakes.values()]
            points, path = max(scored, key=lambda one: one[0], default=(-1, ""))
            total += 1 + points
        return total

    start = paths.escape(goal.name)  # This spares most episodes the parsing of their labels.
    alike = (one for one in episodes if one.root.startswith(start) or goal.name == SCENE)
    return max(filter(is_fitting, alike), key=agreement, default=None)


def _meant_ordinal(above: LivedNode, path: str, step: Step, known: frozenset[str]) -> int:
    """Of the namesakes that the agent has, the one that agrees most.

    Its own acts stay apart from others'. So do two claims that disagree, such as "Ann ran" and
    "Bo ran".
    """
    said = [child for child in above.children if child.name == step.name]
    taken = {child.ordinal for child in said if not child.agrees_with(step)}
    is_mine = dict(step.slots).get("subject") == ME
    namesakes = _namesakes(path, step, known)
    fitting = {
        ordinal: _agreement(own, step, known)
        for ordinal, own in namesakes.items()
        if ordinal not in taken and (own + paths.slot_label("subject", ME) in known) == is_mine
    }
    if fitting:
        return max(fitting, key=fitting.__getitem__)
    return next(n for n in count(1) if n not in taken and n not in namesakes)


def _namesakes(above: str, step: Step, known: frozenset[str]) -> dict[int, str]:
    """The paths of a node's children with the step's name, by their ordinals."""
    first = above + paths.STEP_SEPARATOR + paths.escape(step.name)
    ends = (path[len(first) :] for path in known if path.startswith(first))
    ordinals = [
        int(end[1:] or 1) for end in ends if not end or (end[0] == "#" and end[1:].isdecimal())
    ]
    return {n: first + f"#{n}" * (n > 1) for n in sorted(ordinals)}


def _agreement(path: str, step: Step, known: frozenset[str]) -> int:
    return sum(path + paths.slot_label(*slot) in known for slot in step.slots)


def _child(node: LivedNode, step: Step, ordinal: int) -> LivedNode:
    for child in node.children:
        if (child.name, child.ordinal) == (step.name, ordinal):
            return child
    node.children.append(LivedNode(step.name, node.clock, ordinal))
    return node.children[-1]
