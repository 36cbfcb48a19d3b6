"""Replaces agents at one stroke, however large they are.

A *replacement* is a hidden agent that is built in many transactions. One more transaction moves the
old agent's keys aside, and gives them to the replacement. That touches only the nodes that have a
key. The old agent is *discarded* by this, and is then deleted bit by bit.
"""

import logging
import secrets
from functools import partial
from typing import Self

import neo4j

from memgraph.engine import ConsolidationError, InputError, MemgraphError, Memory, Store
from memgraph.engine.access import other_agent, transact
from memgraph.engine.database import WHOLE, Transaction, batches_of_nodes
from memgraph.engine.paths import agent_key
from memgraph.support.errors import ConnectionLostError
from memgraph.support.hints import without_hints
from memgraph.support.progress import Progress, silent

_log = logging.getLogger(__name__)


class Replacements:
    """Those of one command. At its end, all that it has built in vain or discarded is deleted."""

    def __init__(self, store: Store | Memory) -> None:
        self.store = store
        self._token = 1 + secrets.randbits(62)
        self._is_finished: dict[str, bool] = {}
        """For each that has been begun."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, ConnectionLostError):
            return
        try:
            transact(self.store, self._discard_own)
            for (key,) in transact(self.store, lambda own: own.run("transfer/discarded")):
                _delete_discarded(self.store, key)
        except MemgraphError as failure:
            _log.warning("Some old nodes are left for the next deletion to clear: %s", failure)

    def begin(self, transaction: Transaction, name: str) -> str:
        """Create a replacement's bare node, in place of any earlier one. Gives its hidden name."""
        hidden = hidden_name(name)
        # A command that has been overtaken must not discard the other's work.
        if first := next(filter(self._is_finished.get, self._is_finished), None):
            self.lock(transaction, first)
        if discard_replacement(transaction, name):
            raise InputError(f'this needs the name "{hidden}" for a while, and an agent has it')
        self._is_finished[name] = False
        transaction.run("transfer/begin_replacement", agent=agent_key(hidden), token=self._token)
        return hidden

    def find(self, transaction: Transaction, name: str) -> str | None:
        """Lock our replacement's node and give its id, unless another command has discarded it."""
        rows = transaction.run("transfer/replacement", agent=agent_key(hidden_name(name)))
        return next((node for node, token in rows if token == self._token), None)

    def lock(self, transaction: Transaction, name: str) -> str:
        if (node := self.find(transaction, name)) is None:
            raise _given_way(name)
        return node

    def memory(self, name: str) -> Memory:
        """Our replacement. Work that meets another command's under its name is rolled back."""
        hidden = hidden_name(name)

        def check(transaction: Transaction) -> None:
            own = {"agent": agent_key(hidden), "token": self._token}
            if not transaction.run("transfer/is_own_replacement", **own)[0]["found"]:
                raise _given_way(name)

        return other_agent(self.store, hidden, check)

    def sleep(self, name: str, day: int, progress: Progress = silent) -> None:
        """If it is discarded in mid-night, that is left for the next step on it to report."""
        try:
            with without_hints():
                self.memory(name).consolidate(day, progress=progress)
        except ConsolidationError:
            if transact(self.store, partial(self.find, name=name)):
                raise

    def finish(self, name: str) -> None:
        """Make `put_in_place` small. After this, the replacement cannot sleep or be analysed."""

        def stage(transaction: Transaction) -> int:
            if self.find(transaction, name) is None:
                return 0
            keys = {"agent": agent_key(hidden_name(name)), "to": agent_key(name)}
            return int(transaction.run("transfer/stage_audits", **keys)[0]["staged"])

        while transact(self.store, stage):
            pass
        self._is_finished[name] = True

    def put_in_place(self, transaction: Transaction, name: str, branch: int | None = None) -> None:
        """There must be no agent of this name any more. The nights that were asked of the old one
        are cancelled, unless its `branch` goes on."""
        assert self._is_finished[name], "without `finish`, a long life would fill the heap"
        self.lock(transaction, name)
        hidden, key = hidden_name(name), agent_key(name)
        _move(transaction, agent_key(hidden), key)
        transaction.run("transfer/reveal", agent=key, name=name, hidden_name=hidden, branch=branch)

    def _discard_own(self, transaction: Transaction) -> None:
        for name in sorted(self._is_finished):
            if self.find(transaction, name):
                discard(transaction, hidden_name(name))


def hidden_name(name: str) -> str:
    return f"{name} (being replaced)"


def _given_way(name: str) -> InputError:
    return InputError(f'another command is replacing "{name}", so this one has given way')


def discard(transaction: Transaction, name: str) -> None:
    """The agent must be locked. Call this within `Replacements`, which deletes it."""
    key = agent_key(name)
    transaction.run("transfer/discard", agent=key)
    _move(transaction, key, agent_key(f"discarded {secrets.token_hex(8)}"))


def discard_replacement(transaction: Transaction, name: str) -> bool:
    """Whoever is building it. Says if an ordinary agent has its name, which then stays."""
    for _, token in transaction.run("transfer/replacement", agent=agent_key(hidden_name(name))):
        if token is None:
            return True
        discard(transaction, hidden_name(name))
    return False


def _move(transaction: Transaction, key: str, to: str) -> None:
    for ids in batches_of_nodes(transaction, key):
        transaction.run("transfer/rename", agent=key, ids=ids, to=to)


def _delete_discarded(store: Store | Memory, key: str) -> None:
    """The trees go first, and the agent's own node last, so that a later run can go on."""

    def run(query: str, **parameters: object) -> list[neo4j.Record]:
        return transact(store, lambda transaction: transaction.run(query, agent=key, **parameters))

    def listed(transaction: Transaction) -> list[list[str]]:
        transaction.run("transfer/replacement", agent=key)  # Locks out another who deletes it.
        return batches_of_nodes(transaction, key)

    def remove_some_recollections(transaction: Transaction) -> bool:
        transaction.run("transfer/replacement", agent=key)
        rows = transaction.run("analysis/remove_recollections", agent=key, most=5000, token="")
        return any(row["removed"] for row in rows)

    while transact(store, remove_some_recollections):
        pass
    for ids in reversed(transact(store, listed)):
        run("transfer/delete", ids=ids, parts=list(WHOLE))
    while run("transfer/delete_audits")[0]["deleted"]:
        pass
    run("transfer/delete_agent")
