"""A Neo4j database with any number of agents."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from typing import Self

from memgraph.engine import intake, night
from memgraph.engine.database import Database, is_agent, names_of_agents
from memgraph.engine.day import bring_up_to_date, uncount
from memgraph.engine.emotion import Character
from memgraph.engine.log import Alike, Day, Features, Matcher, Naming, Record, day_number
from memgraph.engine.memory import Memory
from memgraph.engine.migrations import is_set_up, set_up
from memgraph.engine.parameters import Parameters
from memgraph.engine.results import Imported, Night, Status
from memgraph.support.errors import ConnectionLostError, InputError, MemgraphError
from memgraph.support.progress import Progress, silent
from memgraph.support.values import checked_name, composed

_NAMES_LISTED = 20
_log = logging.getLogger(__name__)


class Store:
    """The agents in one Neo4j database. For a local one, see `memgraph.server.open_store`.

    Close it when you are done, or use it in a `with` statement.
    """

    def __init__(
        self,
        uri: str,
        username: str = "neo4j",
        password: str | None = None,
        *,
        database: str | None = None,
    ) -> None:
        self._open(Database(uri, None if password is None else (username, password), database))

    def _open(self, database: Database) -> None:
        self._database = database
        try:
            self._database.verify()
            self._is_set_up = is_set_up(self._database)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The server keeps running."""
        self._database.close()

    def agents(self) -> list[str]:
        """The agents' names, sorted."""
        return self._database.transact(names_of_agents)

    def memories(self) -> list[Memory]:
        """Every agent, sorted by name."""
        return [Memory(self._database, name) for name in self.agents()]

    def memory(self, name: str | None = None) -> Memory:
        """An agent that exists. Without a name, the store's only one."""
        if name and (memory := self._find(name)):
            return memory
        if not (names := self.agents()):
            raise InputError("this store has no agents yet; import a log first")
        if name is None and len(names) == 1:
            return Memory(self._database, names[0])
        problem = "choose an agent" if name is None else f'there is no agent "{name}"'
        more = ", ..." if len(names) > _NAMES_LISTED else ""
        raise InputError(f"{problem}; this store has {', '.join(names[:_NAMES_LISTED])}{more}")

    def create(self, name: str, parameters: Parameters | None = None) -> Memory:
        """A new agent, or the one of that name if its parameters do not differ from these."""
        name = checked_name(name, "the agent's name")
        self._set_up()
        self._database.transact(
            lambda transaction: intake.ensure_agent(transaction, name, parameters)
        )
        return Memory(self._database, name)

    def import_records(
        self,
        *sources: Iterable[Record],
        parameters: Parameters | None = None,
        characters: Sequence[Character] = (),
        naming: Naming | None = None,
        dry_run: bool = False,
        skip_bad: bool = False,
        with_erased: bool = False,
    ) -> Imported:
        """Log the records that are new, all or none, and create the agents that they name.

        A source is one file's records. Equal records within a source are true repeats, while
        those of different sources or imports are the same action. `skip_bad` leaves out the
        records that have no place in their agent's life, and lists them in the result.
        `characters` are for new agents, and `naming` for new wordings. What has been erased from
        an agent is left out, unless `with_erased`.
        """
        if not dry_run:
            self._set_up()
        imported = intake.import_records(
            self._database,
            sources,
            parameters,
            characters=characters,
            naming=naming,
            dry_run=dry_run,
            skip_bad=skip_bad,
            with_erased=with_erased,
            uncount=uncount,
        )
        for name in () if dry_run else imported.agents:
            Memory(self._database, name)._with_lock(bring_up_to_date)
        return imported

    def record(
        self, records: Iterable[Record], *, batch: str | None = None, naming: Naming | None = None
    ) -> bool:
        """Log what some live agents have just done, in one commit. The agents must exist.

        As with `Memory.record`, a repeat is a true repeat, unless it has the same `batch` id.
        Then nothing is logged, and the answer is False.
        """
        batch = None if batch is None else checked_name(batch, "the batch's id")
        return intake.Write(list(records), batch, naming).send(self._database)

    def describe(
        self,
        features: Features | None = None,
        *,
        alike: Alike | None = None,
        near: Matcher | None = None,
        names: Sequence[str] = (),
        clear: bool = False,
    ) -> None:
        """`Memory.describe` for every agent that there is now, all or none."""
        given = ({} if features is None else features, {} if alike is None else alike)
        intake.describe(self._database, self.agents(), *given, near=near, names=names, clear=clear)

    def consolidate(
        self, day: Day, *, jobs: int = 1, dry_run: bool = False, progress: Progress = silent
    ) -> list[Night]:
        """`Memory.consolidate` for every agent, `jobs` of them at a time.

        One agent's failure does not stop the others: `ConsolidationError` tells of it at the end.
        """
        nights, failures = list[Night](), dict[str, Exception]()
        for last, names in self._agents_by_day(day).items():
            try:
                nights += night.consolidate(
                    self._database, names, last, jobs=jobs, dry_run=dry_run, progress=progress
                )
            except night.ConsolidationError as error:
                nights, failures = nights + error.nights, failures | error.failures
        nights.sort(key=lambda slept: slept.agent)
        if failures:
            raise night.ConsolidationError(nights, failures)
        return nights

    def status(self) -> list[Status]:
        """`Memory.status` for every agent. One that cannot be read is left out, with a warning."""
        rows = []
        for memory in self.memories():
            try:
                rows.append(memory.status())
            except ConnectionLostError:
                raise
            except MemgraphError as error:
                _log.warning("%s is left out: %s", memory.name, error)
        return rows

    def _find(self, name: str) -> Memory | None:
        name = composed(name)
        is_found = self._database.transact(partial(is_agent, name=name))
        return Memory(self._database, name) if is_found else None

    def _agents_by_day(self, day: Day) -> dict[int, list[str]]:
        """One date is another day for each agent, and none for one whose life begins later."""
        if not isinstance(day, date | str):
            return {day: self.agents()}
        names = defaultdict(list)
        for memory in self.memories():
            if (number := memory._with_lock(lambda agent: day_number(agent, day))) >= 1:
                names[number].append(memory.name)
        return names

    def _set_up(self) -> None:
        if not self._is_set_up:
            set_up(self._database)
            self._is_set_up = True
