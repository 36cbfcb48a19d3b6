"""Where new cues come from: WordNet, or a model of embeddings."""

import io
import os
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from memgraph.engine import InputError
from memgraph.lexicon.meaning import Meaning
from memgraph.support.extras import needs_extra

_COMMON_WORDS = 5000
_LEAST_COSINE = 0.5
_SENSES = 2
_RELATIONS = (
    "similar_tos", "part_meronyms", "part_holonyms", "substance_meronyms", "substance_holonyms",
    "hypernyms", "hyponyms",
)  # fmt: skip
_OFFENSIVE = ("ethnic_slur", "obscenity", "disparagement")
_DEBIAN = Path("/usr/share/wordnet")


class Lexicon(Protocol):
    @property
    def common_words(self) -> Sequence[str]:
        """The commonest first."""

    def associates(self, word: str) -> dict[str, float]:
        """A word's associates, each with a strength, which shows which word a cue fits best."""


class Embeddings:
    """The common words of a model's vocabulary, associated by their cosine."""

    def __init__(self) -> None:
        self._meaning = Meaning()
        self.common_words = list(islice(_plain(self._meaning.vocabulary()), _COMMON_WORDS))
        self._vectors = np.array([self._meaning.vector(word) for word in self.common_words])

    def associates(self, word: str) -> dict[str, float]:
        cosines = zip(self.common_words, self._vectors @ self._meaning.vector(word), strict=True)
        return {other: round(float(c), 4) for other, c in cosines if c >= _LEAST_COSINE}


class WordNet:
    """Antonyms and synonyms, or else parts, wholes and kinds. It gives no word marked offensive."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._net = _reader(Path(folder or os.environ.get("WNSEARCHDIR") or _DEBIAN))
        usages = [sense for name in _OFFENSIVE for sense in self._net.synsets(name)]
        self._offensive = {
            name
            for usage in usages
            for one in usage.in_usage_domains()
            for name in one.lemma_names()
        }
        self._counts: Counter[str] = Counter()
        with self._net.open("cntlist.rev") as file:
            for key, _, count in map(str.split, file):
                self._counts[key.partition("%")[0]] += int(count)
        commonest = (word for word, _ in self._counts.most_common() if word not in self._offensive)
        self.common_words = list(islice(_plain(commonest), _COMMON_WORDS))

    def associates(self, word: str) -> dict[str, float]:
        """The words linked to a word's two main senses. Of equal links, the commoner word wins."""
        found: dict[str, float] = {}
        for rank, sense in enumerate(self._main_senses(word)):
            for step, lemma in self._linked(sense):
                name = lemma.name()
                is_fit = name not in self._offensive and any(_plain([name]))
                if is_fit and lemma.synset() in self._main_senses(name):
                    strength = -2 * rank - step - 1 / (1 + self._counts[name])
                    found[name] = max(strength, found.get(name, strength))
        return found

    def _main_senses(self, word: str) -> list[Any]:
        lemmas = sorted(self._net.lemmas(word), key=lambda lemma: -lemma.count())
        return [lemma.synset() for lemma in lemmas[:_SENSES]]

    @staticmethod
    def _linked(sense: Any) -> Iterator[tuple[int, Any]]:
        for lemma in sense.lemmas():
            yield from ((0, one) for one in (lemma, *lemma.antonyms()))
        for relation in _RELATIONS:
            yield from ((1, one) for other in getattr(sense, relation)() for one in other.lemmas())


def _plain(words: Iterable[str]) -> Iterator[str]:
    """Nouns, verbs and adjectives in their base form."""
    from lemminflect import getAllLemmas  # slow to import

    for word in words:
        if len(word) > 2 and word.isascii() and word.isalpha() and word.islower():
            lemmas = getAllLemmas(word)
            is_base = all(word in forms for forms in lemmas.values())
            if is_base and lemmas and lemmas.keys() <= {"NOUN", "VERB", "ADJ"}:
                yield word


def _reader(folder: Path) -> Any:
    with needs_extra("wordnet"):
        import nltk
        from nltk.corpus.reader.wordnet import WordNetCorpusReader

    if not (folder / "data.noun").is_file():
        raise InputError(
            f"there is no WordNet in {folder}; name the folder that has data.noun with --wordnet"
            " (on Debian, install wordnet-base), or use --embeddings"
        )

    class Reader(WordNetCorpusReader):  # type: ignore[misc]
        """NLTK wants two files that Debian leaves out, and that associates do not depend on."""

        def open(self, file: str) -> Any:
            if file == "lexnames":
                return io.StringIO("".join(f"{number} unnamed 0\n" for number in range(45)))
            return super().open(file)

        def map_wn(self) -> None:
            return None

    root = str(folder.resolve())
    if root not in nltk.data.path:
        nltk.data.path.append(root)  # NLTK reads from no other folder.
    with warnings.catch_warnings(action="ignore"):  # NLTK warns that it has only English.
        return Reader(root, None)
