"""A search key, such as "fight back" (§2.2 of Ho and others), and how well names match it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from memgraph.engine import Character
from memgraph.engine.log import Matcher
from memgraph.lexicon.stems import stems_of
from memgraph.stories import words
from memgraph.support.values import folded

LEAST_NEARNESS = 0.5
_EMPTY = stems_of("be do don't have how i if is just maybe not please should that try why scene")


class Key:
    """What an agent is asked about.

    Words that it has never met are ignored, so a sentence will do.
    """

    def __init__(
        self,
        text: str,
        names: Sequence[str],
        character: Character,
        near: Matcher | None,
    ) -> None:
        asked, self._character = _stems(text), character
        self._stems = asked & frozenset().union(*map(_stems, self._with_roles(names)))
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
        found = self._stems & frozenset().union(*map(_stems, names))
        around = self._stems & frozenset().union(*map(_stems, above))
        share = len(found | around) / len(self._stems) if found - words.PARTICLES else 0.0
        return max([share, *(self._weights.get(folded(name), 0.0) for name in names)])

    def _with_roles(self, names: Iterable[str]) -> list[str]:
        """Add each name's role, so that the key "teacher" finds whoever is known to be one."""
        return [one for name in names for one in (name, self._character.fact(name).role) if one]


@lru_cache(maxsize=1 << 14)
def _stems(name: str) -> frozenset[str]:
    return stems_of(" ".join(words.read(name))) - _EMPTY
