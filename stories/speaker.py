"""One story as it is being told: the sentences so far, and who was named last."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from string import Template

from memgraph.engine import Feeling, Record
from memgraph.engine.constants import ME
from memgraph.engine.episodes import BACKSTORY, HEARING
from memgraph.engine.recall import as_records, part_of
from memgraph.lexicon.stems import stems_of
from memgraph.stories import times
from memgraph.stories.events import Detail, Event
from memgraph.stories.feelings import feelings_in_words
from memgraph.stories.marking import Marker
from memgraph.stories.nouns import Nouns
from memgraph.stories.predicates import Predicates, quotation
from memgraph.stories.reconstruction import Past
from memgraph.stories.templates import Templates, default_templates

_PLACE_SLOTS = ("location", "place")


@dataclass(frozen=True, slots=True)
class Claim:
    """Something that a story says was done. "me" is its teller."""

    subject: str | None
    action: str
    target: str | None
    slots: dict[str, str] = field(hash=False)
    location: str | None
    day: int


@dataclass(frozen=True, slots=True)
class Story:
    teller: str
    text: str
    claims: tuple[Claim, ...]


class Speaker:
    def __init__(
        self,
        past: Past,
        *,
        seed: int = 0,
        listener: str = "you",
        annotate: bool = False,
        templates: Templates | None = None,
    ) -> None:
        self.agent, self.dice, self._past = past.agent, Random(seed), past
        self._templates = templates or default_templates()
        self.nouns = Nouns(self.agent.name, past.character, listener, self._templates)
        self.predicates = Predicates(self.nouns, self._templates)
        self._mark = Marker(past) if annotate else None
        self._alternatives: dict[str, Iterator[str]] = {}
        self._sentences: list[str] = []
        self._claims: list[Claim] = []
        self._spoken: list[tuple[Event, Detail, set[str]]] = []
        self._named: set[str] = set()
        self._when = self._where = ""
        self._said: dict[tuple[str | None, str], Event] = {}
        self._subject: str | None = None

    def story(self) -> Story:
        if not self._sentences:
            self.say("nothing")
        return Story(self.agent.name, " ".join(self._sentences), tuple(self._claims))

    def records(self) -> list[Record]:
        """The lines that log this story as said: each claim, with the slots that it spoke of."""
        records = []
        for event, detail, spoken in self._spoken:
            if retrieval := self._past.retrieval_of(event):
                said = part_of(retrieval.recollection.tree, detail.path, spoken)
                records += as_records(self.agent, retrieval.stored, [said])
        return records

    def say(self, template: str, **blanks: str) -> None:
        self.state(self.fill(template, **blanks))

    def state(self, text: str) -> None:
        text = text.removesuffix(".") if text.endswith(('!".', '?".')) else text
        self._sentences.append(text[:1].upper() + text[1:])

    def fill(self, template: str, **blanks: str) -> str:
        """Fill in a template.

        Its alternatives are used in turn, in an order that the seed fixes.
        """
        if template not in self._alternatives:
            options = self._templates.templates[template]
            self._alternatives[template] = cycle(self.dice.sample(options, len(options)))
        return Template(next(self._alternatives[template])).substitute(blanks)

    def clause(
        self, event: Event, detail: Detail, *, quote: bool = True, bare: bool = False
    ) -> str:
        """A detail as "Luke pushed me", or as "pushed me" if `bare`. It is added to the claims."""
        source = self._source(event, detail)
        subject = self.nouns.subject(detail.subject, again=detail.subject in self._named)
        again = self._named if detail.subject == ME else ()
        text, slots = self.predicates.of(detail, again=again)
        text = text.replace("was", "were", subject in ("you", "they") and text.startswith("was "))
        if self._said.get(self._gist(detail)) is event and event.reserved != HEARING:
            text += " again"
        if quote and "words" in detail.slots:
            slots["words"] = detail.slots["words"]
            text += quotation(slots["words"], text)
        self._note(event, detail, slots)
        slots |= {"subject": detail.subject} if detail.subject else {}
        text += self._mark(event, detail, slots) if self._mark else ""
        clause = text if bare else f"{subject} {text}"
        return self.fill(source[0], clause=clause, **source[1]) if source else clause

    def change_subject(self) -> None:
        """Call people by their names again, and not by pronouns."""
        self._named = set()

    def has_said(self, detail: Detail) -> bool:
        return self._gist(detail) in self._said

    def felt(self, clause: str, feelings: Sequence[Feeling]) -> str:
        return self.fill("felt", clause=clause, feeling=self.feeling(feelings))

    def feeling(self, feelings: Sequence[Feeling]) -> str:
        return feelings_in_words(feelings, self.nouns, self._templates, self._named, self._subject)

    def setting(self, event: Event, details: Sequence[Detail], day: int | None = None) -> str:
        """When and where it happened, as in "today in the yard", less what was just said."""
        span = (day, day) if day else (event.narrative.first_day, event.narrative.last_day)
        when = times.LONG_AGO if event.reserved == BACKSTORY else times.loosely(self.agent, *span)
        when, self._when = "" if when == self._when else when, when
        self._where = "" if when else self._where
        return f"{when} {self.place(event, details)}".strip()

    def set_scene(self, event: Event, details: Sequence[Detail], clause: str) -> None:
        """Begin to tell of another event, with its time and place if they are new."""
        if setting := self.setting(event, details):
            self.say("another_time", setting=setting, clause=clause)
        else:
            self.say("same_time", clause=clause)

    def place(self, event: Event, details: Sequence[Detail]) -> str:
        """Where it happened.

        Empty if that was just said, or the details themselves name a place.
        """
        name = _location(event, details)
        if not name or name == self._where or event.reserved == HEARING:
            return ""
        self._where = name
        for detail in details:
            said = self.predicates.of(detail).text
            is_placed = " at " in said and not detail.target
            if is_placed or stems_of(name) & stems_of(said):
                return ""
        return self.nouns.place(name)

    def _gist(self, detail: Detail) -> tuple[str | None, str]:
        return detail.subject, self.predicates.of(detail).text

    def _source(self, event: Event, detail: Detail) -> tuple[str, dict[str, str]] | None:
        if event.reserved != HEARING and not detail.teller:
            return None
        self.change_subject()
        teller = (name := detail.teller or event.teller) and self.nouns.subject(name)
        return ("heard", {"teller": teller}) if teller else ("heard_somewhere", {})

    def _note(self, event: Event, detail: Detail, slots: dict[str, str]) -> None:
        others = [n for n in (detail.subject, detail.target, slots.get("person")) if n and n != ME]
        self._named = self.nouns.distinct(others) if others else self._named
        self._said[self._gist(detail)], self._subject = event, detail.subject
        own = {slot: name for slot, name in slots.items() if slot != "target"}
        where = _location(event, [detail])
        day = max(event.episodes)[0] if event.episodes else detail.about or event.narrative.last_day
        self._spoken.append((event, detail, {*slots, "subject", "target", *_PLACE_SLOTS}))
        self._claims.append(Claim(detail.subject, detail.action, detail.target, own, where, day))


def _location(event: Event, details: Sequence[Detail]) -> str | None:
    own = (d.slots[slot] for d in details for slot in _PLACE_SLOTS if slot in d.slots)
    return next(own, event.narrative.location)
