"""The driver's exceptions: which are worth another try, and our errors for the others."""

import random
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from neo4j import exceptions

from memgraph.support.errors import (
    ConnectionLostError,
    DatabaseOfflineError,
    ServerError,
    UnconfirmedCommitError,
)

T = TypeVar("T")
_SECONDS_OF_RETRIES = 30


def retried(attempt: Callable[[], T]) -> T:
    """Try again after a transient failure, with growing pauses.

    The driver's own retries take a full heap for transient, and cannot be told otherwise. It gets
    just one more try here, in case it was another transaction that had filled the heap.
    """
    pause, deadline, had_no_memory = 1.0, None, False
    while True:
        try:
            return attempt()
        except (exceptions.DriverError, exceptions.Neo4jError) as error:
            deadline = deadline or time.monotonic() + _SECONDS_OF_RETRIES
            is_hopeless = had_no_memory and _is_out_of_memory(error)
            if not error.is_retryable() or is_hopeless or time.monotonic() > deadline:
                raise
            had_no_memory |= _is_out_of_memory(error)
        time.sleep(pause * random.uniform(0.8, 1.2))
        pause *= 2


@contextmanager
def explained(uri: str) -> Iterator[None]:
    try:
        yield
    except exceptions.AuthError as error:
        raise ServerError(
            f"Neo4j at {uri} refused the login; check NEO4J_USERNAME and NEO4J_PASSWORD"
        ) from error
    except exceptions.IncompleteCommit as error:
        raise UnconfirmedCommitError(
            "the connection broke during a commit, which may or may not have happened."
            " An import or a consolidation is safe to run again"
        ) from error
    except (exceptions.ServiceUnavailable, exceptions.SessionExpired) as error:
        raise ConnectionLostError(_why_unreachable(uri, error)) from error
    except exceptions.DatabaseUnavailable as error:
        raise DatabaseOfflineError(
            f"Neo4j at {uri} runs, but its database is not open ({error.message})."
            " The server's logs/debug.log says why"
        ) from error
    except exceptions.Neo4jError as error:
        if _is_out_of_memory(error):
            raise ServerError(
                f"Neo4j at {uri} has too little memory for this. Give it a larger heap: for a store"
                " folder, set MEMGRAPH_HEAP (as in MEMGRAPH_HEAP=4g) and run `memgraph server"
                " stop`; for your own server, raise server.memory.heap.max_size and any limit on"
                " the memory of transactions"
            ) from error
        raise ServerError(f"Neo4j at {uri} says: {error.message}") from error
    except exceptions.DriverError as error:
        raise ServerError(f"cannot use Neo4j at {uri}: {error}") from error
    except BufferError as error:  # The driver tries to roll back through a half-read buffer.
        if _follows_ctrl_c(error):
            raise KeyboardInterrupt from None
        raise


def _follows_ctrl_c(error: BaseException | None) -> bool:
    if error is None:
        return False
    return isinstance(error, KeyboardInterrupt) or _follows_ctrl_c(error.__context__)


def _why_unreachable(uri: str, error: BaseException) -> str:
    for cause in _causes(error):
        if isinstance(cause, ssl.SSLCertVerificationError):
            return (
                f"the TLS certificate of Neo4j at {uri} was rejected: {cause.verify_message}."
                " Use the host name that it was issued for, and name its authority's file in"
                " SSL_CERT_FILE. With +ssc in place of +s in the URI, it is not checked"
            )
        if isinstance(cause, ssl.SSLError):
            return (
                f"Neo4j at {uri} did not complete a TLS handshake ({cause.reason})."
                " If it has no TLS, leave +s or +ssc out of the URI"
            )
    return f"cannot reach Neo4j at {uri}; is it running?"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    """The driver nests them, and groups those of a host's several addresses."""
    if error:
        yield error
        members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
        for cause in (*members, error.__cause__):
            yield from _causes(cause)


def _is_out_of_memory(error: Exception) -> bool:
    """The heap itself, the pool of all transactions, or the limit on one."""
    code = error.code if isinstance(error, exceptions.Neo4jError) else ""
    return "OutOfMemory" in code or code.endswith("TransactionMemoryLimit")
