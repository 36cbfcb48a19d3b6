"""Holds the days in requests against the days that the agents have reached."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from memgraph.engine import InputError, Record, Store
from memgraph.engine.access import transact
from memgraph.engine.log import number_of_date
from memgraph.engine.paths import agent_key

MAX_DAYS_AHEAD = 366

AgentDay = tuple[str, int | date]
"""An agent's name, with a day's number or its date."""


def date_or_day(record: Record) -> int | date:
    day = record.date or record.day
    assert day
    return day


class _Life(NamedTuple):
    present: int
    latest: int
    """The later of the present day and the last of the log."""
    start: date | None

    def number(self, day: int | date) -> int:
        """An agent without dates takes its first one for day 1."""
        return number_of_date(day, self.start or day) if isinstance(day, date) else day


class Days:
    """A request for the day on which its agents were last seen, the usual case, costs no query."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, _Life] = {}

    def forget(self) -> None:
        """Call it when agents have been deleted or put back."""
        self._seen = {}

    def refuse_if_far(self, days: Collection[AgentDay]) -> None:
        """A newcomer has no past of its own, so any agent's latest day will do."""
        far = [
            (name, day, life)
            for name, day, life in self._in_doubt(days, ahead=1)
            if life.number(day) > life.latest + MAX_DAYS_AHEAD
            or (isinstance(day, date) and not life.start)
        ]
        everyone = self._read(self._store.agents()).values() if far else ()
        for name, day, own in far:
            lives = [one for one in (own, *everyone) if one.start or not isinstance(day, date)]
            ahead = min((life.number(day) - life.latest for life in lives), default=0)
            if ahead > MAX_DAYS_AHEAD:
                raise InputError(
                    f'day {day} for "{name}" is {ahead:,} days after the latest that any agent has'
                    ' reached. If it is not mistyped, send the request again with "force": true'
                )

    def waiting(self, days: Collection[AgentDay]) -> tuple[str, ...]:
        """The agents that cannot recall one of these days before they have slept."""
        later = (one for one, day, life in self._in_doubt(days) if life.number(day) > life.present)
        return tuple(sorted(set(later)))

    def _in_doubt(
        self, days: Collection[AgentDay], ahead: int = 0
    ) -> list[tuple[str, int | date, _Life]]:
        """All but the day on which an agent was last seen and the `ahead` days after it.

        Unknown agents are left out. Whatever the request is for will refuse them.
        """
        others = [one for one in dict.fromkeys(days) if not self._is_near(*one, ahead)]
        lives = self._read({name for name, _ in others}) if others else {}
        return [(name, day, lives[name]) for name, day in others if name in lives]

    def _is_near(self, name: str, day: int | date, ahead: int) -> bool:
        life = self._seen.get(name)
        is_known = life and (life.start or not isinstance(day, date))
        return bool(life and is_known and 0 <= life.number(day) - life.present <= ahead)

    def _read(self, names: Iterable[str]) -> dict[str, _Life]:
        keys = list(map(agent_key, names))
        rows = transact(self._store, lambda transaction: transaction.run("memory/due", agents=keys))
        lives = {
            name: _Life(present, max(present, last_day), start and start.to_native())
            for name, present, last_day, start, _ in rows
        }
        self._seen |= lives
        return lives
