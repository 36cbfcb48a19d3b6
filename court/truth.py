"""What really happened, beside each account as it changed, with the cause of each false detail."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from memgraph.court.origins import Belief, Cause, Telling
from memgraph.court.plot import Plot
from memgraph.loaders.documents import Document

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
    versions = []
    for (value, is_guess), run in groupby(enumerate(beliefs, 1), lambda one: one[1].said):
        days = list(run)
        (first, belief), (last, latest) = days[0], days[-1]
        held, origin = (first, last, value, latest.answer.confidence, is_guess), belief.origin
        if value in (None, actual):
            versions.append(Version(*held, None, False, []))
        else:
            versions.append(Version(*held, origin.cause, origin.is_planted, list(origin.path)))
    return Account(name, topic, actual, saw_it, versions)


@cache
def _findings() -> list[Finding]:
    listed = Document(Path(__file__).with_name("findings.yaml")).data
    return [Finding(cause, **fields) for cause, fields in listed.items()]
