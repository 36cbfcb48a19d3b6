"""Finds a person's name wherever a search for it would: `tell`, `reminisce` or `--near stems`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from memgraph.lexicon.stems import stems_of
from memgraph.stories import words
from memgraph.support.english import WORD, stems_in, unaccented
from memgraph.support.values import composed

_WORD = re.compile(WORD)
_NEGATION = re.compile(r"\w+n['\u2019]t\b")
_WORDS_BETWEEN = 2
"""So many can stand among the words of a name, as the "J" does in "Nora J. Smith"."""


class Name:
    """It is found in any case, order and inflection, with or without accents, and inside names
    such as `callÉmile` or `visit_mcdonalds`. "Ann" is not found in "Anna" or in "planned"."""

    def __init__(self, name: str) -> None:
        own = _words_in(name)
        self.is_empty = not own
        self.spellings: dict[str, None] = {}
        """Each way in which it has been found so far."""
        self._joined = _plain("".join(own))
        self._forms = [_forms(word) for word in [word for word in own if stems_of(word)] or own]
        self._reach = len(own) + _WORDS_BETWEEN * (" " in name)

    def is_in(self, text: str) -> bool:
        text = _NEGATION.sub(" ", composed(text))
        found = next(self._word_by_word(_words_in(text)), None) or next(self._glued(text), None)
        if found:
            self.spellings[" ".join(found)] = None
        return bool(found)

    def _word_by_word(self, text: Sequence[str]) -> Iterator[Sequence[str]]:
        places = [[n for n, word in enumerate(text) if _forms(word) & own] for own in self._forms]
        for first in sorted(n for own in places for n in own) if all(places) else ():
            ends = [next((n for n in own if n >= first), first + self._reach) for own in places]
            if max(ends) < first + self._reach:
                yield text[first : max(ends) + 1]

    def _glued(self, text: str) -> Iterator[Sequence[str]]:
        """ "mcdonald" and "CallMcDonald" are divided in other places."""
        for token in re.split(r"[\s_]+", text) if self._joined in _letters(text) else ():
            parts = _words_in(token)
            for first in range(len(parts)):
                for last in range(first, min(len(parts), first + len(self._joined))):
                    if _forms(glued := "".join(parts[first : last + 1])) & _forms(self._joined):
                        yield [glued]


def _words_in(text: str) -> list[str]:
    return [part for word in _WORD.findall(composed(text)) for part in _parts(word)]


@lru_cache(maxsize=1 << 16)
def _parts(word: str) -> list[str]:
    """A word is divided at its capitals and digits, and where a story would divide it."""
    cuts = [n for n in range(1, len(word)) if _begins_part(word[n - 1], word[n], word[n + 1 :][:1])]
    pieces = (word[a:b] for a, b in zip([0, *cuts], [*cuts, len(word)], strict=True))
    return [part for piece in pieces for part in _as_told(piece)]


def _begins_part(before: str, letter: str, after: str) -> bool:
    is_capital = letter.isupper() and (before.islower() or after.islower())
    return is_capital or before.isdigit() != letter.isdigit()


def _as_told(word: str) -> Sequence[str]:
    """Without a word that the story adds, so that the parts make the word again."""
    parts = [part for part in words.read(word, with_ids=True) if part in word]
    return parts if "".join(parts) == word else [word]


@lru_cache(maxsize=1 << 16)
def _forms(word: str) -> frozenset[str]:
    plain = _plain(word)
    return frozenset({plain, *stems_of(plain), *stems_in(word)})


def _plain(text: str) -> str:
    return unaccented(text).casefold()


def _letters(text: str) -> str:
    return "".join(_WORD.findall(_plain(text)))
