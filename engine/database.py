"""The connection to Neo4j: transactions, and its failures as our errors."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import neo4j
from neo4j import exceptions

from memgraph import cypher
from memgraph.engine.errors import ServerError

T = TypeVar("T")


class Transaction:
    """Runs the queries of `cypher/` by name."""

    def __init__(self, raw: neo4j.ManagedTransaction | neo4j.Transaction) -> None:
        self._raw = raw

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        return list(self._raw.run(cypher.text(query), parameters))

    def run_all(self, queries: str) -> None:
        """Run a file of statements that are separated by semicolons."""
        for statement in cypher.text(queries).split(";\n"):
            self._raw.run(statement).consume()


class Database:
    def __init__(self, uri: str, auth: tuple[str, str] | None, name: str | None) -> None:
        self._uri = uri
        self._name = name
        with self._explained():
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=auth,
                telemetry_disabled=True,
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
        with self._explained(), self._session() as session:
            if commit:
                return session.execute_write(lambda raw: work(Transaction(raw)))
            with session.begin_transaction() as raw:
                result = work(Transaction(raw))
                raw.rollback()
                return result

    def _session(self) -> neo4j.Session:
        return self._driver.session(
            database=self._name,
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
            raise ServerError(
                "the connection broke during a commit, which may or may not have happened."
                " An import or a consolidation is safe to run again"
            ) from error
        except exceptions.ServiceUnavailable as error:
            raise ServerError(f"cannot reach Neo4j at {self._uri}; is it running?") from error
        except exceptions.Neo4jError as error:
            raise ServerError(f"Neo4j at {self._uri} says: {error.message}") from error
        except exceptions.DriverError as error:
            raise ServerError(f"cannot use Neo4j at {self._uri}: {error}") from error
