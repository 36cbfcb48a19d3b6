"""What is recalled aloud is logged, errors and all, and so becomes a later trace."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from memgraph.engine import paths
from memgraph.engine.constants import LATE_EVENING
from memgraph.engine.database import Agent
from memgraph.engine.log import Record, Scene, Step, as_about
from memgraph.engine.recall.stored import StoredEpisode, day_of_member
from memgraph.engine.results import Node

Said = tuple[tuple[Step, int], ...]
"""The way from an episode's root to a node that was said. Each step has its ordinal."""


def all_of(node: Node, above: Said = ()) -> Iterator[Said]:
    own = (*above, _said(node, node.slots))
    if not node.children:
        yield own
    for child in node.children:
        yield from all_of(child, own)


def part_of(tree: Node, path: str, slots: Container[str]) -> Said:
    """One node of a tree. Of it and of the root, the slots with these names are said too."""
    way = [tree]
    for label in path.split(paths.STEP_SEPARATOR)[1:]:
        step = paths.read_step_label(label)
        way += [child for child in way[-1].children if (child.name, child.ordinal) == step]
    return tuple(_said(node, slots if node is tree or node is way[-1] else ()) for node in way)


def _said(node: Node, slots: Container[str]) -> tuple[Step, int]:
    filled = tuple((name, slot.object) for name, slot in node.slots.items() if name in slots)
    return Step(node.name, filled), node.ordinal


def with_slots(way: Sequence[Node], slots: Mapping[str, str]) -> Said:
    """The way to a node, with these slots on that node and none on the others."""
    *above, node = way
    last = Step(node.name, tuple(sorted(slots.items()))), node.ordinal
    return (*(_said(one, ()) for one in above), last)


def as_records(
    agent: Agent, episode: StoredEpisode, said: Iterable[Said], teller: str | None = None
) -> list[Record]:
    """Lines of the present day, which say that the agent said this, or that a teller did."""
    day, place = day_of_member(episode.id), episode.id.partition("/")[2]
    records = []
    for way in said:
        steps, ordinals = zip(*way, strict=True)
        scene = Scene(
            teller=teller,
            about=as_about(day, agent.start),
            said=not teller,
            about_episode=place,
            ordinals=ordinals,
        )
        clock = LATE_EVENING * 86_400
        records.append(Record(steps, None, agent.present, clock, agent.name, scene=scene))
    return records
