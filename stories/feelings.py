"""Says how something felt."""

from collections import Counter
from collections.abc import Container, Sequence

from memgraph.engine import Feeling
from memgraph.stories import words
from memgraph.stories.nouns import Nouns
from memgraph.stories.templates import Templates


def feelings_in_words(
    feelings: Sequence[Feeling], nouns: Nouns, templates: Templates, again: Container[str]
) -> str:
    """The two emotions that were felt most, as in "very upset and scared of him"."""
    totals: Counter[str] = Counter()
    for feeling in feelings:
        totals[feeling.emotion] += round(100 * feeling.intensity)
    said: list[str] = []
    for emotion, _ in totals.most_common(2):
        peak = max((f for f in feelings if f.emotion == emotion), key=lambda f: f.intensity)
        adjective, _, link = (part.strip() for part in _entry(emotion, templates).partition("|"))
        degree = "" if adjective.startswith("full of") else _degree(peak.intensity)
        degree = "" if said and said[0].startswith(degree) else degree
        whom = peak.towards and nouns.object(peak.towards, again=peak.towards in again)
        is_plain = (
            peak.towards in again and not nouns.pronoun(peak.towards or "") and link == "with"
        )
        said.append(
            degree + adjective + (f" {link} {whom}" if link and whom and not is_plain else "")
        )
    return " and ".join(said)


def _entry(emotion: str, templates: Templates) -> str:
    own = emotion.replace("_", " ")
    is_a_noun = words.can_be(own, "NOUN") and not words.can_be(own, "ADJ")
    return templates.feelings.get(emotion) or (f"full of {own}" if is_a_noun else own)


def _degree(intensity: float) -> str:
    return "very " if intensity > 5 else "a bit " if intensity <= 3 else ""
