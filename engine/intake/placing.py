"""Gives records the day and the clock that they have by their agent's timekeeping."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from memgraph.engine.database import Agent, Database, Transaction
from memgraph.engine.intake.days import agent_of
from memgraph.engine.log import DAY_SECONDS, OPEN, DayStart, Record, Source, Timekeeping, game_clock
from memgraph.engine.paths import agent_key
from memgraph.support.errors import InputError, located

_TICKS_ARE_DAYS = Timekeeping(first_tick=1, ticks_per_day=1)


def timekeeping_of(transaction: Transaction, name: str) -> Timekeeping:
    rows = transaction.run("log/timekeeping", agent=agent_key(name))
    return Timekeeping(**rows[0]["timekeeping"]) if rows else OPEN


def copy_timekeeping(original: Agent, twin: Agent) -> None:
    _note(twin, timekeeping_of(original.transaction, original.name))


def logged_hours(transaction: Transaction, name: str) -> set[int] | None:
    """The hours in which an agent has lines, with 26 for 02:00 at a day's end. None without any."""
    ((days, hours),) = transaction.run("log/hours", agent=agent_key(name))
    return set(hours) if days else None


def placed_live(agent: Agent, records: Sequence[Record]) -> list[Record]:
    """Unlike an import, a live write never looks through the log."""
    if not any(map(_needs_placing, records)):
        return list(records)
    placing = Placing(agent.name, timekeeping_of(agent.transaction, agent.name), set)
    for one in records:
        placing.adopt(one)
    placed = [placing.placed(one) for one in records]
    placing.note(agent, placing.remembered)
    return placed


def is_from_file(record: Record) -> bool:
    """Whether it was read in a way that its agent has to agree with."""
    return record.tick is not None or record.timekeeping != OPEN


class Placings:
    """The records of an import. They are placed before their agents are locked."""

    def __init__(self, database: Database, *, skip_bad: bool) -> None:
        self._database, self._skip_bad = database, skip_bad
        self._by_agent: dict[str, Placing] = {}
        self.problems: list[str] = []

    def placed(self, source: Iterable[Record], number: int) -> Iterator[Record]:
        if isinstance(source, Source):
            source.timekeeping_of = lambda name: self._of(name).remembered
        for record in source:
            if not _needs_placing(record):
                yield record
                continue
            placing = self._of(agent_of(record))
            placing.adopt(record)
            try:
                yield placing.placed(record, number)
            except InputError as error:
                if not self._skip_bad:
                    raise
                self.problems.append(str(error))

    def note(self, agent: Agent) -> None:
        if placing := self._by_agent.get(agent.name):
            placing.note(agent, timekeeping_of(agent.transaction, agent.name))

    def _of(self, name: str) -> "Placing":
        if name not in self._by_agent:
            remembered = self._database.transact(partial(timekeeping_of, name=name))
            hours = partial(self._database.transact, partial(logged_hours, name=name))
            self._by_agent[name] = Placing(name, remembered, hours)
        return self._by_agent[name]


