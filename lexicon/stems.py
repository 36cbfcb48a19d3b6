"""Words by their stems, so that "fighting back" is near to `fight_back`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from memgraph.support.english import unaccented
from memgraph.support.stemming import stem

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+(?:'[a-z]+)?")
_SMALL_WORDS = frozenset(
    [
        "a",
        "about",
        "an",
        "and",
        "at",
        "for",
        "from",
        "her",
        "him",
        "his",
        "in",
        "into",
        "it",
        "me",
        "my",
        "of",
        "on",
        "some",
        "someone",
        "the",
        "their",
        "them",
        "to",
        "was",
        "what",
        "when",
        "with",
        "you",
        "your",
    ]
)


def words_of(name: str) -> list[str]:
    """The words of a name in `snake_case`, `CamelCase` or plain text."""
    return _WORD.findall(name)


@lru_cache(maxsize=1 << 14)
def stems_of(name: str) -> frozenset[str]:
    """The stems of a name's words, without small words like "the". "Fought" counts as "fight"."""
    from lemminflect import getAllLemmas  # slow to import

    words = (word.lower() for word in words_of(unaccented(name)))
    bases = (getAllLemmas(w, "VERB").get("VERB", [w])[0] for w in words if w not in _SMALL_WORDS)
    return frozenset(stem(base.removesuffix("'s")) for base in bases)


class Stems:
    """Matches names by the share of stems that they have in common."""

    def __call__(self, cue: str, names: Sequence[str]) -> list[float]:
        own = stems_of(cue)
        others = map(stems_of, names)
        return [2 * len(own & other) / (len(own) + len(other) or 1) for other in others]
