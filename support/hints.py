"""Hints are warnings for a person who may have mistyped. An experiment's calls need none."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_WANTED = ContextVar("hints_wanted", default=True)


def wants_hints() -> bool:
    return _WANTED.get()


@contextmanager
def without_hints() -> Iterator[None]:
    """For this thread only."""
    token = _WANTED.set(False)
    try:
        yield
    finally:
        _WANTED.reset(token)
