"""What really happened, from the log."""

from memgraph.engine import Memory, Node, Slot, log
from memgraph.engine.episodes import LivedNode, episodes_of
from memgraph.engine.memory import awake


def happened(memory: Memory, day: int) -> list[Node]:
    """A day's episodes as they were logged. Each detail's source is `log`."""
    episodes = awake(
        memory, lambda agent: episodes_of(log.read(agent, [day])[day], agent.parameters)
    )
    return [_as_logged(episode.root) for episode in episodes]


def _as_logged(node: LivedNode) -> Node:
    slots = {name: Slot(obj, "log", 1.0) for name, obj in sorted(node.slots.items())}
    return Node(node.name, "log", 1.0, node.ordinal, slots, tuple(map(_as_logged, node.children)))
