"""A topic is the gist of some texts that are much alike: who, where, what, and how often.

Its texts have the same negations, and none says the reverse of the first. Its phrase has a name or
a number only where all of them had it.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from memgraph.engine.constants import PARTS_OF_DAY
from memgraph.engine.database import next_stamp
from memgraph.support.english import Word, are_opposed, outline_of, specifics_of, words_in
from memgraph.support.values import composed

BLANK = "…"
_BLANKS = re.compile(r"…(?:\W+…)+")
_MOST_COUNTED = 64
_KEYWORDS, _LONGEST_PHRASE = 3, 200
_COUNTERS = ("stems", "people", "places", "parts")
_OF_SPEECH = {"said", "say", "told", "tell", "mention", "ask", "today", "yesterday", "realli"}


class Sentence:
    """A text as topics see it."""

    def __init__(self, text: str, speaker: str | None, location: str | None, clock: float) -> None:
        self.text, self.speaker, self.location = composed(text), speaker, location
        self.words = words_in(self.text)
        self.negated, self.specifics = specifics_of(self.words)
        self.outline = outline_of(self.words)[:_MOST_COUNTED]
        self.variant = next_stamp(speaker, self.specifics)
        self.cast = next_stamp(speaker, tuple(w.stem for w in self.words if w.kind == "name"))
        plain = [word for word in self.words if word.kind == "plain"]
        plain = plain if len(plain) > 1 else [w for w in self.words if w.kind in ("plain", "name")]
        self.stems = set(list(dict.fromkeys(word.stem for word in plain))[:_MOST_COUNTED])
        hour = clock / 3600
        parts = PARTS_OF_DAY.items() if clock else ()
        self.part = next((p for p, (a, b) in parts if (hour - a) % 24 < (b - a) % 24), None)

    def names(self) -> list[str]:
        """Capitalised words in a row are one name."""
        names, end = list[str](), -2
        for word in (word for word in self.words if word.kind == "name"):
            spelt = word.spelt.removesuffix("'s").removesuffix("\u2019s")
            names.append(f"{names.pop()} {spelt}" if self.text[end : word.start] == " " else spelt)
            end = word.start + len(word.spelt)
        return list(dict.fromkeys(names))[:_KEYWORDS]

    def keywords(self) -> list[str]:
        """Long words tend to be the rare ones. In the alphabet's order they state nothing."""
        plain = (w for w in self.words if w.kind == "plain" and w.stem not in _OF_SPEECH)
        spelt = dict.fromkeys(word.spelt.casefold()[:40] for word in plain)
        return sorted(sorted(spelt, key=len, reverse=True)[:_KEYWORDS])


