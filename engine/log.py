"""The log: every input, append-only, in pages of parallel lists."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from memgraph.engine.agent import Agent
from memgraph.engine.entries import Entry

T = TypeVar("T")
DAYS_A_BATCH = 32


def read(agent: Agent, days: Iterable[int]) -> dict[int, list[Entry]]:
    """The entries of each of these days, in the order in which they were logged."""
    entries: dict[int, list[Entry]] = {day: [] for day in days}
    for page in agent.run("log/read", days=list(entries)):
        entries[page["day"]] += map(Entry, *(page[column] for column in Entry._fields))
    return entries


def batches(items: Iterable[T], size: int = DAYS_A_BATCH) -> Iterator[list[T]]:
    """Days, or other things, in runs that are small enough to hold and to send at once."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def columns(entries: Sequence[Entry]) -> dict[str, tuple[Any, ...]]:
    return dict(zip(Entry._fields, zip(*entries, strict=True), strict=True))


def append(agent: Agent, entries: Mapping[int, Sequence[Entry]]) -> None:
    """Add one page to each of these days."""
    pages = [{"day": day, **columns(rows)} for day, rows in entries.items()]
    agent.run("log/append", pages=pages)
    pages.clear()  # The driver holds on to every query's parameters until the transaction ends.
    agent.logged += len(entries.get(agent.present, ()))
    agent.last_day = max(agent.last_day, *entries)
