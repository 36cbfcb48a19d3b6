"""Reads the words in a log's names: `wash_dishes-00b`, `SWITCHON`, `brushing her teeth`."""

import re
from functools import lru_cache
from pathlib import Path

import yaml

_ENGLISH = yaml.load(
    Path(__file__).with_name("english.yaml").read_text("utf-8"), Loader=yaml.BaseLoader
)


def _words(name: str) -> frozenset[str]:
    return frozenset(_ENGLISH[name].split())


def _table(name: str) -> dict[str, str]:
    return {word: key for key, words in _ENGLISH[name].items() for word in words.split()}


PREPOSITIONS, PARTICLES = _words("prepositions"), _words("particles")
DETERMINERS, ADVERBS = _words("determiners"), _words("adverbs")
BARE, OWN, MEALS = _words("bare"), _words("own"), _words("meals")
INDEFINITE = _words("indefinite")
CATEGORIES, NOUNS_FIRST = _words("categories"), _words("nouns_first")
LIGHT_VERBS, PLACE_TAKES = _table("light_verbs"), _table("place_takes")
VERB_TAKES, SECOND_TAKES = _table("verb_takes"), _table("second_takes")

_NUMBERED = _words("numbered")
_SMALL = PREPOSITIONS | PARTICLES | DETERMINERS | {"and", "or"}
_ACRONYMS = {"tv", "cd", "dvd", "pc"}
_NOUN_ENDING = re.compile(r".+(tion|sion|ment|ness|ity|ance|ence|ship)s?")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z]{3})(?=\d)")
_LONGEST_WORD = 30


@lru_cache(maxsize=1 << 12)
def read(name: str) -> tuple[str, ...]:
    """A name's words, in the case that they were written in, and without ids."""
    is_spaced = " " in name.strip()
    parts = re.split(r"[\s_/]+" if is_spaced else r"[_/.:-]+", name.strip(" ."))
    parts = [word for part in parts for word in ([part] if is_spaced else _CAMEL.split(part))]
    first, *rest = list(filter(None, parts)) or [name]
    words = [*(_phrasal(first) or [first]), *rest]
    words = words if is_spaced else [word for part in words for word in _compound(part)]
    while len(words) > 1 and _is_id(words[-1], words[-2], is_spaced):
        words.pop()
    return tuple(words)


def in_lower_case(name: str) -> list[str]:
    """A name's words without capitals of mere style (`Prepare Cereal`, `WALK`).

    `call_Ann` keeps its A.
    """
    words, is_camel = read(name), name.isalnum()
    is_styled = words[0][0].isupper() or is_camel
    return [
        word.upper()
        if word.lower() in _ACRONYMS
        else word.lower()
        if is_styled and (index == 0 or is_known(word.lower()) or word.isupper())
        else word
        for index, word in enumerate(words)
    ]


def is_known(word: str) -> bool:
    return word in _SMALL or word in _ACRONYMS or bool(_classes(word))


def can_be(word: str, word_class: str) -> bool:
    return word_class in _classes(word)


def is_plural(word: str) -> bool:
    return word not in _classes(word).get("NOUN", (word,))


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and verb_in(word) not in (None, word)


def verb_in(word: str) -> str | None:
    """The base form of a word if it is a verb: "washing" gives "wash".

    The names in a log are mostly actions, so a word that the dictionary lacks is taken for a verb.
    """
    if bases := _classes(word).get("VERB"):
        return bases[-1] if word in ("lay", "found", "ground") else bases[0]
    is_other = is_known(word) or not word.isalpha() or len(word) < 3 or _NOUN_ENDING.fullmatch(word)
    return None if is_other else re.sub(r"(?<=\w{4})ing$", "", word)


def past(verb: str) -> str:
    from lemminflect import getInflection  # slow to import

    forms: tuple[str, ...] = getInflection(verb, "VBD")
    return max(forms, key=lambda form: form.endswith("lled"))


@lru_cache(maxsize=1 << 14)
def _classes(word: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


def _is_id(word: str, before: str, is_spaced: bool) -> bool:
    is_a_count = is_spaced or before.lower() in _NUMBERED
    return word[0].isdigit() and not is_a_count


def _phrasal(part: str) -> list[str] | None:
    """`Putaway` and `cleanup` are two words each, while `cabin` is one."""
    word = part.lower()
    for cut in range(2, len(word) - 1) if _may_be_glued(word) else ():
        particle = word[cut:].removeprefix("obj")
        is_verbal = particle == "up" or (particle in PARTICLES and not is_known(word))
        if is_verbal and can_be(word[:cut], "VERB"):
            return [part[:cut], particle]
    return None


def _compound(part: str) -> list[str]:
    """`cookingpot` is two words, while `Isabella` is one."""
    word = part.lower()
    is_glued = _may_be_glued(word) and not (part.istitle() or is_known(word))
    for cut in range(2, len(word) - 1) if is_glued else ():
        first, second = word[:cut], word[cut:]
        if _is_long(first) and _is_long(second):
            return [part[:cut], *["and"] * (is_gerund(first) and is_gerund(second)), second]
    return [part]


def _may_be_glued(word: str) -> bool:
    return len(word) <= _LONGEST_WORD and word.isalpha() and not can_be(word, "VERB")


def _is_long(word: str) -> bool:
    return word in _ACRONYMS or (len(word) > 2 and is_known(word))
