"""Puts a snapshot into the graph and takes it out, in transactions of a bounded size.

It is drawn up from one reading of the agent, and kept in temporary files. So the agent can live on
while it is written. Until the last commit it is hidden, and a mark on the agent says so.
"""

import pickle
import secrets
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import Any, Generic, NamedTuple, TypeVar

from memgraph.engine import MemgraphError, Memory
from memgraph.engine.access import with_lock
from memgraph.engine.database import Agent
from memgraph.support.batches import batches

T = TypeVar("T")
PORTION = 5000
"""The most nodes, or links, that one transaction creates or deletes."""
_SETS_AT_ONCE = 50_000
"""The most counted sets that one transaction shows or hides, which takes only a link each."""


class Key(NamedTuple):
    """A node outside the snapshot, as `analysis/snapshot_ends` finds it, or a named one within."""

    label: str
    key: str


End = int | Key
"""A node within the snapshot can also be given by its number."""
_Link = tuple[End, str, End]
HIDDEN = (Key("Agent", ""), "HIDES")
"""What is above a snapshot's topmost nodes."""


class _Node(NamedTuple):
    number: int
    labels: list[str]
    properties: dict[str, Any]
    link: _Link
    """From the node above. It is created with the node, so that all can be found and deleted."""


class _Spool(Generic[T]):
    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        self.size = 0

    def add(self, item: T) -> None:
        pickle.dump(item, self._file)
        self.size += 1

    def drain(self) -> Iterator[T]:
        with self._file as file:
            file.seek(0)
            for _ in range(self.size):
                yield pickle.load(file)

    def close(self) -> None:
        self._file.close()


class Snapshot:
    """The nodes and links that are still to be written."""

    def __init__(self) -> None:
        self.nodes, self.links = _Spool[_Node](), _Spool[_Link]()
        self.named: dict[Key, int] = {}

    def add(self, above: End, kind: str, labels: list[str], properties: dict[str, Any]) -> int:
        """A node, with the link of some kind that leads to it. Gives its number."""
        number = self.nodes.size
        self.nodes.add(_Node(number, labels, properties, (above, kind, number)))
        return number

    def link(self, start: int, kind: str, end: End) -> None:
        """It is left out if its end is no longer there."""
        self.links.add((start, kind, end))

    def close(self) -> None:
        self.nodes.close()
        self.links.close()


class SnapshotWriter:
    """Of two that work on one agent, the later goes on, and the earlier gets an error."""

    def __init__(self, memory: Memory) -> None:
        self._memory, self._token = memory, secrets.token_hex(8)
        self._ids: list[str] = []

    def begin(self) -> int:
        """Remove the old snapshot, and count its nodes."""

        def mark(agent: Agent) -> int:
            agent.run("analysis/begin_snapshot", token=self._token)
            return _hide_counted_sets(agent)

        hidden, removed = with_lock(self._memory, mark), 0
        while hidden:
            hidden = self._step(_hide_counted_sets)
        while more := self._step(self._remove_some):
            removed += more
        return removed

    def write(self, snapshot: Snapshot) -> None:
        for nodes in batches(snapshot.nodes.drain(), PORTION):
            self._ids += self._step(partial(self._create, snapshot, nodes, [n.link for n in nodes]))
        for links in batches(snapshot.links.drain(), PORTION):
            self._step(partial(self._create, snapshot, [], links))

    def finish(self) -> None:
        while not self._step(_show_some):
            pass

    def _step(self, work: Callable[[Agent], T]) -> T:
        def checked(agent: Agent) -> T:
            if not agent.run("analysis/is_snapshot_mine", token=self._token):
                raise MemgraphError(
                    f"the snapshot of {agent.name} was left unfinished, because the agent was"
                    " replaced or another `memgraph recollect` began; run it again"
                )
            return work(agent)

        return with_lock(self._memory, checked)

    def _remove_some(self, agent: Agent) -> int:
        rows = agent.run("analysis/remove_recollections", most=PORTION, token=self._token)
        return int(rows[0]["removed"])

    def _create(
        self, snapshot: Snapshot, nodes: list[_Node], links: list[_Link], agent: Agent
    ) -> list[str]:
        """Gives the new nodes' ids. Only its writer deletes a snapshot's nodes, so these last."""
        links = [(start, kind, _within(snapshot, end)) for start, kind, end in links]
        outside = _ids_of(agent, (end for start, _, other in links for end in (start, other)))
        ((created,),) = agent.run("transfer/create_nodes", nodes=[node[:3] for node in nodes])
        new: dict[End, str] = dict(created)

        def id_of(end: End) -> str | None:
            return outside.get(end) if isinstance(end, Key) else new.get(end) or self._ids[end]

        ends = ((id_of(start), kind, id_of(end)) for start, kind, end in links)
        agent.run("transfer/create_links", links=[[*link, {}] for link in ends if all(link)])
        return [new[node.number] for node in nodes]


def _within(snapshot: Snapshot, end: End) -> End:
    return snapshot.named.get(end, end) if isinstance(end, Key) else end


def _ids_of(agent: Agent, ends: Iterable[End]) -> dict[Key, str]:
    keys = [list(key) for key in {end for end in ends if isinstance(end, Key)}]
    rows = agent.run("analysis/snapshot_ends", ends=keys)
    return {Key(label, key): node for label, key, node in rows}


def _hide_counted_sets(agent: Agent) -> int:
    return int(agent.run("analysis/hide_counted_sets", most=_SETS_AT_ONCE)[0]["hidden"])


def _show_some(agent: Agent) -> bool:
    return bool(agent.run("analysis/finish_snapshot", most=_SETS_AT_ONCE)[0]["is_finished"])
