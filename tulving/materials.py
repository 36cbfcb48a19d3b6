"""The study words with their cues."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass

from memgraph.engine import InputError

CUES_OF_A_TYPE = 8
WORD = r"[^\W\d_]+(?:['-][^\W\d_]+)*"
RESERVED = frozenset(("none", "no", "nothing", "null", "nan"))
"""In a reply or a table these mean "no word", so they cannot be study words or cues."""


@dataclass(frozen=True, slots=True)
class Materials:
    """A study list and its cues, in lower case. A word may lack an associate or a rhyme."""

    words: tuple[str, ...]
    associates: Mapping[str, str]
    """The associate of each study word. `rhymes` has the same form."""
    rhymes: Mapping[str, str]
    unrelated: tuple[str, ...]

    def __post_init__(self) -> None:
        check_words(self.words)
        # Rhymes are drawn first, and may use up words that the associates and the copies need.
        _check_enough(self.associates, 2 * CUES_OF_A_TYPE, "associates")
        _check_enough(self.rhymes, CUES_OF_A_TYPE, "rhymes")
        _check_enough(set(self.unrelated), CUES_OF_A_TYPE, "unrelated cues")
        for cue in self.cues:
            check_cue(cue, self.words)
        if strays := {*self.associates, *self.rhymes} - set(self.words):
            raise InputError(f'"{min(strays)}" has a cue, but is no study word')

    @property
    def cues(self) -> list[str]:
        """All cues except the copies, which are the study words themselves."""
        return [*self.associates.values(), *self.rhymes.values(), *self.unrelated]


def check_words(words: Sequence[str]) -> None:
    for word, count in Counter(words).items():
        check_word(word)
        if count > 1:
            raise InputError(f'"{word}" is in the list twice')
    _check_enough(words, 3 * CUES_OF_A_TYPE, "study words")


def check_cue(cue: str, words: Sequence[str]) -> None:
    check_word(cue)
    if cue in words:
        raise InputError(f'the cue "{cue}" is itself a study word')


def check_word(word: str) -> None:
    if not re.fullmatch(WORD, word):
        raise InputError(f"{word!r:.60} is not a single word")
    if word != word.lower():
        raise InputError(f'write "{word}" in lower case')
    if word in RESERVED:
        raise InputError(f'"{word}" cannot be used, because it stands for no word at all')


def _check_enough(things: Sized, needed: int, name: str) -> None:
    if len(things) < needed:
        raise InputError(f"the test needs at least {needed} {name}, not {len(things)}")
