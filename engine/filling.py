"""Fills an episode's gaps from the schema (§3.3.2). False memories are made here."""

from operator import itemgetter

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.chance import jitter
from memgraph.engine.contexts import NO_BASE, Context, Usual
from memgraph.engine.places import child_place
from memgraph.engine.records import MAX_DEPTH
from memgraph.engine.results import Node, Slot
from memgraph.engine.stored import StoredEpisode, StoredNode

_Placed = tuple[float, Node]


def fill(agent: Agent, episode: StoredEpisode, trial: int = 0) -> Node:
    return _Filling(agent, episode, trial).tree()


class _Filling:
    """The reconstruction of one episode in one trial."""

    def __init__(self, agent: Agent, episode: StoredEpisode, trial: int) -> None:
        self._agent = agent
        self._root = episode.root
        self._parameters = agent.parameters
        self._is_present = episode.last_day == agent.present
        self._source = "blended" if episode.members > 1 else "stored"
        self._lottery = f"{agent.parameters.seed}/{trial}/{episode.audit}/"

    def tree(self) -> Node:
        return self._node(self._root, self._context(self._root.place.context), self._source, 1.0)

    def _node(self, node: StoredNode, above: Context, source: str, confidence: float) -> Node:
        entry = above.entries.get(node.place.label)
        slots = {
            name: Slot(slot.object, self._source, round(slot.share, 6))
            for name, slot in node.slots.items()
        }
        children: tuple[Node, ...] = ()
        if entry is not None:
            for usual in self._likely(node, above, entry, above.counts[entry]):
                name, obj = names.read_slot_label(usual.label)
                slots.setdefault(
                    name, Slot(obj, "derived", round(confidence * usual.probability, 6))
                )
            if above.opened[entry]:
                context = self._context(node.place.opens)
                cases = above.cases_below(entry, context)
                children = self._children(node, context, cases, confidence)
        slots = dict(sorted(slots.items()))
        score = None if source == "derived" or self._is_present else node.score
        more = (score, node.wording, node.feeling)
        return Node(node.name, source, round(confidence, 6), node.ordinal, slots, children, *more)

    def _children(
        self, node: StoredNode, context: Context, cases: float, confidence: float
    ) -> tuple[Node, ...]:
        siblings = _Siblings(context, self._parameters.rival_share)
        kept, supplied = [], []
        for child in sorted(node.children, key=lambda child: (-child.share, -child.score)):
            if self._source == "stored" or siblings.admit(child.place.label):
                siblings.add(child.place.label)
                kept.append((child.position, self._node(child, context, self._source, child.share)))
        is_complete = node.cut_short or len(node.place.labels) >= MAX_DEPTH
        for usual in () if is_complete else self._likely(node, context, NO_BASE, cases):
            if siblings.admit(usual.label):
                siblings.add(usual.label)
                name, ordinal = names.read_step_label(usual.label)
                bare = StoredNode(name, ordinal, child_place(node.place, name, ordinal))
                certainty = confidence * usual.probability
                supplied.append((usual.position, self._node(bare, context, "derived", certainty)))
        is_whole = self._source == "stored" and len(kept) + len(supplied) == node.width
        return _in_order(kept, supplied, is_whole)

    def _likely(self, node: StoredNode, context: Context, base: int, cases: float) -> list[Usual]:
        threshold, noise = self._parameters.fill_threshold, self._parameters.recall_noise
        if self._is_present or cases < self._parameters.min_cases:
            return []
        likely = context.usual(base, cases, max(0, threshold - noise))
        if noise:
            lottery = f"{self._lottery}{node.place.path}/"
            likely = [
                u for u in likely if u.probability > threshold + noise * jitter(lottery + u.label)
            ]
        return [usual for usual in likely if usual.label not in node.omitted]

    def _context(self, key: int) -> Context:
        schema = self._agent.schema
        if key not in schema.contexts:
            schema.read_contexts(self._agent.transaction, [key], ahead=True)
        return schema.contexts.get(key) or Context()


class _Siblings:
    """The children that are recalled so far under one node."""

    def __init__(self, context: Context, rival_share: float) -> None:
        self._context = context
        self._rival_share = rival_share
        self._labels: set[str] = set()
        self._names: set[int] = set()

    def add(self, label: str) -> None:
        self._labels.add(label)
        self._names.add(self._context.first_bearer(label))

    def admit(self, label: str) -> bool:
        """Whether a child is neither here yet nor a rival of one that is."""
        name = self._context.first_bearer(label)
        return label not in self._labels and not any(
            self._context.is_rival(name, other, self._rival_share) for other in self._names
        )


def _in_order(kept: list[_Placed], supplied: list[_Placed], is_whole: bool) -> tuple[Node, ...]:
    """Stored nodes keep their positions. Supplied ones take the free places, in usual order."""
    if not is_whole:
        return tuple(node for _, node in sorted(kept + supplied, key=itemgetter(0)))
    children = [node for _, node in sorted(supplied, key=itemgetter(0))]
    for position, node in sorted(kept, key=itemgetter(0)):
        children.insert(int(position), node)
    return tuple(children)
