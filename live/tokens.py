"""The token that the HTTP service asks for.

It is kept on the store's own node, which is no part of an agent, and so of no export or checkpoint.
Only who has Neo4j's password can read it.
"""

import os
import secrets
from time import monotonic

from memgraph.engine import InputError, Store
from memgraph.engine.access import transact

MIN_TOKEN_LENGTH = 16
_TRUSTED_SECONDS = 1


def service_token(store: Store, *, renew: bool = False) -> str:
    """The token that `serve` asks for: `MEMGRAPH_TOKEN`, or else the store's own.

    The store's is made on first use. `renew` replaces it, also for a service that is running.
    """
    if override := _override():
        if renew:
            raise InputError("MEMGRAPH_TOKEN overrides the store's token; change it, or unset it")
        return override
    if not renew and (stored := _read(store)):
        return stored
    new = {"token": secrets.token_hex(16), "renew": renew}
    rows = transact(store, lambda own: own.run("setup/set_service_token", **new), set_up=True)
    return str(rows[0]["token"])


class FixedToken:
    """A token that the service was started with."""

    source = "the one that this service was started with, as in MEMGRAPH_TOKEN"

    def __init__(self, token: str) -> None:
        self._token = _checked(token)

    def is_known(self, given: str) -> bool:
        return _equal(given, self._token)

    look_up = is_known


class StoredToken:
    """The store's token, which can be renewed while the service runs."""

    source = "what `memgraph token` prints, with the service's --store or --uri"

    def __init__(self, store: Store) -> None:
        self._store = store
        self._token: str | None = service_token(store)
        self._read_at = monotonic()

    def is_known(self, given: str) -> bool:
        """Whether it was the token a moment ago. This asks no database."""
        return monotonic() - self._read_at < _TRUSTED_SECONDS and _equal(given, self._token)

    def look_up(self, given: str) -> bool:
        self._token, self._read_at = _read(self._store), monotonic()
        return _equal(given, self._token)


Token = FixedToken | StoredToken


def token_for(store: Store, given: str | None) -> Token:
    fixed = _override() if given is None else given
    return StoredToken(store) if fixed is None else FixedToken(fixed)


def _override() -> str | None:
    token = os.environ.get("MEMGRAPH_TOKEN")
    return _checked(token) if token else None


def _checked(token: str) -> str:
    if len(token) < MIN_TOKEN_LENGTH or not all("!" <= character <= "~" for character in token):
        raise InputError(
            f"a token needs at least {MIN_TOKEN_LENGTH} ASCII characters, and no spaces;"
            " `openssl rand -hex 16` makes one"
        )
    return token


def _read(store: Store) -> str | None:
    rows = transact(store, lambda transaction: transaction.run("setup/service_token"))
    return str(rows[0]["token"]) if rows else None


def _equal(given: str, token: str | None) -> bool:
    return token is not None and secrets.compare_digest(given.encode(), token.encode())
