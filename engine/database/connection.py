"""The connection to Neo4j: transactions, and its failures as our errors."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeVar

import neo4j
from neo4j import exceptions

from memgraph import cypher
from memgraph.engine.database.cache import AgentCache
from memgraph.support.errors import ConnectionLostError, InputError, ServerError

T = TypeVar("T")


class Transaction:
    """Runs the queries of `cypher/` by name."""

    def __init__(
        self,
        raw: neo4j.ManagedTransaction | neo4j.Transaction | neo4j.Session,
        cache: AgentCache,
    ) -> None:
        self._raw = raw
        self._cache = cache
        self.kept: dict[str, object] = {}

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        return list(self._raw.run(cypher.text(query), parameters))

    def stream(self, query: str, /, **parameters: Any) -> Iterator[neo4j.Record]:
        """For more rows than should be held at once. Read them all before the next query."""
        return iter(self._raw.run(cypher.text(query), parameters))

    def run_all(self, queries: str) -> None:
        """Run a file of statements that are separated by semicolons."""
        for statement in cypher.text(queries).split(";\n"):
            self._raw.run(statement).consume()

    def borrow(self, key: str) -> object:
        """Take what an earlier transaction kept. No other transaction can have it meanwhile."""
        return self.kept.get(key) or self._cache.take(key)

    def keep(self, key: str, value: object) -> None:
        """Leave something for later transactions, if this one commits."""
        self.kept[key] = value


class ShortcutError(Exception):
    """A shortcut has changed nothing and cannot go on. Its work needs a whole transaction."""


class _Shortcut(Transaction):
    allowed = ""

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        if query != self.allowed:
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
        self._cache = AgentCache()
        with self._explained():
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=auth,
                telemetry_disabled=True,
                # A connection that has been idle may be to a server that has since restarted.
                liveness_check_timeout=2,
                # "Unknown label" is the normal state of a young store.
                notifications_disabled_classifications=["UNRECOGNIZED"],
            )

    def verify(self) -> None:
        with self._explained():
            self._driver.verify_connectivity()

    def close(self) -> None:
        self._driver.close()

    def transact(self, work: Callable[[Transaction], T], *, commit: bool = True) -> T:
        """Do some work wholly or not at all. It is run again after a transient failure."""

        def attempt(raw: neo4j.ManagedTransaction | neo4j.Transaction) -> tuple[T, Transaction]:
            transaction = Transaction(raw, self._cache)
            return work(transaction), transaction

        with self._explained(), self._session() as session:
            if not commit:
                with closing(session.begin_transaction()) as raw:
                    return attempt(raw)[0]
            result, transaction = session.execute_write(attempt)
        self._cache.put_back(transaction.kept)
        return result

    def shortcut(self, query: str, work: Callable[[Transaction], T]) -> T:
        """Do work that should need only one query, which locks for itself, in one round trip.

        It is never run again. Raises `ShortcutError` if it needs more, or Neo4j says to retry.
        """
        with self._explained(), self._session() as session:
            shortcut = _Shortcut(session, self._cache)
            shortcut.allowed = query
            try:
                return work(shortcut)
            finally:
                self._cache.put_back(shortcut.kept)

    def run_text(self, text: str, parameters: dict[str, Any], *, write: bool) -> neo4j.EagerResult:
        """Run a user's own query once."""
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        with self._explained(), self._session(mode) as session:
            try:
                return session.run(text, parameters).to_eager_result()
            except exceptions.ClientError as error:
                if error.code == "Neo.ClientError.Statement.AccessMode":
                    raise InputError("this query changes data, so it needs --write") from None
                raise

    def _session(self, mode: str = neo4j.WRITE_ACCESS) -> neo4j.Session:
        return self._driver.session(
            database=self._name,
            default_access_mode=mode,
            fetch_size=-1,
            bookmark_manager=self._driver.execute_query_bookmark_manager,
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except exceptions.AuthError as error:
            raise ServerError(
                f"Neo4j at {self._uri} refused the login; check NEO4J_USERNAME and NEO4J_PASSWORD"
            ) from error
        except exceptions.IncompleteCommit as error:
            raise ConnectionLostError(
                "the connection broke during a commit, which may or may not have happened."
                " An import or a consolidation is safe to run again"
            ) from error
        except (exceptions.ServiceUnavailable, exceptions.SessionExpired) as error:
            raise ConnectionLostError(
                f"cannot reach Neo4j at {self._uri}; is it running?"
            ) from error
        except exceptions.Neo4jError as error:
            raise ServerError(f"Neo4j at {self._uri} says: {error.message}") from error
        except exceptions.DriverError as error:
            raise ServerError(f"cannot use Neo4j at {self._uri}: {error}") from error
