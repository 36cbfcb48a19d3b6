"""Between dates and the days of an agent's life."""

from datetime import date, datetime, timedelta

from memgraph.engine.database import Agent
from memgraph.engine.log.scenes import Scene
from memgraph.support.errors import InputError

Day = int | date | str
"""A day's number, or its date, which can be text like `2024-03-04`."""


def number_of_date(when: date, start: date) -> int:
    """`start` is the date of day 1."""
    return (when - start).days + 1


def date_of_day(day: int, start: date) -> date:
    return start + timedelta(day - 1)


def as_about(day: int, start: date | None) -> int | str:
    """A day as a line's `about`. A date stays right if an import moves day 1."""
    return str(date_of_day(day, start)) if start else day


def day_number(agent: Agent, day: Day) -> int:
    """It is below 1 for a date before the agent's first day."""
    if isinstance(day, str):
        try:
            day = date.fromisoformat(day)
        except ValueError:
            raise InputError(f"a day is a number or a date like 2024-03-04, not {day!r}") from None
    if not isinstance(day, date):
        return day
    if agent.start is None:
        raise InputError(f'the log of "{agent.name}" has no dates; give a day\'s number for {day}')
    return number_of_date(day.date() if isinstance(day, datetime) else day, agent.start)


def day_told_of(agent: Agent, scene: Scene) -> int:
    """The day of a line's `about`. It is 0 for a day that the agent has not lived."""
    if isinstance(about := scene.day_told_of, str):
        about = day_number(agent, about) if agent.start else 0
    day = agent.present if about is None else about
    return day if agent.born <= day <= agent.present else 0
