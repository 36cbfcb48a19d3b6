"""Names people, things and places, as the agent would."""

import re
from collections.abc import Sequence

from memgraph.engine import Character
from memgraph.engine.constants import ME
from memgraph.stories import words
from memgraph.stories.templates import Templates
from memgraph.support.values import folded

_OBJECT_FORM = {"he": "him", "she": "her", "they": "them", "it": "it"}


class Nouns:
    def __init__(
        self, agent: str, character: Character, listener: str, templates: Templates
    ) -> None:
        self._agent, self._character = agent, character
        self._listener, self._phrases = folded(listener), templates.phrases

    def subject(self, name: str | None, *, again: bool = False) -> str:
        if name in (None, ME):
            return "I" if name else "someone"
        return (again and self.pronoun(name)) or self.object(name)

    def object(self, name: str, *, again: bool = False, owner: str = "my", after: str = "") -> str:
        if name == ME or folded(name) == self._listener:
            return ME if name == ME else "you"
        if again and (pronoun := self.pronoun(name)):
            return _OBJECT_FORM[pronoun]
        if folded(name) in self._phrases:
            return self._phrases[folded(name)]
        if name.startswith(mine := f"{self._agent}'s "):
            return f"my {name.removeprefix(mine)}"
        said = words.read(name)
        if self.is_named(name):
            return " ".join(word[0].upper() + word[1:] if len(said) < 3 else word for word in said)
        plain = words.in_lower_case(name)
        plain = plain[plain[0] in words.CATEGORIES :] or plain
        return " ".join(with_article(plain, owner, after=after))

    def topic(self, name: str) -> str:
        return name.removesuffix(".") if " " in name else self.object(name)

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
        is_common = words.is_known(first.lower())
        if not first[0].isupper():
            return not (is_common or rest) and self._is_known(name)
        is_a_place = first.lower() in words.PLACE_TAKES and not rest
        return not (is_a_place or (first.isupper() and is_common))

    def place(self, name: str) -> str:
        said = self.object(name)
        if said.split()[0] in words.PREPOSITIONS:
            return said
        return f"{words.PLACE_TAKES.get(said.split()[-1].lower(), 'at')} {said}"

    def _is_known(self, name: str) -> bool:
        return self.pronoun(name) in ("he", "she", "they") or name in self._character.relations


def with_article(
    noun: Sequence[str], owner: str = "my", *, after: str = "", is_owned: bool = False
) -> list[str]:
    """`[teeth]` becomes `[my, teeth]`, and `[dishes, lunch]` `[the, dishes, after, lunch]`."""
    first, last = noun[0], noun[-1].lower()
    if len(noun) > 1 and last in words.MEALS and words.is_plural(noun[-2]):
        return [*with_article(noun[:-1], owner), "after", last]
    is_a_name = first[0].isupper() and not first.isupper()
    has_none = first in words.DETERMINERS | words.ADVERBS | words.PREPOSITIONS
    if has_none or is_a_name or first[0].isdigit() or _is_adverb(first):
        return list(noun)
    if (after, *noun) in (("to", "bed"), ("for", "bed"), ("of", "bed")):
        return list(noun)
    if is_owned or last in words.OWN:
        return [owner, *noun]
    if last in words.BARE or words.is_gerund(last):
        return list(noun)
    if after not in words.INDEFINITE and not (after == "take" and last in words.INDEFINITE):
        return ["the", *noun]
    return list(noun) if words.is_plural(last) else [indefinite_article(first), *noun]


def indefinite_article(word: str) -> str:
    return "an" if re.match(r"(?i)hour|honest|(?!uni|use|eu|one)[aeiou]", word) else "a"


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") and not words.can_be(word, "NOUN")
