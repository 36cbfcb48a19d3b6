"""Sets what is recalled for each day beside what the log says, detail by detail."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from memgraph.engine import Node, Slot, log
from memgraph.engine.database import Agent
from memgraph.engine.episodes import (
    ABOVE_ROOT,
    DetailAddress,
    LivedDetail,
    child_address,
    details_of,
    episodes_of,
    slot_address,
)
from memgraph.engine.recall import Cue, Retrieval, retrieve

Lived = dict[str, LivedDetail]
"""An episode's details by path, in preorder."""


class RecalledDetail(NamedTuple):
    """A recalled node or slot, with its own address and that of the node above it."""

    address: DetailAddress
    above: DetailAddress
    detail: Node | Slot

    @property
    def name(self) -> str:
        return self.detail.object if isinstance(self.detail, Slot) else self.detail.name


@dataclass(frozen=True)
class Review:
    """A recollection, and the episode of one day that it answers for."""

    day: int
    position: int
    retrieval: Retrieval
    details: dict[str, RecalledDetail]
    lived: Lived

    def has_content(self, item: RecalledDetail) -> bool:
        """Whether the episode had this action, or this action with this object, anywhere."""
        return item.address.schema_node in self._contents

    @cached_property
    def _contents(self) -> set[str]:
        return {detail.address.schema_node for detail in self.lived.values()}


@dataclass(frozen=True)
class ReviewedDay:
    day: int
    episodes: list[Lived]
    reviews: list[Review]

    @property
    def lived(self) -> int:
        return sum(map(len, self.episodes))

    @property
    def recalled(self) -> int:
        return sum(len(one.details) for one in self.reviews)

    @property
    def true(self) -> int:
        return sum(len(one.details.keys() & one.lived.keys()) for one in self.reviews)

    @property
    def true_by_content(self) -> int:
        return sum(one.has_content(item) for one in self.reviews for item in one.details.values())


def review(agent: Agent, cue: Cue) -> Iterator[ReviewedDay]:
    """Each day of the cue's span that has been lived and is in the log."""
    since, until = cue.span
    log.warn_of_gap(agent, since, until)
    for days in log.batches_of_days(range(since, min(until, agent.present, agent.last_day) + 1)):
        answers = _answers(agent, Cue(since=days[0], until=days[-1], goal=cue.goal))
        for day, lines in log.read(agent, days).items():
            episodes = [
                {detail.address.path: detail for detail in details_of(episode)}
                for episode in episodes_of(lines, agent.parameters)
            ]
            if episodes:
                reviews = [_review(day, *answer, episodes) for answer in answers[day]]
                yield ReviewedDay(day, episodes, sorted(reviews, key=lambda one: one.position))


def recalled_details(tree: Node) -> dict[str, RecalledDetail]:
    return {item.address.path: item for item in _walk(tree, ABOVE_ROOT)}


def _walk(node: Node, above: DetailAddress) -> Iterator[RecalledDetail]:
    address = child_address(above, node.name, node.ordinal)
    yield RecalledDetail(address, above, node)
    for name, slot in node.slots.items():
        yield RecalledDetail(slot_address(address, name, slot.object), address, slot)
    for child in node.children:
        yield from _walk(child, address)


def _answers(agent: Agent, cue: Cue) -> dict[int, list[tuple[Retrieval, list[int]]]]:
    """For each day, what is recalled, and the positions of the episodes that it answers for."""
    answers = defaultdict(list)
    for retrieval in retrieve(agent, cue):
        positions = defaultdict(list)
        for member in retrieval.stored.answers_for:
            day, position = map(int, member.split("/"))
            positions[day].append(position)
        for day in positions:
            answers[day].append((retrieval, positions[day]))
    return answers


def _review(day: int, retrieval: Retrieval, positions: list[int], episodes: list[Lived]) -> Review:
    """A merged episode with several members on one day is held to the one that it fits best."""
    details = recalled_details(retrieval.recollection.tree)
    position = max(positions, key=lambda position: len(details.keys() & episodes[position].keys()))
    return Review(day, position, retrieval, details, episodes[position])
