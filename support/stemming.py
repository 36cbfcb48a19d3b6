"""Stems of English words, by the rules of Porter2 as they stand in Snowball 3.2.

Topics store these stems, and a library's change from one version to the next. So the rules are
fixed here, and any change to them needs a new format of the store.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

_VOWEL, _OTHER = "[aeiouy]", "[^aeiouy]"
_CONSONANT_Y = re.compile(rf"(^|{_VOWEL})y")
_SYLLABLE = rf"{_OTHER}*{_VOWEL}+{_OTHER}"
_REGIONS = re.compile(
    rf"(arsen|commun|emerg|gener|inter|later|organ|past|univers|{_SYLLABLE})({_SYLLABLE})?"
)
"""A suffix must lie after the first of these groups, or for some rules after both."""
_SHORT_SYLLABLE = re.compile(rf"({_OTHER}{_VOWEL}[^aeiouywxY]|^{_VOWEL}{_OTHER}|past)$")
_DOUBLED = re.compile(r"([bdfgmnprt])\1$")


def _table(pairs: str) -> dict[str, str]:
    """From "old:new old", in which the second has nothing in its place. The longest first."""
    parts = (pair.partition(":") for pair in pairs.split())
    return {old: new for old, _, new in sorted(parts, key=lambda one: -len(one[0]))}


_IRREGULAR = _table("""andes:andes atlas:atlas bias:bias cosmos:cosmos early:earli gently:gentl
    howe:howe idly:idl news:news only:onli singly:singl skies:sky skis:ski sky:sky ugly:ugli""")
_UNINFLECTED = ("canning", "earring", "evening", "herring", "inning", "outing")
_STEP_2 = _table("""abli:able alism:al aliti:al alli:al anci:ance ation:ate ational:ate ator:ate
    biliti:ble bli:ble enci:ence entli:ent fulli:ful fulness:ful iveness:ive iviti:ive ization:ize
    izer:ize lessli:less li ogi:og ogist:og ousli:ous ousness:ous tional:tion""")
_STEP_3 = _table("alize:al ational:ate ative ful ical:ic icate:ic iciti:ic ness tional:tion")
_STEP_4 = _table("able al ance ant ate ement ence ent er ible ic ion ism iti ive ize ment ous")
_ONLY_AFTER = {"li": "cdeghkmnrt", "ogi": "l", "ion": "st"}


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Of a word in lower case and without apostrophes: "running" and "runs" have "run"."""
    if len(word) < 3 or word in _IRREGULAR:
        return _IRREGULAR.get(word, word)
    word = _CONSONANT_Y.sub(r"\1Y", word)
    regions = _REGIONS.match(word)
    first = regions.end(1) if regions else len(word)
    second = regions.end(2) if regions and regions[2] else len(word)
    word = _without_ed_or_ing(_singular(word), first)
    word = re.sub(rf"(?<=.{_OTHER})[yY]$", "i", word)
    word = _replaced(word, _STEP_2, first)
    word = _replaced(word, _STEP_3, second if word.endswith("ative") else first)
    word = _replaced(word, _STEP_4, second)
    return _without_last_letter(word, first, second).replace("Y", "y")


def _singular(word: str) -> str:
    if word.endswith("sses"):
        return word[:-2]
    if word.endswith(("ied", "ies")):
        return word[:-2] if len(word) > 4 else word[:-1]
    is_plural = word.endswith("s") and word[-2] not in "su" and re.search(_VOWEL, word[:-2])
    return word[:-1] if is_plural else word


def _without_ed_or_ing(word: str, first: int) -> str:
    ending = re.search("(eed|ed|ing)(ly)?$", word)
    if not ending or word in _UNINFLECTED:
        return word
    rest = word[: ending.start()]
    if ending[1] == "eed":
        return f"{rest}ee" if len(rest) >= first and rest not in ("exc", "proc", "succ") else word
    if re.fullmatch(f"{_OTHER}ying", word):
        return f"{word[0]}ie"
    if not re.search(_VOWEL, rest):
        return word
    if _DOUBLED.search(rest):
        return rest if rest[:-2] in ("a", "e", "o") else rest[:-1]
    is_short = len(rest) == first and _SHORT_SYLLABLE.search(rest)
    return f"{rest}e" if is_short or rest.endswith(("at", "bl", "iz")) else rest


def _replaced(word: str, suffixes: Mapping[str, str], start: int) -> str:
    """Only the longest suffix counts, and only if it begins at `start` or later."""
    suffix = next(filter(word.endswith, suffixes), "")
    rest = word.removesuffix(suffix)
    if not suffix or len(rest) < start or rest[-1] not in _ONLY_AFTER.get(suffix, rest):
        return word
    return rest + suffixes[suffix]


def _without_last_letter(word: str, first: int, second: int) -> str:
    rest = word[:-1]
    if word.endswith(("e", "ll")) and len(rest) >= second:
        return rest
    is_silent = word.endswith("e") and len(rest) >= first and not _SHORT_SYLLABLE.search(rest)
    return rest if is_silent else word
