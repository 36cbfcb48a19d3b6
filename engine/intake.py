"""Records on their way to the log: whose they are, and which day they belong to."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from memgraph.engine import log
from memgraph.engine.agent import Agent
from memgraph.engine.entries import Entry
from memgraph.engine.episodes import episodes_of
from memgraph.engine.errors import located
from memgraph.engine.records import MAX_DAY, Record


class Line(NamedTuple):
    """A record on its way to the log. `source` tells the files of one import apart."""

    entry: Entry
    date: date | None
    day: int | None
    origin: str
    source: int
    number: int

    @staticmethod
    def of(record: Record, source: int = 0, number: int = 0) -> "Line":
        return Line(Entry.of(record), record.date, record.day, record.origin, source, number)


def agent_of(record: Record) -> str:
    if record.agent is None:
        raise located(record.origin, 'a record has no "agent"')
    return record.agent


def size_of(agent: Agent, day: int, entries: Sequence[Entry]) -> dict[str, int]:
    episodes = episodes_of(entries, agent.parameters)
    details = sum(episode.root.size for episode in episodes)
    return {"day": day, "episodes": len(episodes), "details": details}


def append(agent: Agent, new: Mapping[int, list[Entry]], logged: Mapping[int, list[Entry]]) -> int:
    """Add entries to what some days have logged, and count the episodes that these then have."""
    log.append(agent, new)
    sizes = [size_of(agent, day, logged[day] + new[day]) for day in new]
    agent.run("log/note_sizes", sizes=sizes)
    return sum(size["episodes"] for size in sizes)


def refuse_if_slept(agent: Agent, day: int, line: Line) -> None:
    if day < agent.present:
        raise located(
            line.origin,
            f'this is day {day}, but "{agent.name}" has already slept through night'
            f" {agent.present - 1}, and a slept day cannot change. To relive it, import the whole"
            " log into another store, or after `memgraph delete`",
        )


def fix_day_one(agent: Agent, lines: Sequence[Line]) -> None:
    character = agent.parameters.character
    backstory = len(character.backstory) if character else 0
    is_unlived = agent.last_day == 0 or (agent.last_day, agent.logged) == (1, backstory or -1)
    if agent.start is None and is_unlived and (start := _first_date(lines)):
        agent.start = start
        agent.run("log/set_start", start=start)


def _first_date(lines: Sequence[Line]) -> date | None:
    """The first records fix day 1: by a line that has both a date and a day, or the earliest."""
    for line in lines:
        if line.date and line.day and line.date.toordinal() >= line.day:
            return line.date - timedelta(line.day - 1)
    return min((line.date for line in lines if line.date), default=None)


def day_of(agent: Agent, line: Line) -> int:
    if line.date is None:
        assert line.day is not None
        return line.day
    if agent.start is None:
        raise located(
            line.origin,
            f'the log of "{agent.name}" counts days and has no dates, so {line.date} has no place'
            ' in it; give "day" instead',
        )
    day = (line.date - agent.start).days + 1
    if day < 1:
        problem = f'{line.date} is before day 1 of "{agent.name}", which is fixed at {agent.start}'
    elif day > MAX_DAY:
        problem = f"{line.date} is over {MAX_DAY} days after day 1, {agent.start}; check the years"
    elif line.day not in (None, day):
        problem = f'"day" is {line.day}, but {line.date} is day {day} of "{agent.name}"'
    else:
        return day
    raise located(line.origin, problem)
