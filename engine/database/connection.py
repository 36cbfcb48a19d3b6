"""The connection to Neo4j: sessions and transactions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from typing import Any, Self, TypeVar

import neo4j
from neo4j import exceptions

from memgraph import cypher
from memgraph.engine.database.cache import Cache, Caches
from memgraph.engine.database.disk import Disk, bytes_needed
from memgraph.engine.database.failures import explained, retried
from memgraph.support.errors import InputError

T = TypeVar("T")
_REFUSAL = ContextVar("refusal", default="")


@contextmanager
def no_other_transaction(reason: str) -> Iterator[None]:
    """For a user's code within a transaction. If it began another, that could wait for this one's
    locks for ever, and Neo4j would see no deadlock."""
    token = _REFUSAL.set(reason)
    try:
        yield
    finally:
        _REFUSAL.reset(token)


class _Unprinted(dict[str, Any]):
    """The driver formats every query's parameters for its debug log, even if that is off."""

    def __repr__(self) -> str:
        return f"<{len(self)} parameters>"


class Transaction:
    """Runs the queries of `cypher/` by name."""

    def __init__(
        self,
        raw: neo4j.Transaction | neo4j.Session,
        caches: Caches,
        disk: Disk | None = None,
    ) -> None:
        self._raw = raw
        self._caches = caches
        self._disk = disk
        self._bytes_needed = 0
        self.borrowed: dict[str, Cache] = {}

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        text, names = cypher.as_sent(cypher.text(query))
        values = _Unprinted({name: parameters[name] for name in names})
        result = self._raw.run(text, p=values)
        rows = list(result)
        if self._disk and not self._disk.is_ample() and (changes := _changes(query, result)):
            self._bytes_needed += bytes_needed(values, changes)
            if self._disk.is_low(self._bytes_needed):
                raise self._disk.refusal(self._bytes_needed)
        values.clear()  # The driver holds on to all parameters until the transaction ends.
        return rows

    def run_all(self, queries: str) -> None:
        """Run a file of statements that are separated by semicolons."""
        if self._disk and self._disk.is_low():
            raise self._disk.refusal()
        for statement in cypher.text(queries).split(";\n"):
            self._raw.run(statement).consume()

    def cache_of(self, key: str, stamp: str) -> Cache:
        """An agent's, emptied if it has another stamp. No other transaction has it meanwhile, and
        a later one gets it only if this one commits."""
        cache = self.borrowed[key] = (
            self.borrowed.get(key) or self._caches.take(key) or Cache(stamp)
        )
        if cache.stamp != stamp:
            cache.stamp = stamp
            cache.clear()
        return cache


def _changes(query: str, result: neo4j.Result) -> int:
    """How many nodes, links, labels and properties a query has written or deleted."""
    if not cypher.can_write(query):
        return 0
    done = result.consume().counters
    created = done.nodes_created + done.relationships_created + done.labels_added
    deleted = done.nodes_deleted + done.relationships_deleted + done.labels_removed
    return created + deleted + done.properties_set or int(done.contains_updates)


class ShortcutError(Exception):
    """`Database.shortcut` has changed nothing. Do the work with `Database.transact` instead."""


class _Shortcut(Transaction):
    allowed = ""
    tight_disk: Disk | None = None
    """It is asked beforehand, since only a whole transaction can be rolled back."""

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        if query != self.allowed:
            raise ShortcutError
        if self.tight_disk and self.tight_disk.is_low(bytes_needed(parameters)):
            raise ShortcutError
        try:
            return super().run(query, **parameters)
        except exceptions.Neo4jError as error:
            if error.is_retryable():
                raise ShortcutError from error
            raise


class Database:
    def __init__(self, uri: str, auth: tuple[str, str] | None, name: str | None) -> None:
        self._uri = uri
        self._name = name
        self._caches = Caches()
        self.disk: Disk | None = None
        """The server's disk, if it is on this machine."""
        self._last_check: Callable[[Transaction], None] = lambda transaction: None
        with explained(self._uri):
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=auth,
                telemetry_disabled=True,
                # A connection that has been idle may be to a server that has since restarted.
                liveness_check_timeout=2,
                # "Unknown label" is the normal state of a young store.
                notifications_disabled_classifications=["UNRECOGNIZED"],
            )
        # In a cluster, bookmarks let a transaction see the ones before it. One server needs none,
        # and with them each transaction would wait while any agent's night is being committed.
        is_routed = isinstance(self._driver, neo4j.Neo4jDriver)
        self._bookmarks = self._driver.execute_query_bookmark_manager if is_routed else None

    def verify(self) -> None:
        """Fail at once if the server or its database is down. `transact` would retry for 30 s."""
        with explained(self._uri):
            self._driver.verify_connectivity()
            with self._session(neo4j.READ_ACCESS) as session:
                session.run(cypher.text("setup/ping")).consume()

    def close(self) -> None:
        self._driver.close()

    def checked_by(self, check: Callable[[Transaction], None]) -> Self:
        """The same connection, but `transact` ends all work with a check that may raise.

        The check also runs if the work is refused, and may know the reason better. A `shortcut` is
        not checked.
        """
        checked = copy(self)
        checked._last_check = check
        return checked

    def transact(self, work: Callable[[Transaction], T], *, commit: bool = True) -> T:
        """Do some work wholly or not at all. It is run again after a transient failure."""

        def attempt() -> tuple[T, Transaction]:
            with self._session() as session:  # Its end rolls back what is not committed.
                raw = session.begin_transaction()
                transaction = Transaction(raw, self._caches, self.disk)
                try:
                    result = work(transaction)
                except InputError:
                    self._last_check(transaction)
                    raise
                self._last_check(transaction)
                if commit:
                    raw.commit()
                return result, transaction

        with explained(self._uri):
            if not commit:
                return attempt()[0]
            result, transaction = retried(attempt)
        self._caches.put_back(transaction.borrowed)
        return result

    def shortcut(self, query: str, work: Callable[[Transaction], T]) -> T:
        """Do work in one round trip, by running `query` as a transaction of its own.

        The query must lock its agents itself, as `log/record` does. It is not retried. Raises
        `ShortcutError` if the work asks for any other query, or if Neo4j says to retry.
        """
        with explained(self._uri), self._session() as session:
            shortcut = _Shortcut(session, self._caches)
            shortcut.allowed = query
            shortcut.tight_disk = self.disk if self.disk and not self.disk.is_ample() else None
            return work(shortcut)

    def run_text(self, text: str, parameters: dict[str, Any], *, write: bool) -> neo4j.EagerResult:
        """Run a user's own query once."""
        if write and self.disk and self.disk.is_low():
            raise self.disk.refusal()
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        with explained(self._uri), self._session(mode) as session:
            try:
                return session.run(text, parameters).to_eager_result()
            except exceptions.ClientError as error:
                if error.code == "Neo.ClientError.Statement.AccessMode":
                    raise InputError("this query changes data, so it needs --write") from None
                raise

    def _session(self, mode: str = neo4j.WRITE_ACCESS) -> neo4j.Session:
        if reason := _REFUSAL.get():
            raise InputError(reason)
        return self._driver.session(
            database=self._name,
            default_access_mode=mode,
            fetch_size=-1,
            bookmark_manager=self._bookmarks,
        )
