"""Fills an episode's gaps from the schema (§3.3.2). False memories are made here."""

from operator import itemgetter

from memgraph.engine import paths
from memgraph.engine.constants import MAX_DEPTH
from memgraph.engine.database import Agent
from memgraph.engine.episodes import child_address
from memgraph.engine.recall.stored import StoredEpisode, StoredNode
from memgraph.engine.results import Node, Slot
from memgraph.engine.schema import NO_OWNER, Context, SchemaBag, Usual
from memgraph.support.chance import jitter

_Placed = tuple[float, Node]


def fill(agent: Agent, episode: StoredEpisode, trial: int = 0) -> Node:
    return _Filling(agent, episode, trial).tree()


class _Filling:
    """The reconstruction of one episode in one trial."""

    def __init__(self, agent: Agent, episode: StoredEpisode, trial: int) -> None:
        self._schema = SchemaBag(agent)
        self._root = episode.root
        self._parameters = agent.parameters
        self._is_present = episode.last_day == agent.present
        self._source = "blended" if episode.members > 1 else "stored"
        self._draw_key = f"{agent.parameters.seed}/{trial}/{episode.audit}/"

    def tree(self) -> Node:
        return self._node(
            self._root, self._schema.context(self._root.address.context), self._source, 1.0
        )

    def _node(self, node: StoredNode, above: Context, source: str, confidence: float) -> Node:
        entry = above.entries.get(node.address.label)
        slots = {
            name: Slot(slot.object, self._source, round(slot.share, 6))
            for name, slot in node.slots.items()
        }
        children: tuple[Node, ...] = ()
        if entry is not None:
            for usual in self._likely(node, above, entry, above.counts[entry]):
                name, obj = paths.read_slot_label(usual.label)
                slots.setdefault(
                    name, Slot(obj, "derived", round(confidence * usual.probability, 6))
                )
            if above.opened[entry]:
                context = self._schema.context(node.address.child_context)
                cases = self._schema.cases_under(node.address)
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
            if self._source == "stored" or siblings.admit(child.address.label):
                siblings.add(child.address.label)
                kept.append((child.position, self._node(child, context, self._source, child.share)))
        is_complete = node.cut_short or len(node.address.labels) >= MAX_DEPTH
        for usual in () if is_complete else self._likely(node, context, NO_OWNER, cases):
            if siblings.admit(usual.label):
                siblings.add(usual.label)
                name, ordinal = paths.read_step_label(usual.label)
                bare = StoredNode(name, ordinal, child_address(node.address, name, ordinal))
                certainty = confidence * usual.probability
                supplied.append((usual.position, self._node(bare, context, "derived", certainty)))
        is_whole = self._source == "stored" and len(kept) + len(supplied) == node.width
        return _in_order(kept, supplied, is_whole)

    def _likely(self, node: StoredNode, context: Context, owner: int, cases: float) -> list[Usual]:
        """The steps or objects that the schema supplies, as in `cypher/rules/supplied.cypher`."""
        threshold, noise = self._parameters.fill_threshold, self._parameters.recall_noise
        if self._is_present or cases < self._parameters.min_cases:
            return []
        likely = context.usual(owner, cases, max(0, threshold - noise))
        if noise:
            draw_key = f"{self._draw_key}{node.address.path}/"
            likely = [
                u for u in likely if u.probability > threshold + noise * jitter(draw_key + u.label)
            ]
        return [usual for usual in likely if usual.label not in node.omitted]


class _Siblings:
    """The children that are recalled so far under one node."""

    def __init__(self, context: Context, rival_share: float) -> None:
        self._context = context
        self._rival_share = rival_share
        self._labels: set[str] = set()
        self._names: set[int] = set()

    def add(self, label: str) -> None:
        self._labels.add(label)
        self._names.add(self._context.first_namesake(label))

    def admit(self, label: str) -> bool:
        """Whether a child is neither here yet nor a rival of one that is."""
        name = self._context.first_namesake(label)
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
