"""Agents that exist for one run of an experiment or a test."""

import os
import re
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from memgraph.engine import InputError, MemgraphError, Memory, Parameters, Store
from memgraph.support.chance import draw
from memgraph.transfer.exports import delete


@contextmanager
def temporary_agent(store: Store, kind: str, parameters: Parameters) -> Iterator[Memory]:
    """An agent that is deleted afterwards. So are those of its kind that a killed run has left."""
    for name in store.agents():
        ours = re.fullmatch(rf"{_prefix(kind)}-(\d{{1,9}})-[0-9a-f]{{8}}", name)
        if ours and not psutil.pid_exists(int(ours[1])):
            _remove(store, name)
    name = temporary_name(kind)
    try:
        yield store.create(name, parameters)
    finally:
        _remove(store, name)


def temporary_name(kind: str, pid: int | None = None) -> str:
    """It holds the computer and the process, so that a later run can tell if that has ended."""
    return f"{_prefix(kind)}-{pid or os.getpid()}-{secrets.token_hex(4)}"


def check_undisturbed(present: int, expected: int) -> None:
    """A temporary agent's answers are worthless if it is not on the day that its run expects."""
    if present != expected:
        raise MemgraphError(
            "something else has slept a subject's nights; do not consolidate all agents of a"
            " store while an experiment or a test runs on it"
        )


def _prefix(kind: str) -> str:
    return f"{kind}-{draw(socket.gethostname()):08x}"


def _remove(store: Store, name: str) -> None:
    with suppress(InputError):  # It was never created, or another run has removed it.
        delete(store.memory(name))
