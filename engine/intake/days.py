"""Records on their way to the log: whose they are, and which day they belong to."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from memgraph.engine import log
from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent
from memgraph.engine.episodes import LivedEpisode, episodes_of
from memgraph.engine.intake.limits import added_load, load_of
from memgraph.engine.log import Line, Record, number_of_date
from memgraph.support.errors import InputError, located


def agent_of(record: Record) -> str:
    if record.agent is None:
        raise located(record.origin, 'a record has no "agent"')
    return record.agent


def size_of(agent: Agent, day: int, lines: Sequence[Line]) -> dict[str, float]:
    return _size(day, episodes_of(lines, agent.parameters))


def append(
    agent: Agent,
    new: Mapping[int, list[Line]],
    logged: Mapping[int, list[Line]],
    origins: Mapping[int, str] | None = None,
) -> int:
    """Add `new` lines to days that hold the `logged` ones, and count the episodes of both.

    A day that would be too large is refused, with the file and line in `origins`.
    """
    sizes = [
        _checked_size(agent, day, logged[day] + new[day], (origins or {}).get(day, ""))
        for day in new
    ]
    log.append(agent, new)
    agent.run("log/note_sizes", sizes=sizes)
    return int(sum(size["episodes"] for size in sizes))


def append_copies(agent: Agent, lines: Mapping[int, list[Line]], slept_through: int) -> None:
    """Add whole days of another agent's log. A day that the other has slept is not too large, and
    a later one is measured when it is first added to or counted."""
    log.append(agent, lines)
    sizes = [
        size_of(agent, day, own) | ({"load": 1.0} if day <= slept_through else {})
        for day, own in lines.items()
    ]
    agent.run("log/note_sizes", sizes=sizes)


def append_live(agent: Agent, new: Mapping[int, list[Line]], token: int) -> None:
    """Like `append`, but it reads a day only if that may have become too large."""
    log.append(agent, new, token)
    added = [
        {"day": day, "actions": len(lines), "load": added_load(line.columns for line in lines)}
        for day, lines in new.items()
    ]
    for (day,) in agent.run("log/add_load", added=added):
        size = _checked_size(agent, day, log.read(agent, [day])[day], "")
        agent.run("log/note_sizes", sizes=[size])


def _size(day: int, episodes: Sequence[LivedEpisode]) -> dict[str, float]:
    details = sum(episode.root.size for episode in episodes)
    return {"day": day, "episodes": len(episodes), "details": details}


def _checked_size(agent: Agent, day: int, lines: Sequence[Line], origin: str) -> dict[str, float]:
    episodes = episodes_of(lines, agent.parameters)
    try:
        load = load_of(lines, episodes, f'day {day} of "{agent.name}"')
        return _size(day, episodes) | {"load": load}
    except InputError as error:
        raise located(origin, error) from None


def refuse_if_slept(agent: Agent, day: int, origin: str) -> None:
    if day < agent.present:
        raise located(
            origin,
            f'this is day {day}, but "{agent.name}" has already slept through night'
            f" {agent.present - 1}, and a slept day cannot change. To relive it, import the whole"
            " log into another store, or after `memgraph delete`. If it is another run, give"
            " --prefix",
        )


def fix_day_one(agent: Agent, records: Sequence[Record]) -> None:
    """Give day 1 its date, if the log is empty but for the character's backstory."""
    character = agent.parameters.character
    backstory = len(character.backstory) if character else 0
    is_unlived = agent.last_day == 0 or (agent.last_day, agent.logged) == (1, backstory or -1)
    is_unlived |= agent.is_unborn
    if agent.start is None and is_unlived and (start := _first_date(records)):
        agent.require_memory_lock()  # A night counts by the weekday.
        agent.start = start
        agent.run("log/set_start", start=start)


def _first_date(records: Sequence[Record]) -> date | None:
    """If a record is day 3 and March 6, day 1 is March 4. Else it is the earliest date."""
    for record in records:
        if record.date and record.day and record.date.toordinal() >= record.day:
            return record.date - timedelta(record.day - 1)
    return min((record.date for record in records if record.date), default=None)


def day_of(agent: Agent, record: Record) -> int:
    if record.date is None:
        assert record.day is not None
        return record.day
    if agent.start is None:
        raise located(
            record.origin,
            f'the log of "{agent.name}" counts days and has no dates, so {record.date} has no place'
            ' in it; give "day" instead',
        )
    given, day = record.date, number_of_date(record.date, agent.start)
    if day < 1:
        problem = (
            f'{given} is before day 1 of "{agent.name}", which is {agent.start}. Check the year.'
            " An import can move day 1 back only before the first night, and over no gap of more"
            " than three years. Else import all the logs together into another store, or after"
            " `memgraph delete`"
        )
    elif day > MAX_DAY:
        problem = f"{given} is over {MAX_DAY} days after day 1, {agent.start}; check the years"
    elif record.day not in (None, day):
        problem = f'"day" is {record.day}, but {given} is day {day} of "{agent.name}"'
    else:
        return day
    raise located(record.origin, problem)
