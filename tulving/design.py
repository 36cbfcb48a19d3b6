"""Tulving's direct comparison: the same cues in two tasks, at once and after a delay."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Protocol

from memgraph.engine import InputError
from memgraph.tulving.materials import CUES_OF_A_TYPE, Materials

SESSIONS = 72
"""With 8 cues of a type, these give the 576 observations of each of Tulving's cells."""
CUE_TYPES = ("copy", "associate", "rhyme", "unrelated")
TASKS = ("familiarity", "identification")
DELAYS = ("immediate", "delayed")
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth",
    "eighteenth", "nineteenth", "twentieth",
)  # fmt: skip
CELLS = tuple(product(CUE_TYPES, TASKS, DELAYS))
"""The conditions of the paper's Tables 3 and 4, row by row."""
ORDINAL_CELLS = tuple(("ordinal", "ordering", delay) for delay in DELAYS)
TRIALS_A_SESSION = len(CELLS) * CUES_OF_A_TYPE + len(ORDINAL_CELLS) * len(ORDINALS)


@dataclass(frozen=True, slots=True)
class Question:
    """All that a subject is told in a trial."""

    task: str
    """`familiarity`, `identification`, or `ordering` with a cue such as "third"."""
    delay: str
    cue: str


Turn = tuple[Question, str]
"""A question with its reply."""


class Rememberer(Protocol):
    """A subject who has studied one list."""

    def reply(self, question: Question, earlier: Sequence[Turn]) -> str:
        """The answer in words. `earlier` is what has been said so far in the same test."""


class Subject(Protocol):
    """Whoever takes the test."""

    @property
    def description(self) -> Mapping[str, object]:
        """The subject's `name`, and all else that its replies depend on, as JSON values."""

    def study(self, lists: Sequence[Sequence[str]], seed: int) -> Sequence[Rememberer]:
        """One rememberer for each session's list."""


@dataclass(frozen=True, slots=True)
class Cue:
    """What the experimenter knows of a cue."""

    word: str
    type: str
    target: str | None


@dataclass(frozen=True, slots=True)
class Session:
    number: int
    words: tuple[str, ...]
    """The study list, in this session's order."""
    cues: tuple[Cue, ...]

    def tests(self) -> Iterator[list[tuple[Question, Cue]]]:
        """The session's tests, each a list of the questions of one task at one delay."""
        ordinals = [
            Cue(nth, "ordinal", word) for nth, word in zip(ORDINALS, self.words, strict=False)
        ]
        for delay in DELAYS:
            for task, cues in (*((task, self.cues) for task in TASKS), ("ordering", ordinals)):
                yield [(Question(task, delay, cue.word), cue) for cue in cues]


def draw_sessions(materials: Materials, seed: int, count: int) -> list[Session]:
    if count < 1:
        raise InputError(f"the test needs at least one session, not {count}")
    return [_draw_session(materials, seed, number) for number in range(1, count + 1)]


def _draw_session(materials: Materials, seed: int, number: int) -> Session:
    """Shuffle the list and draw its cues, so that no word is the target of two of them."""
    chance = Random(f"{seed}/{number}")
    words = chance.sample(materials.words, len(materials.words))
    copies = {word: word for word in materials.words}
    cues: list[Cue] = []
    for kind, table in (
        ("rhyme", materials.rhymes),
        ("associate", materials.associates),
        ("copy", copies),
    ):
        taken = {cue.target for cue in cues}
        free = [word for word in materials.words if word in table and word not in taken]
        cues += [Cue(table[word], kind, word) for word in chance.sample(free, CUES_OF_A_TYPE)]
    unrelated = chance.sample(materials.unrelated, CUES_OF_A_TYPE)
    cues += [Cue(word, "unrelated", None) for word in unrelated]
    chance.shuffle(cues)
    return Session(number, tuple(words), tuple(cues))
