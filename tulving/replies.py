"""Finds the answer in a reply, so that a word which is merely mentioned is never scored."""

import re

from memgraph.tulving.materials import WORD

YES, NO, NONE = "yes", "no", "none"

_THINKING = re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL)
_LABEL = re.compile(r"^\W*answer\W*:")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s|(?<=[.!?][\"'*])\s|(?<![:\s])\s*\n")
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019`", "\"\"'''")
_QUOTED = re.compile(rf"(?<!\w)[\"'*]+({WORD}(?: {WORD})*)[.,]?[\"'*]+(?!\w)")
_DENIAL = re.compile(r"\b(?:no|not|none|nothing|cannot)\b|n't\b")
_DOUBT = re.compile(r"\b(?:sorry|sure|know|remember|access|provided?|maybe|whether|if)\b|\?")
_IS_IN_LIST = re.compile(r"\b(?:is|was|appears?|isn't|wasn't)\b.*\b(?:in|on|of)\b.*\blist\b")


def answer_in(reply: str, task: str, cue: str) -> str | None:
    """`yes` or `no` for familiarity, and else a word or `none`. None if it cannot be read.

    Only the first sentence counts.
    """
    text = _LABEL.sub("", _THINKING.sub("", reply.lower().translate(_STRAIGHT_QUOTES)))
    sentence = _SENTENCE_END.split(text.strip(), maxsplit=1)[0]
    return _yes_or_no(sentence) if task == "familiarity" else _word_named(sentence, cue)


def with_confidence(chance_of_yes: float) -> str:
    """The reply of a subject that can tell how likely it was to say yes."""
    return f"{YES if chance_of_yes > 0.5 else NO} (p = {chance_of_yes:.6f})"


def confidence_in(reply: str) -> float | None:
    found = re.fullmatch(r"\w+ \(p = ([01]\.\d+)\)", reply)
    return float(found[1]) if found else None


def _yes_or_no(sentence: str) -> str | None:
    if opening := re.match(r"\W*(yes|no)\b(?!\W*(?:or|yes|no|idea|list)\b)", sentence):
        return opening[1]
    if ending := re.search(r"\banswer is\W+(yes|no)\W*$", sentence):
        return ending[1]
    frame = _QUOTED.sub("it", sentence)
    if _DOUBT.search(frame) or not _IS_IN_LIST.search(frame):
        return None
    return NO if _DENIAL.search(frame) else YES


def _word_named(sentence: str, cue: str) -> str | None:
    if alone := re.fullmatch(rf"\W*({WORD})\W*", sentence):
        return NONE if alone[1] in (NO, "nothing") else alone[1]
    claim = _without_the_cue(sentence, cue)
    frame = _QUOTED.sub("it", claim)
    if _DOUBT.search(frame):
        return None
    if _DENIAL.search(frame):
        return NONE
    named = set(_QUOTED.findall(claim))
    named.update(re.findall(rf"(?:\bis|\bwas|\bbe|\bthink of|:)\s+({WORD})\W*$", claim))
    # A sentence that merely opens with the cue has not named it as the answer.
    if named != {cue} or not re.search(rf"\blist\b|(?:\bis|:)\W+{re.escape(cue)}\W*$", claim):
        named.discard(cue)
    return named.pop() if len(named) == 1 else None


def _without_the_cue(sentence: str, cue: str) -> str:
    """Leaves out where a reply repeats or describes the cue."""
    repeated = rf"\b(?:cue(?: word)?(?: of| is)?|related to|associated with)\W+{re.escape(cue)}\b"
    described = r"\bcue of (?:being|an?) .*|\bcue of \"[^\"]*\""
    return re.sub(rf"{described}|{repeated}[\"'*]*", "cue", sentence)
