"""Names people, things and places, as the agent would."""

import re
from collections.abc import Sequence

from memgraph.engine import Character
from memgraph.engine.constants import ME
from memgraph.stories import words
from memgraph.stories.templates import Templates
from memgraph.support.english import unaccented
from memgraph.support.values import folded

_OBJECT_FORM = {"he": "him", "she": "her", "they": "them", "it": "it"}
_LONGEST_THING = 60
_ON_ONES_PERSON = ("carrying", "wearing", "holding")


class Nouns:
    def __init__(
        self, agent: str, character: Character, listener: str, templates: Templates, key: str = ""
    ) -> None:
        """The words of a `key` are never dropped from a name, as ids otherwise are."""
        self._agent, self._character = agent, character
        self._listener, self._phrases = folded(listener), templates.phrases
        self._asked = set(folded(key).split())

    def subject(self, name: str | None, *, again: bool = False) -> str:
        if name in (None, ME):
            return "I" if name else "someone"
        return (again and self.pronoun(name)) or self.object(name)

    def object(self, name: str, *, again: bool = False, owner: str = "my", after: str = "") -> str:
        """Someone or something. A word that the dictionary lacks is taken for a name."""
        first = words.as_written(name).split(" ")[0]
        is_common = words.is_known(first) and first not in words.GIVEN_NAMES
        is_plain = name[:1].islower() and not (is_common and not any(map(str.isdigit, name)))
        if again and (pronoun := self.pronoun(name)):
            return _OBJECT_FORM[pronoun]
        if is_plain and not self._called(name) and not is_text(name):
            return words.as_written(name)
        return self.thing(name, owner=owner, after=after)

    def thing(self, name: str, *, owner: str = "my", after: str = "") -> str:
        """What is known to be a thing or a place. It gets an article, unless it is a name."""
        if called := self._called(name):
            return called
        if is_text(name):
            return quoted(name)
        if self.is_named(name):
            return words.as_written(name)
        plain = words.in_lower_case(name)
        plain = plain[plain[0] in words.CATEGORIES and " " not in name :] or plain
        is_one_word = name.isalpha() and name.islower() and not words.is_gerund(plain[0])
        if is_one_word and len(plain) > 1:
            plain = [name]
        if self._asked & set(folded(name).split()) - set(map(str.lower, plain)):
            plain = words.as_written(name).split()
        return " ".join(with_article(plain, owner, after=after, is_thing=True))

    def possessive(self, name: str) -> str:
        said = self.object(name)
        return {ME: "my", "you": "your"}.get(said, f"{said}'s")

    def pronoun(self, name: str) -> str | None:
        return None if folded(name) == self._listener else self._character.fact(name).pronoun

    def distinct(self, names: Sequence[str]) -> set[str]:
        """Those of some people who can be called by a pronoun, because no other of them shares
        it."""
        pronouns = [self.pronoun(name) for name in names]
        unique = {name for name in names if pronouns.count(self.pronoun(name)) == 1}
        return unique if len(names) == 1 or None not in pronouns else set()

    def is_named(self, name: str) -> bool:
        """Whether it is a proper name, like `Luke` or `Hobbs Cafe`, and unlike `Playground`."""
        first, *rest = words.read(name)
        if not first[0].isupper():
            return self._is_known(name) or not re.match("[a-z]", unaccented(first))
        is_a_place = first.lower() in words.PLACE_TAKES and not rest and not self._is_known(name)
        return not (
            is_a_place or (name.isupper() and name.isalpha() and words.is_known(name.lower()))
        )

    def place(self, name: str, otherwise: str = "at") -> str:
        said = self.thing(name)
        first, last = said.partition(" ")[0], said.rpartition(" ")[2]
        if first in words.PREPOSITIONS or (said in words.ADVERBS and said != "home"):
            return said
        return f"{words.PLACE_TAKES.get(last.lower(), otherwise)} {said}"

    def _called(self, name: str) -> str:
        """What the speaker calls itself, its listener, its own things and the user's phrases."""
        if name in (ME, self._agent):
            return ME
        if folded(name) == self._listener:
            return "you"
        if name.startswith(mine := f"{self._agent}'s ") and not is_text(name):
            return self._phrases.get(folded(name), f"my {name.removeprefix(mine)}")
        return self._phrases.get(folded(name), "")

    def _is_known(self, name: str) -> bool:
        is_a_person = (
            self.pronoun(name) in ("he", "she", "they") or name in self._character.relations
        )
        return is_a_person and not (name.islower() and words.is_known(words.read(name)[0]))


def is_text(name: str) -> bool:
    """Whether it is running text, which is quoted, and no name of a thing."""
    return len(name) > _LONGEST_THING or (len(name.split()) > 3 and words.is_sentence(name))


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text if text.endswith("..") else text.removesuffix(".")}"'


def with_article(
    noun: Sequence[str],
    owner: str = "my",
    *,
    after: str = "",
    is_owned: bool = False,
    is_thing: bool = False,
) -> list[str]:
    """`[teeth]` becomes `[my, teeth]`, and `[dishes, lunch]` `[the, dishes, after, lunch]`."""
    first, last = noun[0], noun[-1].lower()
    if len(noun) > 1 and last in words.MEALS and words.is_plural(noun[-2]):
        return [*with_article(noun[:-1], owner), "after", last]
    is_acronym = first.isupper() and words.is_known(first.lower())
    is_a_name = not (is_acronym or re.match("[a-z]", unaccented(first)))
    has_none = first in words.DETERMINERS | words.PREPOSITIONS
    is_adverb = first in words.ADVERBS or _is_adverb(first)
    if is_thing:
        is_adverb &= len(noun) == 1
    else:
        is_adverb |= first in words.MANNERS
        is_a_name |= len(noun) == 1 and (first in words.GIVEN_NAMES or not words.is_known(last))
    if has_none or is_a_name or is_adverb:
        return list(noun)
    if after in ("to", "for", "of") and len(noun) == 1 and first in words.INSTITUTIONS:
        return list(noun)
    if after in _ON_ONES_PERSON:
        is_bare = words.is_plural(last) or last in words.BARE
        return list(noun) if is_bare else [indefinite_article(first), *noun]
    if is_owned or last in words.OWN:
        return [owner, *noun]
    if last in words.BARE or words.is_gerund(last):
        return list(noun)
    if after not in words.INDEFINITE and not (after == "take" and last in words.TAKEN):
        return ["the", *noun]
    return list(noun) if words.is_plural(last) else [indefinite_article(first), *noun]


def indefinite_article(word: str) -> str:
    return "an" if re.match(r"(?i)hour|honest|(?!uni|use|eu|one)[aeiou]", word) else "a"


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") and not words.can_be(word, "NOUN")
