"""A search key, such as "fight back" (§2.2 of Ho and others), and how well names match it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from memgraph.engine import Character
from memgraph.engine.log import Matcher
from memgraph.lexicon.stems import stems_of
from memgraph.stories import words
from memgraph.support.values import folded

LEAST_NEARNESS = 0.5
_EMPTY = stems_of("be do don't have how i if is just maybe not please should that try why scene")


class Key:
    """What an agent is asked about.

    In a sentence, words that it has never met are passed over. A bare name with such a word, as
    "Nora Smith" is to one who knows only Nora Field, matches nothing.
    """

    def __init__(
        self,
        text: str,
        names: Sequence[str],
        character: Character,
        near: Matcher | None,
        slots: Iterable[str] = (),
    ) -> None:
        """`names` are all that the agent knows, and `slots` the names of their slots."""
        asked, self._character = _stems(text), character
        self._needed = asked - _fillers() or asked
        self._stems = asked & self._stems_in([*names, *slots])
        is_a_name = all(_stems(word) - _fillers() for word in text.split())
        if is_a_name and not self._needed <= self._stems:
            self._stems = frozenset()
        nearness = zip(names, near(text, names), strict=True) if near and names else ()
        self._weights = {folded(name): w for name, w in nearness if w >= LEAST_NEARNESS}
        for topic, topic_names in character.topics.items():
            if folded(topic) == folded(text) or (_stems(topic) and _stems(topic) <= asked):
                self._weights |= dict.fromkeys(map(folded, topic_names), 1.0)
        self._weights[folded(text)] = 1.0

    def relevance(self, names: Iterable[str], above: Iterable[str] = ()) -> float:
        """How well some names match the key, from 0 to 1.

        The names of the nodes above them can add to a match, but cannot make one. For the key
        "dinner soup", `soup` under `dinner` matches fully, and `bread` under `dinner` not at all.
        """
        names = self._with_roles(names)
        found = self._stems & self._stems_in(names)
        around = self._stems & self._stems_in(above)
        share = len(found | around) / len(self._stems) if found - words.PARTICLES else 0.0
        return max([share, *(self._weights.get(folded(name), 0.0) for name in names)])

    def missing_from(self, names: Iterable[str]) -> frozenset[str]:
        """The stems of the key that some names leave unmatched."""
        names = self._with_roles(names)
        is_meant = any(folded(name) in self._weights for name in names)
        return frozenset() if is_meant else self._needed - self._stems_in(names)

    def _stems_in(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(_stems, self._with_roles(names)))

    def _with_roles(self, names: Iterable[str]) -> list[str]:
        """Add each name's role, so that the key "teacher" finds whoever is known to be one."""
        return [one for name in names for one in (name, self._character.fact(name).role) if one]


@lru_cache(maxsize=1 << 14)
def _stems(name: str) -> frozenset[str]:
    return stems_of(" ".join(words.read(name, with_ids=True))) - _EMPTY


@cache
def _fillers() -> frozenset[str]:
    return stems_of(" ".join(words.FILLERS | words.PREPOSITIONS | words.PARTICLES))