@dataclass
class Topic:
    key: str
    negated: list[str]
    outline: list[str]
    """Of its first text."""
    keywords: list[str]
    """Some words of its first text."""
    first_day: int
    last_day: int = 0
    count: int = 0
    days: int = 0
    """On how many it came."""
    phrase: str = ""
    """From its second text on, the words that most of them have, with a blank for any others."""
    speaker: str | None = None
    """If all of its texts have this one."""
    agreed: list[str] = field(default_factory=list)
    """Its texts' names and numbers in their order, with "" for each in which they differ."""
    variants: list[str] = field(default_factory=list)
    """A hash of each recent mix of speaker, names and numbers."""
    casts: list[str] = field(default_factory=list)
    """The same without the numbers."""
    new_variants: int = 0
    last_numbers: list[str] = field(default_factory=list)
    """Those of its latest text in which its texts differ."""
    stems: Counter[str] = field(default_factory=Counter)
    people: Counter[str] = field(default_factory=Counter)
    places: Counter[str] = field(default_factory=Counter)
    parts: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, key: str, node: Mapping[str, Any]) -> Self:
        plain = {f.name: node[f.name] for f in fields(cls) if f.name in node}
        counters = {
            name: Counter(dict(zip(node[name], node[f"{name}_counts"], strict=True)))
            for name in _COUNTERS
        }
        return cls(key, **{**plain, **counters})

    def properties(self) -> dict[str, Any]:
        """A counter becomes two lists, the commonest first."""
        own = {f.name: getattr(self, f.name) for f in fields(self) if f.name != "key"}
        for name in _COUNTERS:
            common = own[name].most_common(_MOST_COUNTED)
            own[name], own[f"{name}_counts"] = [k for k, _ in common], [n for _, n in common]
        return own | {"name": self.phrase or ", ".join(self.keywords) or BLANK}

    @property
    def core(self) -> set[str]:
        """The stems that at least half of its texts have."""
        return {stem for stem, count in self.stems.items() if 2 * count >= self.count}

    def is_contradicted_by(self, sentence: Sentence) -> bool:
        return tuple(self.negated) != sentence.negated or are_opposed(
            self.outline, sentence.outline
        )

    def probability(self, sentence: Sentence) -> float:
        """The share of a sentence's words that the topic has had. It is halved for a new speaker,
        name or number; but not for a number if most of the topic's texts have brought one."""
        known = len(sentence.stems & self.stems.keys()) / (len(sentence.stems) or 1)
        has_any_number = 2 * self.new_variants > self.count and sentence.cast in self.casts
        return known if has_any_number or sentence.variant in self.variants else known / 2

    def add(self, sentence: Sentence, day: int) -> None:
        if self.count:
            places = zip(self.agreed, sentence.specifics, strict=False)
            self.agreed = [one if one == other else "" for one, other in places]
            self.speaker = self.speaker if self.speaker == sentence.speaker else None
        else:
            self.agreed, self.speaker = list(sentence.specifics[:_MOST_COUNTED]), sentence.speaker
        self.count, self.days, self.last_day = (
            self.count + 1,
            self.days + (day > self.last_day),
            day,
        )
        if sentence.variant not in self.variants:
            self.variants = [*self.variants, sentence.variant][-_MOST_COUNTED:]
            self.new_variants += 1
        if sentence.cast not in self.casts:
            self.casts = [*self.casts, sentence.cast][-_MOST_COUNTED:]
        numbers = (w.spelt[:40] for w in sentence.words if w.kind == "number")
        self.last_numbers = [n for n in numbers if n.casefold() not in self.agreed][:_KEYWORDS]
        self.stems.update(sorted(sentence.stems))
        self.people.update(filter(None, dict.fromkeys([sentence.speaker, *sentence.names()])))
        self.places.update(filter(None, [sentence.location]))
        self.parts.update(filter(None, [sentence.part]))
        if self.count > 1:
            self.phrase = max(
                (self._blanked(text) for text in (self.phrase, sentence.text)), key=self._fit
            )

    def _blanked(self, text: str) -> str:
        """A text with blanks for its unusual words. Those at its end become one blank."""
        pieces, end, kept = list[str](), 0, 0
        for word in words_in(text):
            pieces += [text[end : word.start], word.spelt if self._is_usual(word) else BLANK]
            end = word.start + len(word.spelt)
            if (word.kind != "small" or outline_of([word])) and pieces[-1] != BLANK:
                kept = len(pieces)
        has_more = BLANK in "".join(pieces[kept:]) + text[end:]
        phrase = _BLANKS.sub(BLANK, "".join(pieces[:kept])) + f" {BLANK}" * has_more
        return phrase if kept and len(phrase) <= _LONGEST_PHRASE else ""

    def _is_usual(self, word: Word) -> bool:
        if word.is_specific:
            return word.spelt.casefold() in self.agreed
        if word.kind == "plain" and word.spelt[0].isupper():  # It may be a name after all.
            return self.stems[word.stem] == self.count
        return word.kind != "plain" or 2 * self.stems[word.stem] > self.count

    def _fit(self, phrase: str) -> tuple[int, int]:
        return len({word.stem for word in words_in(phrase)} & self.core), -phrase.count(BLANK)