class Placing:
    """One agent's records in one import or write."""

    def __init__(
        self, name: str, remembered: Timekeeping, hours: Callable[[], set[int] | None]
    ) -> None:
        """`hours` gives the `logged_hours`, which stand in where no `day_starts` is remembered."""
        self.remembered = self._kept = remembered
        self._name, self._read_hours = name, hours
        self._adopted = OPEN
        self._day_starts: dict[int, DayStart] = defaultdict(DayStart)

    def adopt(self, record: Record) -> None:
        """Take over the options that the record was read with, unless the agent has others."""
        if record.timekeeping != self._adopted:
            self._keep(record.timekeeping, record.origin)
            self._adopted = record.timekeeping
        if record.tick is not None and None in (self._kept.first_tick, self._kept.ticks_per_day):
            self._kept = self._kept.filled_from(_TICKS_ARE_DAYS)
        if record.clock_kind and self._kept.day_starts is None and self._hours is None:
            self._kept = self._kept._replace(day_starts=0)

    def placed(self, record: Record, source: int = 0) -> Record:
        """The record in its day. It must have been adopted."""
        if record.tick is not None:
            record = self._with_day_of_tick(record, record.tick)
        if record.clock_kind is None:
            return record
        hour = self._kept.day_starts
        hour = self._earliest_start if hour is None else hour
        if hour and record.timekeeping.day_starts is None:
            record = self._day_starts[source].placed(record, hour)
        if self.remembered.day_starts is None and self._hours:
            self._check_against_log(record, self._hours)
        return record

    def note(self, agent: Agent, now: Timekeeping) -> None:
        """`now` is what the agent remembers, now that it is locked."""
        used = self._kept.filled_from(_TICKS_ARE_DAYS._replace(day_starts=0)).filled_from(now)
        if now.filled_from(used) != used:
            raise InputError(
                f'another import has just changed how the log of "{agent.name}" is read; import'
                " this again"
            )
        if (kept := now.filled_from(self._kept)) != now:
            _note(agent, kept)

    def _keep(self, given: Timekeeping, origin: str) -> None:
        for option, new, old in zip(given._fields, given, self._kept, strict=True):
            if None not in (new, old) and new != old:
                flag = "--" + option.replace("_", "-")
                raise located(
                    origin,
                    f'the log of "{self._name}" is read with {flag} {_shown(old)}, and with'
                    f" {_shown(new)} its actions would double or change days. Leave {flag} out,"
                    " or import into a new agent with --prefix",
                )
        is_new = self._kept.day_starts is None
        if is_new and given.day_starts is not None and given.day_starts < self._earliest_start:
            raise located(
                origin,
                f'the days of "{self._name}" start at {self._earliest_start} or later, so'
                f" --day-starts cannot be {given.day_starts}",
            )
        self._kept = self._kept.filled_from(given)

    def _with_day_of_tick(self, record: Record, tick: float) -> Record:
        as_read = record.timekeeping.day_of_tick(tick)
        try:
            meant = self._kept.day_of_tick(tick)
        except InputError as error:
            raise located(record.origin, error) from None
        if meant == as_read:
            return record
        assert record.day is not None
        day, clock = game_clock(meant)
        if record.clock_kind is None:
            return replace(record, day=day, clock=clock)
        return replace(record, day=max(1, day + record.day - int(as_read)))

    @cached_property
    def _hours(self) -> set[int] | None:
        return self._read_hours()

    @cached_property
    def _earliest_start(self) -> int:
        """If a day has run on to 02:30, days start at 3 or later."""
        return max((hour - 23 for hour in self._hours or () if 24 <= hour < 47), default=0)

    def _check_against_log(self, record: Record, hours: set[int]) -> None:
        """Refuse a record that the log may hold in another day."""
        hour, earliest = int(record.clock % DAY_SECONDS // 3600), self._earliest_start
        if record.clock_kind == "diary night" and hours & {hour, hour + 24}:
            problem = "may have this time in another night; give it the date or day after midnight"
        elif self._kept.day_starts is None:
            if not earliest or hour < earliest or not hours.isdisjoint(range(earliest, hour + 1)):
                return
            problem = "has days that start after midnight; say when, once, with --day-starts"
        elif record.clock >= DAY_SECONDS and earliest <= hour < self._kept.day_starts:
            if hours.isdisjoint(range(earliest, hour + 1)):
                return
            problem = "has days that have begun by this hour; leave --day-starts out"
        else:
            return
        raise located(record.origin, f'the log of "{self._name}" {problem}')


def _needs_placing(record: Record) -> bool:
    return record.clock_kind is not None or is_from_file(record)


def _note(agent: Agent, timekeeping: Timekeeping) -> None:
    agent.run("log/set_timekeeping", timekeeping=timekeeping._asdict())


def _shown(value: object) -> str:
    return str(value).removesuffix(".0")
