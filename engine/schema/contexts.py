"""What the schema knows of one context: what comes under it, how often, where, and with what."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, takewhile
from typing import Any, NamedTuple, Self

from memgraph.engine import paths, rules
from memgraph.engine.constants import NO_OWNER

_PAIR = 1 << 24


class Usual(NamedTuple):
    """A child, or an object in a slot, as recall may supply it."""

    label: str
    probability: float
    position: float


@dataclass(slots=True)
class Context:
    """The lists are parallel, with one item for each entry."""

    count: int = 0
    """How often its node had children."""
    labels: list[str] = field(default_factory=list)
    slot_owners: list[int] = field(default_factory=list)
    """For an object in a slot, the entry of its node. A step has `NO_OWNER`."""
    counts: list[int] = field(default_factory=list)
    opened: list[int] = field(default_factory=list)
    """How often a child had children of its own."""
    position_sums: list[int] = field(default_factory=list)
    pairs: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How often two names were siblings. A name is the entry without an ordinal, such as `walk`
    for `walk#2`, and the lower comes first. A name with itself says how often it came at all."""
    entries: dict[str, int] = field(default_factory=dict)
    episodes: int | None = None
    """The plain number of all episodes. Only the top context has it, and only if `count` ages."""
    secrets: Counter[str] = field(default_factory=Counter)
    """How often each path was secret. Only the top context has them."""
    _saved: tuple[int, int] = (-1, -1)
    _by_owner: dict[int, list[int]] = field(default_factory=dict)
    _commonest: dict[int, list[int]] = field(default_factory=dict)
    """The same, sorted when they are first asked for. A change of the counts clears them."""
    _step_count: int | None = None

    @classmethod
    def of(cls, node: Mapping[str, Any]) -> Self:
        """From the properties of a `Context` node."""
        pairs = zip((divmod(code, _PAIR) for code in node["pairs"]), node["together"], strict=True)
        context = cls(node["count"], pairs=Counter(dict(pairs)), episodes=node.get("episodes"))
        for label, owner in zip(node["labels"], node["bases"], strict=True):
            context.add_entry(label, owner)
        context.counts, context.opened = node["counts"], node["opened"]
        context.position_sums = node["position_sums"]
        secrets = zip(node.get("secrets", ()), node.get("secret_counts", ()), strict=True)
        context.secrets = Counter(dict(secrets))
        context._saved = (len(context.labels), len(context.pairs))
        return context

    def changes(self) -> dict[str, Any]:
        """The properties to write. Lists that only grow are left out unless they have grown."""
        properties: dict[str, Any] = {
            "count": self.count,
            "counts": self.counts,
            "opened": self.opened,
            "position_sums": self.position_sums,
            "together": list(self.pairs.values()),
        }
        if self.episodes is not None:
            properties["episodes"] = self.episodes
        if self.secrets:
            properties |= {
                "secrets": list(self.secrets),
                "secret_counts": list(self.secrets.values()),
            }
        if len(self.labels) != self._saved[0]:
            properties |= {"labels": self.labels, "bases": self.slot_owners}
        if len(self.pairs) != self._saved[1]:
            properties["pairs"] = [low * _PAIR + high for low, high in self.pairs]
        self._saved = (len(self.labels), len(self.pairs))
        return properties

    def add_entry(self, label: str, owner: int) -> int:
        entry = self.entries[label] = len(self.labels)
        self._by_owner.setdefault(owner, []).append(entry)
        self.labels.append(label)
        self.slot_owners.append(owner)
        for numbers in (self.counts, self.opened, self.position_sums):
            numbers.append(0)
        return entry

    def count_entry(self, entry: int, position: int, weight: int) -> None:
        self.counts[entry] += weight
        self.position_sums[entry] += weight * position
        self._commonest.pop(self.slot_owners[entry], None)
        self._step_count = None

    def add_siblings(self, firsts: Iterable[int], weight: int) -> None:
        pairs = combinations_with_replacement(sorted(firsts), 2)
        self.pairs.update(pairs if weight == 1 else dict.fromkeys(pairs, weight))

    def rescale(self, divisor: int) -> None:
        self.count, *together = rules.rescale([self.count, *self.pairs.values()], divisor)
        self.pairs = Counter(dict(zip(self.pairs, together, strict=True)))
        for numbers in (self.counts, self.opened, self.position_sums):
            numbers[:] = rules.rescale(numbers, divisor)
        self._step_count = None

    def usual(self, owner: int, cases: float, threshold: float) -> list[Usual]:
        """The children (or a child's objects) above a probability, the likeliest first."""
        counts = self.counts
        if owner not in self._commonest:
            self._commonest[owner] = sorted(self._by_owner.get(owner, ()), key=lambda e: -counts[e])
        found = [
            Usual(
                self.labels[entry], counts[entry] / cases, self.position_sums[entry] / counts[entry]
            )
            for entry in takewhile(lambda e: counts[e] / cases > threshold, self._commonest[owner])
        ]
        return sorted(found, key=lambda usual: (-usual.probability, usual.position, usual.label))

    @property
    def is_choice(self) -> bool:
        """Whether there has always been one child only."""
        if self._step_count is None:
            self._step_count = sum(self.counts[e] for e in self._by_owner.get(NO_OWNER, ()))
        return self._step_count <= self.count

    def first_namesake(self, label: str) -> int:
        """The entry of `walk`, for `walk` or `walk#2`. It is -1 for what has never come here."""
        return self.entries.get(paths.without_ordinal(label), -1)

    def is_rival(self, one: int, other: int, rival_share: float) -> bool:
        """Whether two names seldom come together."""
        together = self.pairs[(one, other) if one < other else (other, one)]
        return rules.rivals(together, self.pairs[other, other], rival_share)
