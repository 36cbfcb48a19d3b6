"""Matchers: how near two names are, by their stems, their meaning or their sound."""

from memgraph.lexicon.meaning import Meaning
from memgraph.lexicon.mixing import any_of
from memgraph.lexicon.sound import Sound
from memgraph.lexicon.stems import Stems

__all__ = ["Meaning", "Sound", "Stems", "any_of"]
