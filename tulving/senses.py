"""Cue information: how near a cue is to a word, in meaning and in sound."""

import csv
import os
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from memgraph.lexicon.meaning import MODEL, Meaning
from memgraph.lexicon.sound import Sound

NORMS = Path(__file__).with_name("norms.csv")
"""What `Senses.measure` gives for the shipped list, so that it needs no download."""

Nearness = tuple[float, bool]
"""The cosine of two words, and whether they rhyme."""


class Senses:
    """Compares cues with the studied words, in meaning and in sound."""

    def __init__(self) -> None:
        self.embeddings = os.environ.get("MEMGRAPH_EMBEDDINGS") or MODEL
        self._known = dict(norms()) if self.embeddings == MODEL else {}

    def prepare(self, words: Sequence[str]) -> None:
        """Raises at once if these words need an extra or a model that cannot be had."""
        for word in words:
            self.near(word, word)

    def measure(self, cue: str, word: str) -> Nearness:
        meaning, sound = self._matchers
        return meaning(cue, [word])[0], sound.rhyme(cue, word)

    def near(self, cue: str, word: str) -> Nearness:
        if (cue, word) not in self._known:
            self._known[cue, word] = self.measure(cue, word)
        return self._known[cue, word]

    @cached_property
    def _matchers(self) -> tuple[Meaning, Sound]:
        return Meaning(self.embeddings), Sound()


@cache
def norms() -> dict[tuple[str, str], Nearness]:
    """A row has a cue, the study words that it rhymes with, and its cosine with each."""
    with NORMS.open(encoding="utf-8", newline="") as file:
        (_, _, *words), *rows = csv.reader(file)
    return {
        (cue, word): (float(cosine), word in rhymes.split())
        for cue, rhymes, *cosines in rows
        for word, cosine in zip(words, cosines, strict=True)
    }
