"""Brings the present chronobag and the schema up to the present day's log (§3.2.2)."""

from collections.abc import Iterable
from typing import Any

from memgraph.engine import log
from memgraph.engine.agent import Agent
from memgraph.engine.chance import draw
from memgraph.engine.counting import Tally
from memgraph.engine.episodes import LivedEpisode, LivedNode, episodes_of
from memgraph.engine.learning import learn
from memgraph.engine.places import Place, child_place, root_place, slot_place


def catch_up(agent: Agent) -> bool:
    """Plant and count the actions that were logged since last time. Says if there were any.

    An episode that has changed is uncounted and planted anew. So a late line, or one that fills
    an inner slot, leaves the same memory as if it had been there from the start.
    """
    if agent.planted == agent.logged:
        return False
    entries = log.read(agent, [agent.present])[agent.present]
    before = episodes_of(entries[: agent.planted], agent.parameters)
    after = episodes_of(entries, agent.parameters)
    stale, fresh = _unlike(before, after), _unlike(after, before)
    tally = _tally(agent, fresh)
    if stale:
        tally.subtract(_tally(agent, stale))
        agent.run("memory/uproot", positions=[episode.position for episode in stale])
    learn(agent, tally)
    agent.run(
        "memory/plant",
        episodes=[_Seedling(agent, episode).row for episode in fresh],
        planted=len(entries),
    )
    agent.planted = len(entries)
    return True


def wake(agent: Agent) -> None:
    """Catch up for a reader. The night does without the time pointers until its end."""
    if catch_up(agent):
        agent.run("night/link")


def _unlike(episodes: list[LivedEpisode], others: list[LivedEpisode]) -> list[LivedEpisode]:
    return [
        episode
        for episode in episodes
        if episode.position >= len(others) or episode.entries != others[episode.position].entries
    ]


def _tally(agent: Agent, episodes: Iterable[LivedEpisode]) -> Tally:
    tally = Tally(agent.parameters.widest_choice)
    for episode in episodes:
        tally.add(episode)
    return tally


class _Seedling:
    """An episode as the rows that `memory/plant` takes. Details are numbered in preorder."""

    def __init__(self, agent: Agent, episode: LivedEpisode) -> None:
        member = f"{agent.present}/{episode.position}"
        self._salience = agent.parameters.salience
        self._lottery = f"{agent.parameters.seed}/{member}/"
        self._nodes: list[dict[str, Any]] = []
        self._parents: list[int] = []
        self._slots: list[tuple[int, dict[str, Any]]] = []
        is_cut_short = episode.outcome in ("failed", "abandoned")
        self._cut_short = set(map(id, episode.last_trace())) if is_cut_short else set()
        self._add(episode.root, root_place(episode.root.name), parent=-1, position=episode.position)
        self._nodes[0] |= {
            "members": [member],
            "member_days": [agent.present],
            "outcomes": [episode.outcome or ""],
            "open": episode.outcome is None,
        }
        self.row = {"nodes": self._nodes, "parents": self._parents, "slots": self._slots}

    def _add(self, node: LivedNode, place: Place, *, parent: int, position: int) -> None:
        index = len(self._nodes)
        salience = self._salience.get(node.name) if node.salience is None else node.salience
        row = self._detail(node.name, place, len(place.labels) - 1, salience)
        row |= {"ordinal": node.ordinal, "position": position, "context": place.context}
        self._nodes.append(row)
        self._parents.append(parent)
        for slot, obj in sorted(node.slots.items()):
            filled = self._detail(slot, slot_place(place, slot, obj), row["depth"] + 1, salience)
            filled["object"] = obj
            if object_salience := self._salience.get(obj):
                filled["object_salience"] = object_salience
                row["object_salience"] = max(object_salience, row.get("object_salience", 0))
            self._slots.append((index, filled))
        for child_position, child in enumerate(node.children):
            below = child_place(place, child.name, child.ordinal)
            self._add(child, below, parent=index, position=child_position)
        if subnodes := len(self._nodes) + len(self._slots) - row["number"] - 1:
            row["subnodes"] = subnodes
        if node.children:
            row["width"] = len(node.children)
        if id(node) in self._cut_short:
            row["cut_short"] = True

    def _detail(
        self, name: str, place: Place, depth: int, salience: float | None
    ) -> dict[str, Any]:
        number = len(self._nodes) + len(self._slots)
        detail: dict[str, Any] = {
            "name": name,
            "path": place.path,
            "depth": depth,
            "number": number,
            "expectation": place.expectation,
            "draw": draw(f"{self._lottery}{number}"),
        }
        if salience:
            detail["salience"] = salience
        return detail
