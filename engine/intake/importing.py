"""Imports records: those that the log lacks, all of them or none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from tempfile import TemporaryFile

from memgraph.engine import log
from memgraph.engine.database import Agent, Database, Transaction
from memgraph.engine.emotion import Character
from memgraph.engine.episodes import episodes_of
from memgraph.engine.intake.creation import ensure_agent
from memgraph.engine.intake.days import agent_of, append, day_of, fix_day_one, refuse_if_slept
from memgraph.engine.intake.spool import Spool
from memgraph.engine.log import Columns, Line, Namer, Naming, Record
from memgraph.engine.parameters import Parameters
from memgraph.engine.results import Addition, Imported, Node
from memgraph.support.batches import batches
from memgraph.support.errors import InputError
from memgraph.support.values import folded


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
                spool.add(agent_of(record), record, number)
        names = sorted(spool.firsts)  # A fixed order of locks prevents deadlocks.
        by_agent = _characters_by_agent(names, characters)

        def log_all(transaction: Transaction) -> "_Import":
            attempt = _Import(spool, naming, skip_bad=skip_bad, wants_sample=dry_run)
            for name in names:
                attempt.add(ensure_agent(transaction, name, parameters, by_agent.get(name)))
            return attempt

        done = database.transact(log_all, commit=not dry_run)
    added = sum(addition.actions for addition in done.additions)
    present = spool.count - added - len(done.problems)
    return Imported(
        added, present, tuple(names), tuple(done.problems), tuple(done.additions), done.sample
    )


def _characters_by_agent(
    names: Sequence[str], characters: Sequence[Character]
) -> dict[str, Character]:
    """Each agent's character: the one that has its name, or else one without a name."""
    by_name = {folded(character.name or ""): character for character in characters}
    if len(by_name) < len(characters):
        raise InputError('two characters have the same "name", or none; name the agent of each')
    if strays := by_name.keys() - {"", *map(folded, names)}:
        raise InputError(f'the character "{by_name[min(strays)].name}" is no agent of this import')
    return {name: one for name in names if (one := by_name.get(folded(name), by_name.get("")))}


class _Import:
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
        for batch in batches(sorted(days), self._spool.days_at_once(agent.name)):
            logged = log.read(agent, batch)
            found = {day: self._new(agent, day, days[day], logged[day]) for day in batch}
            if new := {day: namer.named(lines) for day, lines in found.items() if lines}:
                episodes += append(agent, new, logged)
                episodes -= sum(len(episodes_of(logged[day], agent.parameters)) for day in new)
                actions += sum(map(len, new.values()))
                changed += new
                if self._wants_sample and not self.sample:
                    self.sample = _of_median_size(agent, new[min(new)])
        if changed:
            self.additions.append(Addition(agent.name, changed[0], changed[-1], episodes, actions))

    def _by_day(self, agent: Agent) -> dict[int, list[Record]]:
        """For each day, the first record of each of its dates."""
        fix_day_one(agent, self._spool.firsts[agent.name])
        days: dict[int, list[Record]] = {}
        for first in self._spool.firsts[agent.name]:
            try:
                days.setdefault(day_of(agent, first), []).append(first)
            except InputError:
                for _, origin, _ in self._spool.read(agent.name, [first]):
                    with self._noting():
                        day_of(agent, replace(first, origin=origin))
        return days

    def _new(self, agent: Agent, day: int, firsts: list[Record], logged: list[Line]) -> list[Line]:
        """The lines that the log lacks. If a file has a line three times and the log has it twice,
        one is new."""
        held = Counter(line.identity(agent.name) for line in logged)
        occurrences: Counter[tuple[int, Columns]] = Counter()
        new = []
        for source, origin, line in self._spool.read(agent.name, firsts):
            identity = line.identity(agent.name)
            occurrences[source, identity] += 1
            if occurrences[source, identity] <= held[identity]:
                continue
            if day < agent.present:
                with self._noting():
                    refuse_if_slept(agent, day, origin)
            else:
                held[identity] += 1
                new.append(line)
        return new

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if not self._skip_bad:
                raise
            self.problems.append(str(error))


def _of_median_size(agent: Agent, lines: list[Line]) -> Node:
    roots = sorted(
        (episode.root for episode in episodes_of(lines, agent.parameters)),
        key=lambda root: root.size,
    )
    return roots[len(roots) // 2].as_logged()
