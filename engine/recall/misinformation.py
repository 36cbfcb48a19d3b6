"""Mixes hearsay into a recollection by chance, where it leaves no later traces."""

from collections.abc import Sequence
from dataclasses import replace

from memgraph.engine.constants import DERIVED, ME, TOLD
from memgraph.engine.database import Agent
from memgraph.engine.episodes import (
    SCENE,
    DetailAddress,
    child_address,
    is_scene,
    reserved_root,
    root_address,
    slot_address,
)
from memgraph.engine.log import Step
from memgraph.engine.recall.hearsay import Hearsay
from memgraph.engine.recall.rivals import replaces
from memgraph.engine.recall.stored import StoredEpisode
from memgraph.engine.results import Node, Slot
from memgraph.support.chance import DRAWS, draw


def add_hearsay(
    agent: Agent, episode: StoredEpisode, tree: Node, heard: Sequence[Hearsay]
) -> tuple[Node, dict[str, Hearsay]]:
    """The tree with what it takes from hearsay, and the hearsay behind each such path."""
    taken: dict[str, Hearsay] = {}
    for hearsay in heard:
        if episode.first_day <= hearsay.about <= episode.last_day and _is_about(hearsay, tree):
            misinformation = _Misinformation(agent, episode, hearsay, taken)
            tree = misinformation.into(tree, root_address(tree.name, tree.ordinal), hearsay.steps)
    return tree, taken


def _is_about(hearsay: Hearsay, tree: Node) -> bool:
    """A claim without a location is about any scene in which its action happened."""
    goal, *below = hearsay.steps
    if goal.name == SCENE and below and is_scene(reserved_root(tree.name, tree.ordinal)):
        return tree.name == SCENE or below[0].name in (child.name for child in tree.children)
    return goal.name == tree.name


class _Misinformation:
    def __init__(
        self, agent: Agent, episode: StoredEpisode, hearsay: Hearsay, taken: dict[str, Hearsay]
    ) -> None:
        self._agent, self._hearsay, self._taken = agent, hearsay, taken
        self._is_fading = agent.present - episode.last_day > agent.parameters.grace_days

    def into(self, node: Node, address: DetailAddress, steps: Sequence[Step]) -> Node:
        slots = dict(node.slots)
        for name, obj in steps[0].slots:
            own = [slots[name]] if name in slots else []
            is_news = not own or own[0].object != obj
            if is_news and self._takes(node, slot_address(address, name, obj), own):
                slots[name] = Slot(obj, TOLD, node.confidence)
        children = self._children(node, address, steps[1:]) if steps[1:] else node.children
        return replace(node, slots=dict(sorted(slots.items())), children=children)

    def _children(
        self, node: Node, address: DetailAddress, steps: Sequence[Step]
    ) -> tuple[Node, ...]:
        step, children = steps[0], list(node.children)
        child = _meant(step, children)
        if child is None:
            ordinal = 1 + max((c.ordinal for c in children if c.name == step.name), default=0)
            rivals = [c for c in children if replaces(self._agent, address, step.name, c.name)]
            if not self._takes(node, child_address(address, step.name, ordinal), rivals):
                return node.children
            child = Node(step.name, TOLD, node.confidence, ordinal, {}, ())
            children.insert(children.index(rivals[0]) if rivals else len(children), child)
            children = [other for other in children if other not in rivals]
        changed = self.into(child, child_address(address, child.name, child.ordinal), steps)
        return tuple(changed if other is child else other for other in children)

    def _takes(self, above: Node, address: DetailAddress, rivals: Sequence[Node | Slot]) -> bool:
        """A detail has one draw for good, so hearsay that is taken once stays taken."""
        parameters, hearsay = self._agent.parameters, self._hearsay
        has_gap = self._is_fading and all(one.source in (DERIVED, TOLD) for one in rivals)
        chance = max(parameters.overwriting, has_gap * parameters.suggestibility)
        lot = draw(f"{parameters.seed}/{hearsay.day}/{hearsay.number}/{address.path}") / DRAWS
        if is_taken := above.source == TOLD or lot < chance:
            self._taken[address.path] = hearsay
        return is_taken


def _meant(step: Step, children: Sequence[Node]) -> Node | None:
    """Of the namesakes, the one that agrees most. The agent's own acts stay apart from others'."""
    is_mine = dict(step.slots).get("subject") == ME
    namesakes = [
        child
        for child in children
        if child.name == step.name
        and ("subject" not in child.slots or (child.slots["subject"].object == ME) == is_mine)
    ]
    return max(
        namesakes,
        key=lambda child: len({(k, v.object) for k, v in child.slots.items()} & set(step.slots)),
        default=None,
    )
