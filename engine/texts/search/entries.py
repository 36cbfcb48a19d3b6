"""The two things that a search can find: a text word for word, and a gist."""

from dataclasses import dataclass, field
from typing import NamedTuple

_MOST_DAYS = 0.6
"""The share of the days from its first to its last on which a topic comes "most days"."""


class TextTrace(NamedTuple):
    """One time that a text was logged or said."""

    day: int
    gain: float


@dataclass(slots=True, eq=False)
class Verbatim:
    """One speaker's words, however many times they were logged. The latest time gives the day."""

    node: str
    number: int
    """Its place in the index."""
    text: str
    speaker: str | None
    location: str | None = None
    day: int = 0
    clock: float = 0
    topic: str | None = None
    salience: float = 0
    score: float = 0
    is_secret: bool = False
    times: int = 0
    traces: list[TextTrace] = field(default_factory=list)

    @property
    def words(self) -> str:
        return self.text

    @property
    def searched(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


class Gist(NamedTuple):
    """What a topic says of its texts."""

    node: str
    topic: str
    times: int
    days: int
    first_day: int
    day: int
    phrase: str
    keywords: list[str]
    speaker: str | None
    people: list[str]
    location: str | None
    part: str | None
    """Of the day, if two in three of its texts came in it."""
    last_numbers: list[str]
    is_secret: bool

    @property
    def text(self) -> str:
        """Such as "Most mornings (13 times; from Ann): …". It never reads like a quotation."""
        others = [name for name in self.people if name != self.speaker and name not in self.phrase]
        notes = [
            f"{self.times} times" if self.times > 2 else "",
            f"from {self.speaker}" if self.speaker else "",
            f"with {', '.join(others)}" if others else "",
            f"last time {', '.join(self.last_numbers)}"
            if self.last_numbers and self.times > 2
            else "",
        ]
        listed = "; ".join(filter(None, notes))
        return f"{self._how_often()}{f' ({listed})' if listed else ''}: {self._what()}"

    @property
    def words(self) -> str:
        """Those that it has from its texts."""
        return self.phrase if self.phrase and self.times > 2 else " ".join(self.keywords)

    @property
    def searched(self) -> str:
        usual = f"usually, {self._how_often()}" if self.times > 2 else ""
        return " ".join(filter(None, [usual, *self.people, self._what(), self.location]))

    def _how_often(self) -> str:
        if self.times <= 2:
            return ("Once", "Twice")[self.times - 1]
        if self.days > 2 and self.days >= _MOST_DAYS * (self.day - self.first_day + 1):
            return f"Most {self.part or 'day'}s"
        return f"Some {self.part}s" if self.part and self.days > 1 else "Several times"

    def _what(self) -> str:
        if self.phrase and self.times > 2:
            return self.phrase
        return f"something about {', '.join(self.keywords)}" if self.keywords else "something"


Entry = Verbatim | Gist
