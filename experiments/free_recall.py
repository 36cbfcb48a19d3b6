"""The subject recalls all it can of an ordinary day, and each detail is checked against the log."""

from collections.abc import Iterator

from memgraph.analysis import happened
from memgraph.engine import Node
from memgraph.experiments.subject import Subject
from memgraph.experiments.trials import Trial

FREE_RECALL = "free recall"


def free_recall(subject: Subject, day: int, delay: int) -> Iterator[Trial]:
    """One trial for each detail that comes to mind."""
    lived = {path for tree in happened(subject.memory, day) for path, _ in _details(tree)}
    for episode in subject.memory.recall(day=day):
        for path, confidence in _details(episode.tree):
            yield Trial(subject.seed, FREE_RECALL, day, delay, path, path in lived, confidence)


def _details(node: Node, above: str = "") -> Iterator[tuple[str, float]]:
    path = above + node.name + (f"#{node.ordinal}" if node.ordinal > 1 else "")
    yield path, node.confidence
    for name, slot in node.slots.items():
        yield f"{path} @{name}={slot.object}", slot.confidence
    for child in node.children:
        yield from _details(child, f"{path} > ")
