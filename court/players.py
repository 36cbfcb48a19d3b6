"""Two scripted players. They know only what the page shows, and weigh statements alike."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from memgraph.court.case import FACE, Case
from memgraph.court.game import Game, Inquiry, Person
from memgraph.engine import Store
from memgraph.support.progress import Progress, silent

PLAYERS = ("careful", "leading")


@dataclass(frozen=True, slots=True)
class Outcome:
    case: int
    """Its seed."""
    player: str
    correct: bool


def try_cases(
    store: Store, cases: Sequence[Case], seeds: range, *, jobs: int = 1, progress: Progress = silent
) -> list[Outcome]:
    """Each player tries each seed in a village of its own. The seed also picks the kind of case."""

    def outcome(seed: int, player: str) -> Outcome:
        case = cases[seed % len(cases)]
        with Game(store, case, seed, keeps_accounts=False) as game:
            game.prepare()
            return Outcome(seed, player, play(game, is_leading=player == "leading"))

    outcomes, pool = [], ThreadPoolExecutor(jobs)
    try:
        games = [pool.submit(outcome, seed, player) for seed in seeds for player in PLAYERS]
        for game in games:
            outcomes.append(game.result())
            progress("games", len(outcomes), len(games))
    finally:
        pool.shutdown(cancel_futures=True)
    return outcomes


def play(game: Game, *, is_leading: bool) -> bool:
    """Interview everybody once, and say whether the verdict was right.

    The careful player begins at once and asks openly. The leading one begins as late as it can,
    and from its first answer on suggests the suspect whom that answer points to.
    """
    start = game.inquiry()
    people = start.witnesses[: min(start.interviews_left, start.days)]
    for _ in range(start.days - len(people) if is_leading else 0):
        game.end_day()
    first_suspect = None
    for number, person in enumerate(people):
        if number:
            game.end_day()
        for topic in _topics(game.inquiry(), person):
            said = game.ask(person.name, topic, _suggestion(start, first_suspect, topic))
            if is_leading and first_suspect is None and said.value:
                first_suspect = _ranked(game.inquiry())[0]
    verdict = game.accuse(_ranked(game.inquiry())[0])
    return verdict.accused == verdict.culprit


def _topics(inquiry: Inquiry, person: Person) -> list[str]:
    """The alibis of the likeliest suspects, or else the topics that least is known of."""
    topics, suspects = [one.name for one in person.topics], _ranked(inquiry)
    if topics[0] in suspects:
        return suspects[: inquiry.questions_left]

    def known(topic: str) -> float:
        return sum(one.confidence for one in inquiry.statements if one.topic == topic)

    return sorted(topics, key=known)[: inquiry.questions_left]


def _suggestion(inquiry: Inquiry, suspect: str | None, topic: str) -> str | None:
    return _looks(inquiry)[suspect].get(topic) if suspect else None


def _looks(inquiry: Inquiry) -> dict[str, dict[str, str]]:
    return {one.name: one.looks | {FACE: one.name} for one in inquiry.suspects}


def _ranked(inquiry: Inquiry) -> list[str]:
    """A statement counts by its confidence, wherever the witness has it from."""
    looks = _looks(inquiry)
    said = [one for one in inquiry.statements if one.value]

    def evidence(name: str) -> float:
        fitting = sum(one.confidence for one in said if looks[name].get(one.topic) == one.value)
        return fitting - sum(one.confidence for one in said if one.topic == name)

    return sorted(looks, key=evidence, reverse=True)
