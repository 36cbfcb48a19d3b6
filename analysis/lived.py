"""What really happened, from the log."""

from memgraph.engine import Memory, Node, log
from memgraph.engine.access import read_current
from memgraph.engine.episodes import episodes_of


def happened(memory: Memory, day: int) -> list[Node]:
    """A day's episodes as they were logged. Each detail's source is `log`."""
    episodes = read_current(
        memory, lambda agent: episodes_of(log.read(agent, [day])[day], agent.parameters)
    )
    return [episode.root.as_logged() for episode in episodes]
