"""Says what was done, and to whom or what: a detail without its subject."""

import re
from collections import defaultdict
from collections.abc import Container
from string import Template
from textwrap import shorten
from typing import NamedTuple

from memgraph.engine.constants import ME
from memgraph.stories import words
from memgraph.stories.events import Detail
from memgraph.stories.nouns import Nouns
from memgraph.stories.templates import Templates
from memgraph.stories.verbs import VerbPhrase, verb_phrase
from memgraph.support.values import folded

ADVICE, TOPIC = "advice", "topic"
_NO_THING = re.compile(r"arg\d+|words|location|place|room|topic|person|advice|\w+:.*")
_FIRST_THINGS = ("object", "thing", "item")
_PRONOUNS = {"me", "you", "him", "her", "them", "it"}
_LONGEST_THING, _LONGEST_QUOTE = 60, 120


class Predicate(NamedTuple):
    text: str
    slots: dict[str, str]
    """The slots of the detail that the text mentions."""


class Predicates:
    def __init__(self, nouns: Nouns, templates: Templates) -> None:
        self._nouns, self._phrases = nouns, templates.phrases

    def phrase(self, name: str, *, is_mine: bool = True) -> VerbPhrase:
        if own := self._phrases.get(folded(name)):
            verb, *rest = own.split()
            return VerbPhrase(verb, tuple(rest), is_prose=True)
        return verb_phrase(name, is_mine=is_mine)

    def of_advice(self, advice: str) -> str:
        said = " ".join(self.phrase(advice).said(is_past=False))
        return re.sub(r"\$\w+", "them", said) if folded(advice) in self._phrases else said

    def of(self, detail: Detail, *, is_past: bool = True, again: Container[str] = ()) -> Predicate:
        """What was done, as in "pushed him".

        The people in `again` were just named, and get pronouns.
        """
        name = detail.wording or detail.action
        slots = dict(detail.slots) | ({"target": detail.target} if detail.target else {})
        spoken = _Spoken(self._nouns, slots, detail.subject, again)
        phrase = self.phrase(name, is_mine=detail.subject == ME)
        if "$" in self._phrases.get(folded(name), ""):
            said = [spoken.filled(" ".join(phrase.said(is_past=is_past)))]
        else:
            said = spoken.completed(phrase, is_past) + spoken.adjuncts(phrase)
        if TOPIC in slots and len(slots[TOPIC]) <= _LONGEST_THING:
            said += ["about", self._nouns.topic(spoken.take(TOPIC))]
        if ADVICE in slots:
            said += ["to", self.of_advice(spoken.take(ADVICE))]
        return Predicate(" ".join(said), spoken.used)


def quotation(said: str, predicate: str) -> str:
    """The spoken words as they follow a predicate: `, "Hello"` after "said", else `, saying
    "Hello"`."""
    is_speech = predicate.split()[0] in ("said", "asked", "shouted", "whispered", "replied")
    return f", {quoted(said)}" if is_speech else f", saying {quoted(said)}"


def quoted(text: str) -> str:
    return f'"{shorten(text.removesuffix("."), _LONGEST_QUOTE, placeholder="...")}"'


class _Spoken:
    """Puts one detail's slots into words, and notes which it has used."""

    def __init__(
        self, nouns: Nouns, slots: dict[str, str], subject: str | None, again: Container[str]
    ) -> None:
        self._nouns, self._slots, self._subject, self._again = nouns, slots, subject, again
        pronoun = "I" if subject == ME else nouns.pronoun(subject) if subject else None
        self._owner = {"I": "my", "he": "his", "she": "her"}.get(pronoun or "", "their")
        self.used: dict[str, str] = {}

    def take(self, slot: str) -> str:
        self.used[slot] = self._slots[slot]
        return self._slots[slot]

    def filled(self, phrase: str) -> str:
        blanks = defaultdict(lambda: "something", target="someone")
        named = self._slots.keys() & set(Template(phrase).get_identifiers())
        return Template(phrase).safe_substitute(blanks | {n: self._noun(n) for n in named})

    def completed(self, phrase: VerbPhrase, is_past: bool) -> list[str]:
        whom = next((slot for slot in ("target", "person") if slot in self._slots), None)
        said = phrase.said(is_past=is_past, owner=self._owner)
        if not phrase.has_object:
            thing = None if phrase.is_cut_short else self._thing()
            return self._with_objects(phrase.verb, said, list(filter(None, [thing, whom])))
        if whom is None or self._nouns.object(self._slots[whom]) in " ".join(said):
            return said
        if said[-1] in words.PREPOSITIONS:
            return [*said, self._noun(whom)]
        if said[1] in ("for", "about") and phrase.verb not in words.VERB_TAKES and whom == "target":
            return [said[0], self._noun(whom), *said[1:]]
        if whom == "target" and not phrase.is_prose and phrase.verb not in words.SECOND_TAKES:
            owner = self._nouns.possessive(self._slots[whom])
            if (owned := phrase.said(is_past=is_past, owner=owner, is_owned=True)) != said:
                self.take(whom)
                return owned
        if phrase.is_prose and whom == "person" and "with" in said:
            return said
        links = {} if phrase.is_prose else words.SECOND_TAKES | {"fight": "against"}
        return [*said, links.get(phrase.verb, "with"), self._noun(whom)]

    def adjuncts(self, phrase: VerbPhrase) -> list[str]:
        """Slots that are named by a preposition, as in `with: soap`."""
        slots = sorted(self._slots.keys() & words.PREPOSITIONS - set(phrase.rest))
        return [f"{slot} {self._noun(slot)}" for slot in slots[:2]]

    def _with_objects(self, verb: str, said: list[str], slots: list[str]) -> list[str]:
        if not slots:
            is_dangling = said[-1] in words.PREPOSITIONS - words.PARTICLES
            return [*said, "somewhere" if "to" in said[-1] else "someone"] if is_dangling else said
        (first, *rest), direct = said, self._noun(slots[0], after=verb)
        if len(slots) == 2:
            link = self._link(verb, self._slots[slots[1]], slots[1])
            link_words = rest if rest and rest[-1] in words.PREPOSITIONS else [*rest, link]
            return [first, direct, *link_words, self._noun(slots[1])]
        if direct in _PRONOUNS and rest and rest[-1] in words.PARTICLES - words.PREPOSITIONS:
            is_alone = verb in ("fight", *words.VERB_TAKES)
            return [*said, "against", direct] if is_alone else [first, direct, *rest]
        if verb in words.VERB_TAKES and not (rest and rest[-1] in words.PREPOSITIONS):
            return [*said, words.VERB_TAKES[verb], direct]
        return [*said, direct]

    def _link(self, verb: str, name: str, slot: str) -> str:
        if verb in ("put", "place"):
            return words.PLACE_TAKES.get(words.read(name)[-1].lower(), "on")
        return words.SECOND_TAKES.get(verb, "with" if slot == "person" else "to")

    def _thing(self) -> str | None:
        slots = [
            slot
            for slot, name in self._slots.items()
            if not (slot in words.PREPOSITIONS or slot == "target" or _NO_THING.fullmatch(slot))
            and len(name) <= _LONGEST_THING
            and words.read(name)[0] not in words.PREPOSITIONS
            and any(map(str.isalpha, name))
        ]
        return min(slots, key=lambda slot: (slot not in _FIRST_THINGS, slot), default=None)

    def _noun(self, slot: str, after: str = "") -> str:
        name = self.take(slot)
        if name == self._subject:
            return {"my": "myself", "his": "himself", "her": "herself"}.get(self._owner, "themself")
        return self._nouns.object(name, again=name in self._again, owner=self._owner, after=after)
