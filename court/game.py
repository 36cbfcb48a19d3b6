"""One game: the rules of the inquiry, and what the player may know."""

from collections import defaultdict
from dataclasses import dataclass
from string import Template
from typing import Self

from memgraph.court.case import FACE, Case
from memgraph.court.origins import Belief
from memgraph.court.plot import Plot
from memgraph.court.truth import Truth, truth
from memgraph.court.village import Village
from memgraph.engine import InputError, Store
from memgraph.support.progress import Progress, silent


@dataclass(frozen=True, slots=True)
class Topic:
    """Something to ask: a detail's name, `face` for the line-up, or a suspect for an alibi."""

    name: str
    question: str
    suggestions: dict[str, str]
    """The leading question for each value that can be suggested."""


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    about: str
    topics: list[Topic]
    """What they can be asked."""


@dataclass(frozen=True, slots=True)
class Portrait:
    name: str
    about: str
    looks: dict[str, str]


@dataclass(frozen=True, slots=True)
class Statement:
    day: int
    witness: str
    topic: str
    suggestion: str | None
    question: str
    text: str
    value: str | None
    confidence: float
    teller: str | None
    """From whom the witness believes that they have it."""


@dataclass(frozen=True, slots=True)
class News:
    day: int
    paper: str
    printed: dict[str, str]


@dataclass(frozen=True, slots=True)
class Inquiry:
    """All that the player knows. `truth` is null until the verdict."""

    title: str
    story: str
    day: int
    days: int
    interviews_left: int
    questions_left: int
    """In today's interview."""
    interviewed: str | None
    """Today."""
    witnesses: list[Person]
    suspects: list[Portrait]
    statements: list[Statement]
    news: News | None
    truth: Truth | None


class Game:
    """It has temporary agents from `prepare` until the verdict, or until it is closed.

    Without `keeps_accounts`, the truth has no accounts, which saves most of a day's questions.
    """

    def __init__(self, store: Store, case: Case, seed: int, *, keeps_accounts: bool = True) -> None:
        self._case, self._plot = case, Plot(case, seed)
        self._village = Village(store, self._plot)
        self._people = {one.name: one for one in _people(case)}
        self._statements: list[Statement] = []
        self._keeps_accounts = keeps_accounts
        self._beliefs: dict[tuple[str, str], list[Belief]] = defaultdict(list)
        self._news: News | None = None
        self._truth: Truth | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._village.close()

    def prepare(self, progress: Progress = silent) -> None:
        self._village.live_until_the_inquiry(progress)

    def inquiry(self) -> Inquiry:
        case, day, looks = self._case, self._village.day, self._plot.looks
        today = [one for one in self._statements if one.day == day]
        return Inquiry(
            title=case.title,
            story=case.story,
            day=day,
            days=case.days,
            interviews_left=case.interviews - len({one.day for one in self._statements}),
            questions_left=case.questions - len(today),
            interviewed=today[0].witness if today else None,
            witnesses=list(self._people.values()),
            suspects=[
                Portrait(name, one.about, {topic: looks[name][topic] for topic in case.details})
                for name, one in case.suspects.items()
            ],
            statements=list(self._statements),
            news=self._news,
            truth=self._truth,
        )

    def ask(self, witness: str, topic: str, suggestion: str | None = None) -> Statement:
        """The day's first question begins an interview, and there is one interview a day."""
        question = self._wording(witness, topic, suggestion)
        self._refuse_if_over()
        now = self.inquiry()
        if now.interviewed not in (None, witness):
            raise InputError(f"today's interview is with {now.interviewed}; end the day first")
        if not (now.interviewed or now.interviews_left):
            raise InputError("you have no interviews left; give your verdict")
        if not now.questions_left:
            raise InputError("this interview has had all of its questions; end the day")
        reply = self._village.interview(witness, topic, suggestion)
        statement = Statement(
            day=now.day,
            witness=witness,
            topic=topic,
            suggestion=suggestion,
            question=question,
            text=reply.text,
            value=reply.value,
            confidence=reply.confidence,
            teller=reply.teller,
        )
        self._statements.append(statement)
        return statement

    def end_day(self) -> None:
        self._refuse_if_over()
        if self._village.day >= self._case.days:
            raise InputError("the trial is today; give your verdict")
        self._note_accounts()
        self._village.end_day()
        if self._news is None and self._village.printed is not None:
            self._news = News(self._village.day, self._case.newspaper.name, self._village.printed)

    def accuse(self, suspect: str) -> Truth:
        self._refuse_if_over()
        _refuse_if_unknown("suspect", suspect, list(self._case.suspects))
        self._note_accounts()
        self._truth = truth(self._plot, suspect, self._beliefs)
        self.close()
        return self._truth

    def _wording(self, witness: str, topic: str, suggestion: str | None) -> str:
        _refuse_if_unknown("witness", witness, list(self._people))
        topics = {one.name: one for one in self._people[witness].topics}
        _refuse_if_unknown(f"topic for {witness}", topic, list(topics))
        if suggestion is None:
            return topics[topic].question
        _refuse_if_unknown("suggestion", suggestion, list(topics[topic].suggestions))
        return topics[topic].suggestions[suggestion]

    def _refuse_if_over(self) -> None:
        if self._truth:
            raise InputError("the verdict has been given; start a new game")

    def _note_accounts(self) -> None:
        """After the day's interview, and before the evening's talk."""
        for person in self._people.values() if self._keeps_accounts else ():
            for topic in person.topics:
                beliefs = self._beliefs[person.name, topic.name]
                beliefs[self._village.day - 1 :] = [
                    self._village.would_say(person.name, topic.name)
                ]


def _people(case: Case) -> list[Person]:
    topics = [
        Topic(
            name, one.ask, {v: Template(one.suggest).safe_substitute(value=v) for v in one.values}
        )
        for name, one in case.details.items()
    ]
    hints = {name: f"Take a good look at {name}. Is that the one?" for name in case.suspects}
    topics.append(Topic(FACE, "Here is a line-up. Which of them did you see?", hints))
    alibis = [Topic(name, f"Did you see {name} that evening?", {}) for name in case.suspects]
    return [
        *(Person(name, one.about, topics) for name, one in case.witnesses.items()),
        Person(case.host.name, case.host.about, alibis),
    ]


def _refuse_if_unknown(what: str, name: str, known: list[str]) -> None:
    if name not in known:
        raise InputError(f'there is no {what} "{name:.100}"; there is {", ".join(known) or "none"}')
