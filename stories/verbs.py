"""Turns an action's name into a verb phrase."""

from dataclasses import dataclass
from itertools import groupby

from memgraph.stories import words
from memgraph.stories.nouns import indefinite_article, with_article

_LONGEST_PHRASE = 14
_MINE = {"his": "my", "her": "my", "him": "me", "himself": "myself", "herself": "myself"}
_LINKS = words.PREPOSITIONS | words.PARTICLES | {"and", "or"}


@dataclass(frozen=True, slots=True)
class VerbPhrase:
    verb: str
    """The verb in its base form, such as "wash"."""
    rest: tuple[str, ...]
    is_prose: bool = False
    """Whether it was logged as running text, with its own articles."""
    is_cut_short: bool = False
    is_makeshift: bool = False
    """Whether the name had no verb, so that a vague one stands in."""

    @property
    def has_object(self) -> bool:
        return any(word not in _LINKS for word in self.rest)

    def said(self, *, is_past: bool = True, owner: str = "my", is_owned: bool = False) -> list[str]:
        """The phrase's words.

        With `is_owned`, its first noun is the owner's, as in "hid my bag".
        """
        inflect = words.past if is_past else str
        rest = list(self.rest) if self.is_prose else self._with_articles(owner, is_owned)
        for index in self._further_verbs(rest):
            rest[index] = inflect(words.verb_in(rest[index]) or rest[index])
        return [inflect(self.verb), *rest]

    def _with_articles(self, owner: str, is_owned: bool) -> list[str]:
        said = [self.verb]
        for is_link, group in groupby(self.rest, key=_LINKS.__contains__):
            run = list(group)
            if said[-1] in ("to", "and") and not is_link and _opens_with_verb(run):
                said += [run[0], *with_article(run[1:], owner, after=run[0])]
            elif is_link or said[-1] in ("by", "and"):
                said += run
            else:
                said += with_article(run, owner, after=said[-1], is_owned=is_owned)
                is_owned = False
        return said[1:]

    def _further_verbs(self, rest: list[str]) -> list[int]:
        """The places of later verbs that need the tense too, as in "woke up and completed"."""
        return [
            index
            for index in range(1, len(rest))
            if (rest[index - 1] == "I" and words.can_be(rest[index], "VERB"))
            or (rest[index - 1] == "and" and words.is_gerund(rest[index]))
            or (rest[index - 1] == "and" and not self.is_prose and _opens_with_verb(rest[index:]))
        ]


def verb_phrase(name: str, *, is_mine: bool = True) -> VerbPhrase:
    said = words.in_lower_case(name)
    is_prose = " " in name and name[0].islower() and words.is_gerund(said[0])
    if is_prose:
        said = _shortened([said[0], *words.read(name)[1:]])
        said = _in_first_person(said) if is_mine else said
    verb = None if said[0] in words.NOUNS_FIRST and not is_prose else words.verb_in(said[0])
    if verb and said[0] not in words.PREPOSITIONS:
        return VerbPhrase(verb, tuple(said[1:]), is_prose, len(said) < len(words.read(name)))
    if said[0] in words.PREPOSITIONS:
        return VerbPhrase("go", tuple(said), is_prose=True, is_makeshift=True)
    if light := words.LIGHT_VERBS.get(said[-1]):
        verb, *article = light.split()
        article = [indefinite_article(said[0])] if article == ["a"] else article
        return VerbPhrase(verb, (*article, *said), is_prose=True)
    if words.can_be(said[0], "VERB") and len(said) == 1:
        return VerbPhrase(words.verb_in(said[0]) or said[0], ())
    return VerbPhrase("spend", ("time", "on", *said), is_prose=True, is_makeshift=True)


def _opens_with_verb(run: list[str]) -> bool:
    return len(run) > 1 and run[0] not in words.NOUNS_FIRST and words.can_be(run[0], "VERB")


def _in_first_person(said: list[str]) -> list[str]:
    """Language-model agents log what they do as "brushing her teeth"."""
    mine = [_MINE.get(word, "I" if word in ("he", "she") else word) for word in said]
    for index, word in enumerate(said):
        if word == "her" and (index + 1 == len(said) or said[index + 1] in words.PREPOSITIONS):
            mine[index] = "me"
    return mine


def _shortened(said: list[str]) -> list[str]:
    """Cut a very long name, such as a summary of a talk, at its first preposition."""
    if len(said) <= _LONGEST_PHRASE:
        return said
    ends = (index for index, word in enumerate(said) if index and word in words.PREPOSITIONS)
    return said[: min(next(ends, _LONGEST_PHRASE), _LONGEST_PHRASE)]
