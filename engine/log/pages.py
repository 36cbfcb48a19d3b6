"""Reads and appends to an agent's log. A page is what one import or call added to one day."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from memgraph.engine.database import Agent
from memgraph.engine.log.lines import COLUMNS, Columns, Line
from memgraph.support.batches import batches

DAYS_A_BATCH = 32


def read(agent: Agent, days: Iterable[int]) -> dict[int, list[Line]]:
    """The lines of each of these days, in the order in which they were logged."""
    lines: dict[int, list[Line]] = {day: [] for day in days}
    for page in agent.run("log/read", days=list(lines)):
        lines[page["day"]] += map(Line.read, *(page[column] for column in COLUMNS))
    return lines


def read_new(agent: Agent) -> list[Line]:
    """The present day's lines that are not yet counted. Counting always ends with a whole page."""
    wanted = {"day": agent.present, "first": agent.counted, "most": agent.logged - agent.counted}
    pages = agent.run("log/read_new", **wanted)
    return [line for page in pages for line in map(Line.read, *(page[name] for name in COLUMNS))]


def batches_of_days(days: Iterable[int]) -> Iterator[list[int]]:
    """Days in runs that are few enough to `read` at once."""
    return batches(days, DAYS_A_BATCH)


def page_of(rows: Iterable[Columns]) -> dict[str, tuple[Any, ...]]:
    """The properties of a `LogPage`: one list for each column."""
    return dict(zip(COLUMNS, zip(*rows, strict=True), strict=True))


def remove(agent: Agent, days: Sequence[int]) -> None:
    """Empty these days. None of their lines may be in the memory."""
    agent.run("log/keep_tokens", days=days)
    agent.run("log/remove_days", days=days)
    if agent.present in days:
        agent.logged = 0


def append(agent: Agent, lines: Mapping[int, Sequence[Line]], token: int | None = None) -> None:
    """Add one page to each of these days. A live write marks its pages with its `token`."""
    pages = [{"day": day, **page_of(line.columns for line in own)} for day, own in lines.items()]
    agent.run("log/append", pages=pages, token=token)
    agent.logged += len(lines.get(agent.present, ()))
    agent.last_day = max(agent.last_day, *lines)
