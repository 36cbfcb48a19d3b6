"""Turns the driver's exceptions into our errors, each with its cause and a remedy."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from neo4j import exceptions

from memgraph.support.errors import (
    ConnectionLostError,
    DatabaseOfflineError,
    ServerError,
    UnconfirmedCommitError,
)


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
        raise ServerError(f"Neo4j at {uri} says: {error.message}{_remedy(error)}") from error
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


def _remedy(error: exceptions.Neo4jError) -> str:
    if "OutOfMemory" in error.code:
        return " (give it a larger heap; for a store folder, set MEMGRAPH_HEAP and stop its server)"
    return ""
