"""Today's details have had no night yet. They get the scores that Eq. 1 would give them now."""

from collections.abc import Iterable
from itertools import count

from memgraph.engine import rules
from memgraph.engine.database import Agent
from memgraph.engine.episodes import ABOVE_ROOT, DetailAddress
from memgraph.engine.recall.stored import StoredDetail, StoredEpisode, StoredNode
from memgraph.engine.schema import SchemaBag
from memgraph.support.chance import draw


def score_today(agent: Agent, trees: Iterable[StoredEpisode]) -> None:
    """Score those of the trees that are in the present chronobag, if scores matter to recall."""
    if agent.parameters.scoring and agent.parameters.score_gain:
        today = [tree for tree in trees if tree.last_day == agent.present]
        details = (detail for tree in today for detail in tree.root.walk())
        SchemaBag(agent).read_nodes(detail.address.schema_node for detail in details)
        for tree in today:
            _Scorer(agent, tree).score(tree.root, ABOVE_ROOT)


class _Scorer:
    def __init__(self, agent: Agent, tree: StoredEpisode) -> None:
        self._agent, self._schema, self._tree = agent, SchemaBag(agent), tree
        self._draw = draw(f"{agent.parameters.seed}/{tree.members[0]}")
        self._numbers = count()

    def score(self, node: StoredNode, above: DetailAddress) -> int:
        """Score a node and all beneath it, lift it to the best of those, and count them."""
        number, schema = next(self._numbers), self._schema
        slots = list(node.slots.values())
        if above is ABOVE_ROOT and self._tree.teller:
            slots.append(self._tree.teller)
        for slot in sorted(slots, key=lambda slot: slot.address.label):
            slot.score = self._own(slot, next(self._numbers), schema.count(node.address), 0)
        subnodes = len(slots) + sum(1 + self.score(child, node.address) for child in node.children)
        own = self._own(node, number, schema.cases_under(above), subnodes)
        node.score = rules.lift([own, *(detail.score for detail in (*slots, *node.children))])
        return subnodes

    def _own(self, detail: StoredDetail, number: int, cases: float, subnodes: int) -> float:
        schema = self._schema
        known = schema.nodes.get(detail.address.schema_node)
        attributes = rules.Attributes(
            salience=detail.salience,
            rarity=rules.rarity(known.count if known else 0, schema.episodes),
            times=schema.count(detail.address) / schema.weight,
            cases=cases / schema.weight,
            object_salience=detail.object_salience,
            subnodes=subnodes,
            draw=rules.draw(self._draw, number, self._agent.present),
        )
        return rules.score(attributes, self._agent.parameters)
