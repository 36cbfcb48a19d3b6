"""Which steps can stand side by side under one node."""

from collections.abc import Iterable

from memgraph.engine.database import Agent
from memgraph.engine.episodes import DetailAddress, child_address, is_scene, reserved_root
from memgraph.engine.paths import read_step_label
from memgraph.engine.recall.candidates import Candidate, InMind
from memgraph.engine.schema import Context, SchemaBag


class Siblings:
    """The children that are recalled so far under one node."""

    def __init__(self, context: Context, rival_share: float) -> None:
        self._context = context
        self._rival_share = rival_share
        self._labels: set[str] = set()
        self._names: set[int] = set()

    def add(self, label: str) -> None:
        self._labels.add(label)
        self._names.add(self._context.first_namesake(label))

    def admit(self, label: str) -> bool:
        """Add a child, unless it is here already or is a rival of one that is."""
        name = self._context.first_namesake(label)
        is_decided = -1 in self._names and self._context.is_choice  # By a step that was only told.
        if (
            label in self._labels
            or is_decided
            or any(self._context.is_rival(name, other, self._rival_share) for other in self._names)
        ):
            return False
        self.add(label)
        return True


def race(
    agent: Agent, above: DetailAddress, own: Iterable[InMind], later: Iterable[InMind]
) -> list[InMind]:
    """The steps that are left when those of later traces have raced against their rivals."""
    left = list(own)
    for step in sorted(later, key=lambda one: -one.lead):
        rivals = [one for one in left if _are_rivals(agent, above, step.candidate, one.candidate)]
        if all(step.lead > rival.lead for rival in rivals):
            left = [*(one for one in left if one not in rivals), step.against(rivals)]
        else:
            left = [
                one.against([step]) if one in rivals and one.lead >= step.lead else one
                for one in left
            ]
    return left


def replaces(agent: Agent, above: DetailAddress, told: str, own: str) -> bool:
    """Whether a step that is told takes a sibling's place.

    One that the schema has never met there does so under a node that always has one child.
    """
    schema = SchemaBag(agent)
    context = schema.context(above.child_context)
    one, other = (context.entries.get(child_address(above, name, 1).label) for name in (told, own))
    is_in_scene = len(above.labels) == 1 and is_scene(reserved_root(*read_step_label(above.path)))
    if other is None or not schema.is_enough(context.count) or is_in_scene:
        return False
    if one is None:
        return context.is_choice
    return context.is_rival(one, other, agent.parameters.rival_share)


def _are_rivals(agent: Agent, above: DetailAddress, later: Candidate, other: Candidate) -> bool:
    """Two steps that were told of together are none, whatever is usual."""
    together = {tree for tree, _ in later.later} & {tree for tree, _ in other.later}
    if together or later.name == other.name:
        return False
    if not (later.is_held or _can_exclude(agent, above, other)):
        return False
    return replaces(agent, above, later.name, other.name) or (
        other.own is None and replaces(agent, above, other.name, later.name)
    )


def _can_exclude(agent: Agent, above: DetailAddress, step: Candidate) -> bool:
    """A step that was met once or twice, like a word of a list, keeps no mix-up out. It does only
    under a node that always has one child."""
    schema = SchemaBag(agent)
    context = schema.context(above.child_context)
    entry = context.entries.get(step.address.label)
    return context.is_choice or (entry is not None and schema.is_enough(context.counts[entry]))
