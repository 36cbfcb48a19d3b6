"""Imports records: those that the log lacks, all of them or none."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryFile

from memgraph.engine import intake, log
from memgraph.engine.agent import Agent
from memgraph.engine.database import Database, Transaction
from memgraph.engine.episodes import episodes_of
from memgraph.engine.errors import InputError
from memgraph.engine.intake import Line
from memgraph.engine.log import Entry
from memgraph.engine.parameters import Parameters
from memgraph.engine.records import Record
from memgraph.engine.results import Addition, Imported, Node
from memgraph.engine.spool import Spool


def import_records(
    database: Database,
    sources: Sequence[Iterable[Record]],
    parameters: Parameters | None,
    *,
    dry_run: bool,
    skip_bad: bool,
) -> Imported:
    """All sources are read and checked before any agent is locked."""
    with TemporaryFile() as scratch:
        spool = Spool(scratch)
        for number, source in enumerate(sources):
            for record in source:
                spool.add(intake.agent_of(record), Line.of(record, number, spool.count))
        names = sorted(spool.firsts)  # A fixed order of locks prevents deadlocks.

        def merge_all(transaction: Transaction) -> "_Merge":
            merge = _Merge(spool, skip_bad)
            for name in names:
                merge.add(Agent.ensure(transaction, name, parameters))
            return merge

        done = database.transact(merge_all, commit=not dry_run)
    added = sum(addition.actions for addition in done.additions)
    present = spool.count - added - len(done.problems)
    sample = done.sample if dry_run else None
    return Imported(
        added, present, tuple(names), tuple(done.problems), tuple(done.additions), sample
    )


class _Merge:
    """One attempt at putting a spool into the log."""

    def __init__(self, spool: Spool, skip_bad: bool) -> None:
        self._spool, self._skip_bad = spool, skip_bad
        self.problems: list[str] = []
        self.additions: list[Addition] = []
        self.sample: Node | None = None

    def add(self, agent: Agent) -> None:
        days = self._by_day(agent)
        changed, episodes, actions = list[int](), 0, 0
        for batch in log.batches(sorted(days)):
            logged = log.read(agent, batch)
            found = {day: self._new(agent, day, days[day], logged[day]) for day in batch}
            if new := {day: entries for day, entries in found.items() if entries}:
                log.append(agent, new)
                sizes = [intake.size_of(agent, day, logged[day] + new[day]) for day in new]
                agent.run("log/note_sizes", sizes=sizes)
                episodes += sum(size["episodes"] for size in sizes)
                episodes -= sum(len(episodes_of(logged[day], agent.parameters)) for day in new)
                actions += sum(map(len, new.values()))
                changed += new
                self.sample = self.sample or _middling(agent, new[min(new)])
        if changed:
            self.additions.append(Addition(agent.name, changed[0], changed[-1], episodes, actions))

    def _by_day(self, agent: Agent) -> dict[int, list[Line]]:
        """For each day, the first lines of its dates."""
        intake.fix_day_one(agent, self._spool.firsts[agent.name])
        days = defaultdict(list)
        for first in self._spool.firsts[agent.name]:
            try:
                days[intake.day_of(agent, first)].append(first)
            except InputError:
                for line in self._spool.read(agent.name, [first]):
                    with self._noting():
                        intake.day_of(agent, line)
        return {day: firsts for day, firsts in days.items() if firsts}

    def _new(self, agent: Agent, day: int, firsts: list[Line], logged: list[Entry]) -> list[Entry]:
        """A record is its content and its occurrence number within its source."""
        held = Counter(logged)
        occurrences: Counter[tuple[int, Entry]] = Counter()
        new = []
        for line in self._spool.read(agent.name, firsts):
            occurrences[line.source, line.entry] += 1
            if occurrences[line.source, line.entry] <= held[line.entry]:
                continue
            if day < agent.present:
                with self._noting():
                    intake.refuse_if_slept(agent, day, line)
            else:
                held[line.entry] += 1
                new.append(line.entry)
        return new

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if not self._skip_bad:
                raise
            self.problems.append(str(error))


def _middling(agent: Agent, entries: list[Entry]) -> Node:
    """The episode of median size."""
    roots = sorted(
        (episode.root for episode in episodes_of(entries, agent.parameters)),
        key=lambda root: root.size,
    )
    return roots[len(roots) // 2].as_logged()
