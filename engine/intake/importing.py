"""Imports records: those that the log lacks, all of them or none."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby, islice
from operator import attrgetter
from tempfile import TemporaryFile

from memgraph.engine import log
from memgraph.engine.database import Agent, Database, Transaction
from memgraph.engine.emotion import Character
from memgraph.engine.episodes import episodes_of
from memgraph.engine.intake.backfill import earlier_start, move_day_one
from memgraph.engine.intake.birth import ready_for
from memgraph.engine.intake.creation import ensure_agent
from memgraph.engine.intake.days import agent_of, append, day_of, fix_day_one, refuse_if_slept
from memgraph.engine.intake.excluding import Exclusions
from memgraph.engine.intake.matching import Matching
from memgraph.engine.intake.notices import Notices
from memgraph.engine.intake.placing import Placings
from memgraph.engine.intake.pruned_days import match_pruned
from memgraph.engine.intake.spool import Row, Spool
from memgraph.engine.log import Line, Namer, Naming, Record
from memgraph.engine.parameters import Parameters
from memgraph.engine.results import Addition, Imported, Node
from memgraph.support.batches import batches
from memgraph.support.errors import InputError, located
from memgraph.support.values import folded

_SAMPLE_TEXTS = 5
_NO_SECRET = (
    'this is secret, but "{agent}" has slept day {day} with it as no secret, and can tell it. To'
    " change that, import the whole log into another store, or after `memgraph delete`"
)


def import_records(
    database: Database,
    sources: Sequence[Iterable[Record]],
    parameters: Parameters | None,
    *,
    characters: Sequence[Character],
    naming: Naming | None,
    dry_run: bool,
    skip_bad: bool,
    with_erased: bool,
    uncount: Callable[[Agent], None],
) -> Imported:
    """All sources are read and checked before any agent is locked.

    `uncount` takes the present day out of an agent's memory, so that its lines can change.
    """
    with TemporaryFile() as scratch:
        spool = Spool(scratch)
        placings = Placings(database, skip_bad=skip_bad)
        for number, source in enumerate(sources):
            for record in placings.placed(source, number):
                spool.add(agent_of(record), record, number)
        names = sorted(spool.firsts)  # A fixed order of locks prevents deadlocks.
        by_agent = _characters_by_agent(names, characters)

        def log_all(transaction: Transaction) -> "_Import":
            attempt = _Import(
                spool,
                naming,
                uncount,
                skip_bad=skip_bad,
                with_erased=with_erased,
                wants_sample=dry_run,
            )
            for name in names:
                agent = ensure_agent(transaction, name, parameters, by_agent.get(name))
                placings.note(agent)
                attempt.add(agent)
            return attempt

        done = database.transact(log_all, commit=not dry_run)
    done.notices.tell()
    added = sum(addition.actions for addition in done.additions)
    present = spool.count - added - len(done.problems) - done.erased
    problems = (*placings.problems, *done.problems)
    return Imported(
        added=added,
        already_present=present,
        agents=tuple(names),
        problems=problems,
        additions=tuple(done.additions),
        erased=done.erased,
        sample=done.sample,
        sample_texts=tuple(done.sample_texts),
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
        self,
        spool: Spool,
        naming: Naming | None,
        uncount: Callable[[Agent], None],
        *,
        skip_bad: bool,
        with_erased: bool,
        wants_sample: bool,
    ) -> None:
        self._spool, self._naming, self._uncount = spool, naming, uncount
        self._skip_bad, self._with_erased, self._wants_sample = skip_bad, with_erased, wants_sample
        self.erased = 0
        self.problems: list[str] = []
        self.additions: list[Addition] = []
        self.sample: Node | None = None
        self.sample_texts: list[str] = []
        self.notices = Notices()

    def add(self, agent: Agent) -> None:
        agent = self._with_day_one(agent)
        exclusions = Exclusions(agent, self.notices, with_erased=self._with_erased)
        days = {
            day: firsts
            for day, firsts in self._by_day(agent).items()
            # What is left out must not move the birth.
            if (day >= agent.born and not agent.is_unborn)
            or exclusions.leaves_any(day, self._spool.read(agent.name, firsts))
        }
        agent = ready_for(agent, days)
        namer = Namer(agent, self._naming)
        changed, episodes, actions = list[int](), 0, 0
        for batch in batches(sorted(days), self._spool.days_at_once(agent.name)):
            logged = log.read(agent, batch + self._beside(agent, batch))
            after, pruned = dict(logged), log.pruned_hashes(agent, batch)
            found = {}
            for day in batch:
                rows = self._spool.read(agent.name, days[day])
                if day in pruned:
                    self._pass_over(agent, day, rows, pruned[day], exclusions)
                else:
                    found[day] = self._merge(agent, day, rows, after, namer, exclusions)
            if differing := {day: after[day] for day in batch if after[day] != logged[day]}:
                origins = {day: days[day][0].origin for day in differing}
                episodes += self._write(agent, logged, differing, origins)
            if new := {day: lines for day, lines in found.items() if lines}:
                actions += sum(map(len, new.values()))
                changed += new
                if self._wants_sample:
                    self._take_samples(agent, new)
        self.erased += len(exclusions.erased)
        if changed:
            self.additions.append(Addition(agent.name, changed[0], changed[-1], episodes, actions))

    def _take_samples(self, agent: Agent, new: Mapping[int, list[Line]]) -> None:
        for lines in new.values():
            self.sample = self.sample or _of_median_size(agent, lines)
            texts = (text.words for line in lines for text in line.texts)
            self.sample_texts += islice(texts, _SAMPLE_TEXTS - len(self.sample_texts))

    def _with_day_one(self, agent: Agent) -> Agent:
        firsts = self._spool.firsts[agent.name]
        fix_day_one(agent, firsts)
        older = (
            one.date
            for one in firsts
            if one.date and agent.start and one.date < agent.start and one.day in (None, 1)
        )
        if start := earlier_start(agent, older):
            self.notices.day_one_moved(agent, start)
            agent = move_day_one(agent, start)
        return agent

    def _by_day(self, agent: Agent) -> dict[int, list[Record]]:
        """For each day, the first record of each of its dates."""
        days: dict[int, list[Record]] = {}
        for first in self._spool.firsts[agent.name]:
            try:
                days.setdefault(day_of(agent, first), []).append(first)
            except InputError:
                for row in self._spool.read(agent.name, [first]):
                    with self._placing():
                        day_of(agent, replace(first, origin=row.origin))
        return days

    def _beside(self, agent: Agent, days: list[int]) -> list[int]:
        """With offsets, the log can hold an action on the day before or after."""
        if not self._spool.has_offsets:
            return []
        around = {day + step for day in days for step in (-1, 1)} - set(days)
        return [day for day in around if 1 <= day <= agent.last_day]

    def _merge(
        self,
        agent: Agent,
        day: int,
        rows: Iterable[Row],
        days: dict[int, list[Line]],
        namer: Namer,
        exclusions: Exclusions,
    ) -> list[Line]:
        """Change the day's lines in `days` by what each source has for it. Gives the new ones."""
        added = []
        for _, group in groupby(rows, key=attrgetter("source")):
            given = list(group)
            matching = Matching(given, days[day])
            matching.look_at_other_days({step: days.get(day + step, ()) for step in (-1, 1)})
            lacking = matching.new
            matching.new = exclusions.remaining(day, lacking, matching.pair_edited)
            if day < agent.present:
                self._refuse(agent, day, matching)
                continue
            if len(lacking) == len(matching.new):
                self.notices.check_overlap(agent, given, matching)
            fuller = namer.named([row.line for row in matching.completed.values()])
            new = namer.named([row.line for row in matching.new])
            days[day] = matching.merged(fuller, new)
            added += new
        return added

    def _pass_over(
        self, agent: Agent, day: int, rows: Iterable[Row], hashes: list[int], exclusions: Exclusions
    ) -> None:
        """A pruned day has no lines to compare with, only their hashes."""
        for _, group in groupby(rows, key=attrgetter("source")):
            found = match_pruned(list(group), hashes)
            for row in found.unsure:
                self.notices.not_compared(agent, row)
            for row in found.differing:
                self.notices.came_too_late(agent, row)
            for row in exclusions.remaining(day, found.new, is_logged=lambda row: True):
                with self._placing():
                    refuse_if_slept(agent, day, row.origin)

    def _refuse(self, agent: Agent, day: int, matching: Matching) -> None:
        """More about a logged action is no reason to stop, or the file could never grow again."""
        adding = matching.adding_to_logged()
        for row in matching.completed.values():
            if row.number in matching.newly_secret:
                self._note(located(row.origin, _NO_SECRET.format(agent=agent.name, day=day)))
            else:
                self.notices.came_too_late(agent, row)
        for row in matching.new:
            if row.number in adding:
                self.notices.came_too_late(agent, row)
            else:
                with self._placing():
                    refuse_if_slept(agent, day, row.origin)

    def _write(
        self,
        agent: Agent,
        logged: Mapping[int, list[Line]],
        after: Mapping[int, list[Line]],
        origins: Mapping[int, str],
    ) -> int:
        """Append to these days, or write them anew if a line has changed. Counts new episodes."""
        kept = {day: logged[day] for day in after}
        if anew := [day for day in after if after[day][: len(kept[day])] != kept[day]]:
            if agent.present in anew:
                self._uncount(agent)
            log.remove(agent, anew)
            kept |= {day: [] for day in anew}
        episodes = append(
            agent, {day: after[day][len(kept[day]) :] for day in after}, kept, origins
        )
        return episodes - sum(len(episodes_of(logged[day], agent.parameters)) for day in after)

    @contextmanager
    def _placing(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._note(error)

    def _note(self, error: InputError) -> None:
        if not self._skip_bad:
            raise error
        self.problems.append(str(error))


def _of_median_size(agent: Agent, lines: list[Line]) -> Node | None:
    roots = sorted(
        (episode.root for episode in episodes_of(lines, agent.parameters)),
        key=lambda root: root.size,
    )
    return roots[len(roots) // 2].as_logged() if roots else None
