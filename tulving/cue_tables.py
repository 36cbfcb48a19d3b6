"""Finds cues for any study list, and the flaws in anyone's cues."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from memgraph.engine import InputError
from memgraph.lexicon.sound import Sound
from memgraph.lexicon.stems import stems_of
from memgraph.tulving.lexica import Embeddings, Lexicon, WordNet
from memgraph.tulving.materials import CUES_OF_A_TYPE, RESERVED, Materials, check_words

_UNRELATED = 2 * CUES_OF_A_TYPE
_log = logging.getLogger(__name__)


def build_materials(
    words: Iterable[str],
    *,
    embeddings: bool = False,
    wordnet: str | os.PathLike[str] | None = None,
    seed: int = 0,
) -> Materials:
    """Find cues for a study list. Associates come from the WordNet in a folder, or from
    `embeddings`.

    Each cue is related to just one study word, by meaning or by rhyme but not both. A word for
    which there is no such cue gets none.
    """
    if embeddings and wordnet:
        raise InputError("take associates from WordNet or from embeddings, not from both")
    studied = tuple(word.lower() for word in words)
    check_words(studied)
    return cues_from(Embeddings() if embeddings else WordNet(wordnet), studied, seed)


def cues_from(lexicon: Lexicon, words: tuple[str, ...], seed: int) -> Materials:
    sound = Sound()
    strengths = {word: lexicon.associates(word) for word in words}

    def rhymes_with(cue: str) -> list[str] | None:
        """The study words that a cue rhymes with. None if it will not do as a cue at all."""
        is_fit = sound.knows(cue) and cue not in RESERVED and not _has_part_of(cue, words)
        return [word for word in words if sound.rhyme(cue, word)] if is_fit else None

    related = set().union(*strengths.values())
    # The commonest words, such as "make" and "their", go with everything.
    candidates = lexicon.common_words[len(lexicon.common_words) // 10 :]
    unassociated = {cue: rhymes_with(cue) for cue in candidates if cue not in related}
    associates = _first(words, "associate", lambda w: _associates(w, strengths, rhymes_with))
    rhymes = _first(words, "rhyme", lambda w: _rhymes(w, unassociated, sound))
    unrelated = [cue for cue, rhymed in unassociated.items() if rhymed == []]
    drawn = Random(seed).sample(unrelated, min(_UNRELATED, len(unrelated)))
    return Materials(words, associates, rhymes, tuple(drawn))


def flaws(materials: Materials) -> list[str]:
    """List the rhyme cues that do not rhyme, and cues that are used twice or rhyme by accident."""
    sound = Sound()
    found = [
        f'"{rhyme}" does not rhyme with "{word}" by the CMU dictionary'
        for word, rhyme in materials.rhymes.items()
        if not sound.rhyme(rhyme, word)
    ]
    for cue, uses in Counter(materials.cues).items():
        if uses > 1:
            found.append(f'"{cue}" is used as {uses} different cues')
        found += [
            f'"{cue}" rhymes with "{word}", but is not its rhyme cue'
            for word in materials.words
            if sound.rhyme(cue, word) and materials.rhymes.get(word) != cue
        ]
    return found


def _associates(
    word: str,
    strengths: Mapping[str, Mapping[str, float]],
    rhymes_with: Callable[[str], list[str] | None],
) -> Iterable[str]:
    for cue, strength in sorted(strengths[word].items(), key=lambda pair: (-pair[1], pair[0])):
        for_others = (
            found[cue] for other, found in strengths.items() if other != word and cue in found
        )
        if all(other < strength for other in for_others) and rhymes_with(cue) == []:
            yield cue


def _rhymes(word: str, unassociated: Mapping[str, list[str] | None], sound: Sound) -> Iterable[str]:
    """The cues that rhyme with this study word only.

    A homophone ("bare" for "bear") is left out.
    """
    return (
        cue for cue, found in unassociated.items() if found == [word] and sound(cue, [word]) < [1]
    )


def _first(words: Sequence[str], kind: str, cues: Callable[[str], Iterable[str]]) -> dict[str, str]:
    found = {word: cue for word in words if (cue := next(iter(cues(word)), None))}
    if lacking := [word for word in words if word not in found]:
        _log.info("Found no %s for: %s", kind, ", ".join(lacking))
    return found


def _has_part_of(cue: str, words: Sequence[str]) -> bool:
    """Whether a cue overlaps a study word, as "tables" does "table". It would be partly a copy."""
    return any(cue in word or word in cue or stems_of(cue) & stems_of(word) for word in words)
