"""Sets what is recalled for each day beside what the log says, detail by detail."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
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
from memgraph.engine.recall import Cue, Retrieval, day_of_member, place_of_member, retrieve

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
    """It is below 0 if no such episode happened."""
    retrieval: Retrieval
    details: dict[str, RecalledDetail]
    lived: Lived

    def has_content(self, item: RecalledDetail) -> bool:
        """Whether the episode had this action, or this action with this object, anywhere."""
        return item.address.schema_node in self._contents

    @cached_property
    def numbers(self) -> dict[str, int]:
        """By path, each lived detail's place in its episode."""
        return {path: number for number, path in enumerate(self.lived)}

    @cached_property
    def missed(self) -> dict[int, list[LivedDetail]]:
        """The lived details that are not recalled, by the number of the node above them."""
        found = defaultdict(list)
        for path, detail in self.lived.items():
            if path not in self.details:
                found[detail.parent].append(detail)
        return found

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
    """Each day of the cue's span that has anything in the log or in recall, unless it is pruned."""
    since, until = cue.span
    log.warn_of_gap(agent, since, until)
    can_invent = agent.parameters.routine_episodes or agent.has_later_traces
    until = min(until, agent.present, agent.present if can_invent else agent.last_day)
    for days in log.batches_of_days(range(since, until + 1)):
        asked = Cue(since=days[0], until=days[-1], goal=cue.goal)
        yield from _reviewed(agent, days, retrieve(agent, asked))


def review_of(agent: Agent, retrieval: Retrieval) -> list[ReviewedDay]:
    """One recollection, on each day that it answers for."""
    days = sorted(_days_of(retrieval))
    for day in days:
        log.warn_of_gap(agent, day, day)
    return list(_reviewed(agent, days, [retrieval]))


def recalled_details(tree: Node) -> dict[str, RecalledDetail]:
    return {item.address.path: item for item in _walk(tree, ABOVE_ROOT)}


def places_by_goal(episodes: Iterable[Lived]) -> defaultdict[str, list[int]]:
    """The places of a day's episodes, by the paths of their roots."""
    places = defaultdict(list)
    for position, lived in enumerate(episodes):
        places[next(iter(lived))].append(position)
    return places


def _walk(node: Node, above: DetailAddress) -> Iterator[RecalledDetail]:
    address = child_address(above, node.name, node.ordinal)
    yield RecalledDetail(address, above, node)
    for name, slot in node.slots.items():
        yield RecalledDetail(slot_address(address, name, slot.object), address, slot)
    for child in node.children:
        yield from _walk(child, address)


def _days_of(retrieval: Retrieval) -> set[int]:
    return set(map(day_of_member, retrieval.stored.answers_for or retrieval.stored.members))


def _reviewed(
    agent: Agent, days: Sequence[int], retrievals: Iterable[Retrieval]
) -> Iterator[ReviewedDay]:
    answers = defaultdict(list)
    for retrieval in retrievals:
        for day in _days_of(retrieval):
            answers[day].append(retrieval)
    for day, lines in log.read(agent, days).items():
        episodes = [
            {detail.address.path: detail for detail in details_of(episode)}
            for episode in episodes_of(lines, agent.parameters)
        ]
        if episodes or (answers[day] and not log.gap_in(agent, day, day)):
            yield ReviewedDay(day, episodes, _reviews(day, answers[day], episodes))


def _reviews(day: int, retrievals: list[Retrieval], episodes: list[Lived]) -> list[Review]:
    """Each recollection is held to the episode that it fits best, of those that it answers for.

    One that no chronobag holds can stand for any episode of its goal that is not yet recalled.
    """
    reviews: dict[int, Review] = {}
    of_goal, invented = places_by_goal(episodes), count(-1, -1)
    for retrieval in sorted(retrievals, key=lambda one: not one.stored.answers_for):
        details = recalled_details(retrieval.recollection.tree)
        root = next(iter(details))
        if members := retrieval.stored.answers_for:
            positions = [place_of_member(m) for m in members if day_of_member(m) == day]
        else:
            positions = [n for n in of_goal[root] if n not in reviews]
        fits = {
            n: len(details.keys() & episodes[n].keys())
            for n in positions
            if n < len(episodes) and root in episodes[n]
        }
        position = max(fits, key=fits.__getitem__) if fits else next(invented)
        lived = episodes[position] if fits else {}
        reviews[position] = Review(day, position, retrieval, details, lived)
    return sorted(reviews.values(), key=lambda one: (one.position < 0, abs(one.position)))
