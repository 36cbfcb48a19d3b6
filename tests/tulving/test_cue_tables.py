from dataclasses import replace
from pathlib import Path

import pytest

from memgraph.engine import InputError
from memgraph.tulving import build_materials, flaws, load_materials, load_words
from memgraph.tulving.cue_tables import cues_from
from memgraph.tulving.lexica import WordNet

OTHER_WORDS = Path(__file__).with_name("other_words.txt")
needs_wordnet = pytest.mark.skipif(
    not Path("/usr/share/wordnet/data.noun").exists(), reason="install wordnet-base"
)


class Lexicon:
    """Knows the shipped cues, and offers worse ones before them."""

    def __init__(self, materials):
        self._strengths = {word: {cue: 0.5} for word, cue in materials.associates.items()}
        self._strengths["bread"] |= {"breads": 1, "milk": 1, "dead": 1, "dairy": 0.5, "zorb": 1}
        self._strengths["king"] |= {"crown": 0.9, "ring": 0.1}
        self._strengths["gold"] |= {"crown": 0.8}
        lures = ["night", "ring", "hoarse", "clockwork", "nothing"]
        commonest = ["thing"] * ((len(lures) + len(materials.cues)) // 9)
        self.common_words = [*commonest, *lures, *materials.cues]

    def associates(self, word):
        return self._strengths[word]


def test_each_cue_points_to_one_word_in_one_way(materials, caplog):
    caplog.set_level("INFO", "memgraph")
    built = cues_from(Lexicon(materials), materials.words, seed=0)
    assert flaws(built) == []
    assert [built.associates[word] for word in ("bread", "king", "gold")] == [
        "butter",
        "crown",
        "silver",
    ]
    assert [built.rhymes[word] for word in ("king", "horse")] == ["sling", "force"]
    assert len(built.unrelated) == 16
    assert set(built.unrelated) <= {"night", *materials.unrelated}
    assert "milk" not in built.associates
    assert "Found no associate for: milk" in caplog.text


def test_false_rhymes_and_ambiguous_cues_are_flaws(materials):
    rhymes = {**materials.rhymes, "bread": "bead", "door": "queen"}
    assert flaws(replace(materials, rhymes=rhymes, unrelated=("spoon", *materials.unrelated))) == [
        '"bead" does not rhyme with "bread" by the CMU dictionary',
        '"queen" does not rhyme with "door" by the CMU dictionary',
        '"queen" is used as 2 different cues',
        '"spoon" rhymes with "moon", but is not its rhyme cue',
    ]


def test_a_folder_without_wordnet_is_refused(materials, tmp_path):
    with pytest.raises(InputError, match="there is no WordNet in"):
        build_materials(materials.words, wordnet=tmp_path)


@pytest.mark.long
@needs_wordnet
def test_wordnet_gives_cues_for_another_list(cli):
    assert cli("tulving cues --out cues.csv", OTHER_WORDS).code == 0
    built = load_materials("cues.csv")
    assert built.words == load_words(OTHER_WORDS)
    assert (built.associates["uncle"], built.associates["doctor"]) == ("aunt", "physician")
    assert flaws(built) == []


@pytest.mark.long
@needs_wordnet
def test_wordnet_gives_no_word_that_it_marks_as_offensive():
    wordnet = WordNet()
    assert "aunt" in wordnet.associates("uncle")
    assert "shit" not in {*wordnet.common_words, *wordnet.associates("turd")}


@pytest.mark.long
def test_embeddings_give_cues_for_another_list():
    built = build_materials(load_words(OTHER_WORDS), embeddings=True)
    assert (built.associates["prison"], built.associates["penny"]) == ("jail", "coin")
    assert flaws(built) == []
