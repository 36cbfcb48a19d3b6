"""Imports records: those that the log lacks, all of them or none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryFile

from memgraph.engine import birth, intake, log
from memgraph.engine.agent import Agent
from memgraph.engine.character import Character, folded
from memgraph.engine.database import Database, Transaction
from memgraph.engine.entries import Entry
from memgraph.engine.episodes import episodes_of
from memgraph.engine.errors import InputError
from memgraph.engine.intake import Line
from memgraph.engine.parameters import Parameters
from memgraph.engine.records import Record
from memgraph.engine.results import Addition, Imported, Node
from memgraph.engine.spool import Spool
from memgraph.engine.wordings import Namer, Naming


def import_records(
    database: Database,
    sources: Sequence[Iterable[Record]],
    parameters: Parameters | None,
    *,
    characters: Sequence[Character],
    naming: Naming | None,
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
        cast = _cast(names, characters)

        def merge_all(transaction: Transaction) -> "_Merge":
            merge = _Merge(spool, naming, skip_bad=skip_bad, wants_sample=dry_run)
            for name in names:
                merge.add(birth.ensure(transaction, name, parameters, cast.get(name)))
            return merge

        done = database.transact(merge_all, commit=not dry_run)
    added = sum(addition.actions for addition in done.additions)
    present = spool.count - added - len(done.problems)
    return Imported(
        added, present, tuple(names), tuple(done.problems), tuple(done.additions), done.sample
    )


def _cast(names: Sequence[str], characters: Sequence[Character]) -> dict[str, Character]:
    """Each agent's character: the one that bears its name, or else one without a name."""
    by_name = {folded(character.name or ""): character for character in characters}
    if len(by_name) < len(characters):
        raise InputError('two characters have the same "name", or none; name the agent of each')
    if strays := by_name.keys() - {"", *map(folded, names)}:
        raise InputError(f'the character "{by_name[min(strays)].name}" is no agent of this import')
    return {name: one for name in names if (one := by_name.get(folded(name), by_name.get("")))}


class _Merge:
    """One attempt at putting a spool into the log."""

    def __init__(
        self, spool: Spool, naming: Naming | None, *, skip_bad: bool, wants_sample: bool
    ) -> None:
        self._spool, self._naming = spool, naming
        self._skip_bad, self._wants_sample = skip_bad, wants_sample
        self.problems: list[str] = []
        self.additions: list[Addition] = []
        self.sample: Node | None = None

    def add(self, agent: Agent) -> None:
        days, namer = self._by_day(agent), Namer(agent, self._naming)
        changed, episodes, actions = list[int](), 0, 0
        for batch in log.batches(sorted(days), self._spool.days_at_once(agent.name)):
            logged = log.read(agent, batch)
            found = {day: self._new(agent, day, days[day], logged[day]) for day in batch}
            if new := {day: namer.named(entries) for day, entries in found.items() if entries}:
                episodes += intake.append(agent, new, logged)
                episodes -= sum(len(episodes_of(logged[day], agent.parameters)) for day in new)
                actions += sum(map(len, new.values()))
                changed += new
                if self._wants_sample and not self.sample:
                    self.sample = _middling(agent, new[min(new)])
        if changed:
            self.additions.append(Addition(agent.name, changed[0], changed[-1], episodes, actions))

    def _by_day(self, agent: Agent) -> dict[int, list[Line]]:
        """For each day, the first lines of its dates."""
        intake.fix_day_one(agent, self._spool.firsts[agent.name])
        days: dict[int, list[Line]] = {}
        for first in self._spool.firsts[agent.name]:
            try:
                days.setdefault(intake.day_of(agent, first), []).append(first)
            except InputError:
                for line in self._spool.read(agent.name, [first]):
                    with self._noting():
                        intake.day_of(agent, line)
        return days

    def _new(self, agent: Agent, day: int, firsts: list[Line], logged: list[Entry]) -> list[Entry]:
        """A record is its content and its occurrence number within its source."""
        held = Counter(entry.identity(agent.name) for entry in logged)
        occurrences: Counter[tuple[int, Entry]] = Counter()
        new = []
        for line in self._spool.read(agent.name, firsts):
            identity = line.entry.identity(agent.name)
            occurrences[line.source, identity] += 1
            if occurrences[line.source, identity] <= held[identity]:
                continue
            if day < agent.present:
                with self._noting():
                    intake.refuse_if_slept(agent, day, line)
            else:
                held[identity] += 1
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
