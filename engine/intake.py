"""Puts records into the log: all of them, or none."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from memgraph.engine import log
from memgraph.engine.agent import Agent
from memgraph.engine.episodes import episodes_of
from memgraph.engine.errors import located
from memgraph.engine.log import Entry
from memgraph.engine.records import MAX_DAY, Record

_DAYS_A_BATCH = 32


class Line(NamedTuple):
    """A record on its way to the log. `source` tells the files of one import apart."""

    entry: Entry
    date: date | None
    day: int | None
    origin: str
    source: int

    @staticmethod
    def of(record: Record, source: int = 0) -> "Line":
        return Line(Entry.of(record), record.date, record.day, record.origin, source)


def append(agent: Agent, lines: Sequence[Line]) -> None:
    """Log what a live agent has just done. A repeat is a true repeat."""
    days = _by_day(agent, lines)
    for day, todays in days.items():
        _refuse_if_slept(agent, day, todays[0])
    log.append(agent, {day: [line.entry for line in todays] for day, todays in days.items()})


def merge(agent: Agent, lines: Sequence[Line]) -> int:
    """Log those lines that the log lacks, and count them."""
    days = _by_day(agent, lines)
    added = 0
    for batch in batches(sorted(days)):
        logged = log.read(agent, batch)
        new = {day: found for day in batch if (found := _new(agent, day, days[day], logged[day]))}
        if new:
            log.append(agent, new)
            sizes = [size_of(agent, day, logged[day] + new[day]) for day in new]
            agent.run("log/note_sizes", sizes=sizes)
            added += sum(map(len, new.values()))
    return added


def size_of(agent: Agent, day: int, entries: Sequence[Entry]) -> dict[str, int]:
    episodes = episodes_of(entries, agent.parameters)
    details = sum(episode.root.size for episode in episodes)
    return {"day": day, "episodes": len(episodes), "details": details}


def batches(days: Iterable[int]) -> Iterator[list[int]]:
    """Days in runs that are small enough to hold in memory and to send at once."""
    remaining = iter(days)
    while batch := list(islice(remaining, _DAYS_A_BATCH)):
        yield batch


def _new(agent: Agent, day: int, lines: list[Line], logged: list[Entry]) -> list[Entry]:
    """A record is its content and its occurrence number within its source."""
    held = Counter(logged)
    occurrences: Counter[tuple[int, Entry]] = Counter()
    new = []
    for line in lines:
        occurrences[line.source, line.entry] += 1
        if occurrences[line.source, line.entry] > held[line.entry]:
            _refuse_if_slept(agent, day, line)
            held[line.entry] += 1
            new.append(line.entry)
    return new


def _refuse_if_slept(agent: Agent, day: int, line: Line) -> None:
    if day < agent.present:
        raise located(
            line.origin,
            f'this is day {day}, but "{agent.name}" has already slept through night'
            f" {agent.present - 1}, and a slept day cannot change. To relive it, import the whole"
            " log under a new agent's name",
        )


def _by_day(agent: Agent, lines: Sequence[Line]) -> dict[int, list[Line]]:
    if agent.start is None and agent.last_day == 0 and (start := _first_date(lines)):
        agent.start = start
        agent.run("log/set_start", start=start.isoformat())
    days = defaultdict(list)
    for line in lines:
        days[_day_of(agent, line)].append(line)
    return days


def _first_date(lines: Sequence[Line]) -> date | None:
    """The first records fix day 1: by a line that has both a date and a day, or the earliest."""
    for line in lines:
        if line.date and line.day and line.date.toordinal() >= line.day:
            return line.date - timedelta(line.day - 1)
    return min((line.date for line in lines if line.date), default=None)


def _day_of(agent: Agent, line: Line) -> int:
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
