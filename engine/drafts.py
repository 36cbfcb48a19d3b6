"""An episode of the present day as parallel lists, one item a detail.

Most details are derivable, so the night decides on these lists and plants only what stays.
Afterwards they are the episode's audit.
"""

from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

from memgraph.engine.agent import Agent
from memgraph.engine.chance import draw
from memgraph.engine.episodes import LivedEpisode
from memgraph.engine.outline import LivedDetail

T = TypeVar("T", bound=Hashable)


def draft(agent: Agent, episode: LivedEpisode, details: list[LivedDetail]) -> dict[str, Any]:
    """The properties of a `Draft` node. The schema must have counted the episode."""
    member = f"{agent.present}/{episode.position}"
    places, parents, ordinals, positions, nodes, _ = zip(*details, strict=True)
    paths, _, context_keys, labels, member_keys, opens = zip(*places, strict=True)
    contexts, context = _numbered(context_keys)
    kinds, kind = _numbered(member_keys)
    known = agent.schema.contexts
    is_cut_short = episode.outcome in ("failed", "abandoned")
    last_trace = set(map(id, episode.last_trace())) if is_cut_short else ()
    return {
        "name": episode.root.name,
        "members": [member],
        "place_in_day": episode.position,
        "outcome": episode.outcome,
        "draw": draw(f"{agent.parameters.seed}/{member}"),
        "path": paths,
        "parent": parents,
        "ordinal": ordinals,
        "position": positions,
        "subnodes": _subnodes(parents),
        "width": [len(node.children) for node in nodes],
        "cut_short": [i for i, node in enumerate(nodes) if ordinals[i] and id(node) in last_trace],
        "kinds": kinds,
        "kind": kind,
        "contexts": contexts,
        "context": context,
        "entry": [known[k].entries[label] for k, label in zip(context_keys, labels, strict=True)],
        "opens": opens,
        **_saliences(details, agent.parameters.salience),
    }


def _numbered(values: Iterable[T]) -> tuple[list[T], list[int]]:
    """The distinct values, and for each value its number among them."""
    numbers: dict[T, int] = {}
    indexes = [numbers.setdefault(value, len(numbers)) for value in values]
    return list(numbers), indexes


def _subnodes(parents: tuple[int, ...]) -> list[int]:
    beneath = [0] * len(parents)
    for number in range(len(parents) - 1, 0, -1):
        beneath[parents[number]] += 1 + beneath[number]
    return beneath


def _saliences(details: list[LivedDetail], by_name: dict[str, float]) -> dict[str, list[float]]:
    """Each list is left out if it has only zeros."""
    own = [
        by_name.get(d.node.name, 0.0) if d.node.salience is None else d.node.salience
        for d in details
    ]
    of_objects = [0.0] * len(details)
    for number, detail in enumerate(details if by_name else ()):
        if detail.object in by_name:
            of_objects[number] = by_name[detail.object]
            of_objects[detail.parent] = max(of_objects[detail.parent], of_objects[number])
    lists = {"salience": own, "object_salience": of_objects}
    return {name: values for name, values in lists.items() if any(values)}
