"""Imports records: those that the log lacks, all of them or none."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from tempfile import TemporaryFile

from memgraph.engine import intake, log
from memgraph.engine.agent import Agent
from memgraph.engine.database import Database, Transaction
from memgraph.engine.intake import Line
from memgraph.engine.log import Entry
from memgraph.engine.parameters import Parameters
from memgraph.engine.records import Record
from memgraph.engine.results import Imported
from memgraph.engine.spool import Spool


def import_records(
    database: Database,
    sources: Sequence[Iterable[Record]],
    parameters: Parameters | None,
    *,
    dry_run: bool,
) -> Imported:
    """All sources are read and checked before any agent is locked."""
    with TemporaryFile() as scratch:
        spool = Spool(scratch)
        for number, source in enumerate(sources):
            for record in source:
                spool.add(intake.agent_of(record), Line.of(record, number, spool.count))
        names = sorted(spool.firsts)  # A fixed order of locks prevents deadlocks.

        def merge_all(transaction: Transaction) -> int:
            return sum(_merge(Agent.ensure(transaction, name, parameters), spool) for name in names)

        added = database.transact(merge_all, commit=not dry_run)
    return Imported(added, spool.count - added, tuple(names))


def _merge(agent: Agent, spool: Spool) -> int:
    intake.fix_day_one(agent, spool.firsts[agent.name])
    days = defaultdict(list)
    for first in spool.firsts[agent.name]:
        days[intake.day_of(agent, first)].append(first)
    added = 0
    for batch in log.batches(sorted(days)):
        logged = log.read(agent, batch)
        found = {d: _new(agent, d, spool.read(agent.name, days[d]), logged[d]) for d in batch}
        if new := {day: entries for day, entries in found.items() if entries}:
            log.append(agent, new)
            sizes = [intake.size_of(agent, day, logged[day] + new[day]) for day in new]
            agent.run("log/note_sizes", sizes=sizes)
            added += sum(map(len, new.values()))
    return added


def _new(agent: Agent, day: int, lines: list[Line], logged: list[Entry]) -> list[Entry]:
    """A record is its content and its occurrence number within its source."""
    held = Counter(logged)
    occurrences: Counter[tuple[int, Entry]] = Counter()
    new = []
    for line in lines:
        occurrences[line.source, line.entry] += 1
        if occurrences[line.source, line.entry] > held[line.entry]:
            intake.refuse_if_slept(agent, day, line)
            held[line.entry] += 1
            new.append(line.entry)
    return new
