"""What really happened, beside each account as it changed, with the cause of each false detail."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal

from memgraph.court.case import PLAYER
from memgraph.court.plot import Plot
from memgraph.court.village import Belief, Telling
from memgraph.engine import Answer
from memgraph.engine.constants import RETOLD, TOLD
from memgraph.loaders.documents import Document

Cause = Literal["suggestion", "newspaper", "hearsay", "retelling", "usual", "guess", "alibi"]
Beliefs = Mapping[tuple[str, str], Sequence[Belief]]
"""For each witness and topic, what would have been said on each day from 1."""


@dataclass(frozen=True, slots=True)
class Version:
    """What a witness would have answered, for as long as that stayed the same."""

    first_day: int
    last_day: int
    value: str | None
    confidence: float
    """On the last of these days."""
    is_guess: bool
    cause: Cause | None
    """How a false value came up on the first of these days."""
    is_planted: bool
    """It began with the player's suggestion, or with a guess in the player's line-up."""
    path: list[Telling]
    """The tellings that brought the false value to this witness, in their order."""


@dataclass(frozen=True, slots=True)
class Account:
    witness: str
    topic: str
    actual: str | None
    """For an alibi, it is null if the suspect was not there."""
    saw_it: bool
    versions: list[Version]


@dataclass(frozen=True, slots=True)
class Finding:
    """What is known of one cause in people."""

    cause: Cause
    title: str
    in_the_game: str
    in_people: str
    source: str


@dataclass(frozen=True, slots=True)
class Truth:
    culprit: str
    accused: str
    accounts: list[Account]
    findings: list[Finding]
    """For the causes that came up."""


def truth(plot: Plot, accused: str, beliefs: Beliefs) -> Truth:
    accounts = [_account(plot, *asked, daily) for asked, daily in beliefs.items()]
    causes = {version.cause for account in accounts for version in account.versions}
    return Truth(plot.culprit, accused, accounts, [f for f in _findings() if f.cause in causes])


def _account(plot: Plot, name: str, topic: str, beliefs: Sequence[Belief]) -> Account:
    if suspect := plot.case.suspects.get(topic):
        actual, saw_it = suspect.habit if topic in plot.guests(plot.crime_day) else None, True
    else:
        actual, saw_it = plot.looks[plot.culprit][topic], topic in plot.case.witnesses[name].sees

    def said(day: int) -> tuple[str | None, bool]:
        return beliefs[day - 1].answer.value, beliefs[day - 1].answer.status == "guessed"

    versions = []
    for (value, is_guess), run in groupby(range(1, len(beliefs) + 1), said):
        days = list(run)
        first, last = beliefs[days[0] - 1], beliefs[days[-1] - 1]
        cause, path = None, []
        if value not in (None, actual):
            path = _path_to(name, first.tellings)
            cause = "alibi" if suspect else _cause(plot, first.answer, path)
            path = path if cause in ("suggestion", "newspaper", "hearsay") else []
        origin = path[0].teller if path else name if cause == "retelling" else None
        is_planted = origin == PLAYER or origin in first.guessers
        sure = last.answer.confidence
        versions.append(Version(days[0], days[-1], value, sure, is_guess, cause, is_planted, path))
    return Account(name, topic, actual, saw_it, versions)


def _path_to(name: str, tellings: Sequence[Telling]) -> list[Telling]:
    """The first telling to this witness, the first before it to its teller, and so on."""
    for place, telling in enumerate(tellings):
        if telling.listener == name:
            return [*_path_to(telling.teller, tellings[:place]), telling]
    return []


def _cause(plot: Plot, answer: Answer, path: Sequence[Telling]) -> Cause:
    """It goes by the recalled detail's true source, and not by what the witness believes."""
    if answer.status == "guessed":
        return "guess"
    source = _source(answer)
    if path and source in (TOLD, RETOLD):
        tellers: dict[str, Cause] = {PLAYER: "suggestion", plot.case.newspaper.name: "newspaper"}
        return tellers.get(path[-1].teller, "hearsay")
    return "retelling" if source == RETOLD else "usual"


def _source(answer: Answer) -> str:
    """An answer without an episode is from a claim."""
    nodes = answer.recollection.tree.children if answer.recollection else ()
    slots = (slot for node in nodes for slot in node.slots.values())
    return next((slot.source for slot in slots if slot.object == answer.value), TOLD)


@cache
def _findings() -> list[Finding]:
    listed = Document(Path(__file__).with_name("findings.yaml")).data
    return [Finding(cause, **fields) for cause, fields in listed.items()]
