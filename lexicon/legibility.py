"""Which words a model can read. It gives all others much the same vector, whatever they mean."""

import re
import unicodedata
from collections import Counter
from functools import cached_property, lru_cache
from string import punctuation
from typing import Any

_WORD = re.compile(rf"[^\s{re.escape(punctuation)}]+")
_LEAST_TOKENS = 600
"""With fewer in a script, a vocabulary has only its letters. all-MiniLM-L6-v2 has 86 in Cyrillic
and 488 in Chinese, and paraphrase-multilingual-MiniLM-L12-v2 has 31,670 and 17,262."""
_SPELT_OUT = 0.75
"""So many tokens for each letter of a word in Latin script."""


class Legibility:
    """A word cannot be read if it has an unknown token, or is only spelt out letter by letter."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        added = tokenizer.get_added_tokens_decoder()
        self._special = {number for number, token in added.items() if token.special}
        self._can_read = lru_cache(maxsize=1 << 16)(self._is_legible)
        self.unread = lru_cache(maxsize=1 << 14)(self._illegible_words)

    def read(self, text: str) -> str:
        """A text without the words that cannot be read. It is empty if it has no others."""
        rest = _WORD.sub(lambda word: word[0] if self._can_read(word[0]) else "", text)
        return rest if rest == text or any(map(str.isalnum, rest)) else ""

    def _illegible_words(self, text: str) -> tuple[str, ...]:
        return tuple(word.casefold() for word in _WORD.findall(text) if not self._can_read(word))

    def _is_legible(self, word: str) -> bool:
        tokens = self._tokenizer.encode(word, add_special_tokens=False).ids
        if not self._special.isdisjoint(tokens):
            return False
        if others := _scripts(word) - {"LATIN"}:
            return all(self._tokens_by_script[script] >= _LEAST_TOKENS for script in others)
        return not (word.isalpha() and len(word) > 2 and len(tokens) >= _SPELT_OUT * len(word))

    @cached_property
    def _tokens_by_script(self) -> Counter[str]:
        numbers = self._tokenizer.get_vocab().values()
        tokens = (self._tokenizer.decode([number]) for number in numbers)
        return Counter(script for one in tokens if not one.isascii() for script in _scripts(one))


def _scripts(word: str) -> set[str]:
    """A letter's name begins with its script, as in CYRILLIC SMALL LETTER A."""
    letters = unicodedata.normalize("NFKC", word)
    kinds = ("Ll", "Lo", "Lu")
    named = (unicodedata.name(one, "") for one in letters if unicodedata.category(one) in kinds)
    return {name.partition(" ")[0] for name in named}
