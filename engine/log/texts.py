"""Free text on a line of the log. It is kept word for word."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from memgraph.engine.constants import ME
from memgraph.engine.log.scenes import without_claim
from memgraph.support.errors import InputError
from memgraph.support.values import checked_name, checked_string, shown

MAX_TEXT_LENGTH = 10_000
MAX_TEXTS_A_LINE = 1000
OBSERVATIONS = NOTICE, OBSERVE, SPEAK, HEAR = "notice_something", "observe", "speak", "hear_about"
"""The actions of lines that have no trace of their own."""


class Text(NamedTuple):
    words: str
    speaker: str | None = None


def checked_texts(text: object, speaker: object, dialogue: object) -> tuple[Text, ...]:
    if text is None and speaker is not None:
        raise InputError('"speaker" needs a "text"')
    turns = [] if dialogue is None else dialogue
    if not isinstance(turns, list | tuple) or not all(map(_is_pair, turns)):
        raise InputError(f'"dialogue" must be like [["Ann", "Hello"]], not {shown(dialogue)}')
    if len(turns) >= MAX_TEXTS_A_LINE:
        raise InputError(f'"dialogue" has {len(turns):,} turns; it must have under 1,000')
    pairs = [*([] if text is None else [(speaker, text)]), *turns]
    return tuple(
        Text(_checked(words), None if who is None else checked_name(who, '"speaker"'))
        for who, words in pairs
    )


def as_observation(
    texts: Sequence[Text], scene: Mapping[str, Any], *, is_episode: bool
) -> tuple[str, dict[str, Any]]:
    """The action and the scene of a line that has texts and no trace.

    Its teller is only a speaker, since no claim can be read from free text. In an episode, its
    subject is whom the agent sees or hears about.
    """
    fields = without_claim({name: value for name, value in scene.items() if value is not None})
    speaker, subject = texts[0].speaker, fields.get("subject")
    if speaker and subject in (None, speaker):
        return SPEAK, fields | {"subject": speaker}
    if subject in (None, ME) or not is_episode:
        return NOTICE, fields
    towards = {"towards": subject} if "feeling" in fields else {}
    return HEAR if speaker else OBSERVE, towards | fields | {"subject": ME, "target": subject}


def _is_pair(turn: object) -> bool:
    return isinstance(turn, list | tuple) and len(turn) == 2


def _checked(words: object) -> str:
    """Unlike a name, it keeps its spaces and the form of its accents."""
    name = checked_string(words, '"text"', MAX_TEXT_LENGTH)
    if isinstance(words, str) and len(words) > 2 * MAX_TEXT_LENGTH:
        return name  # It is mostly padding.
    return str(words) if isinstance(words, str) else name
