"""Logs what is said in answering a question, in the transaction of the answer itself.

So no night or rollback can come between what the agent recalls and what it has said.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from memgraph.engine.database import Agent
from memgraph.engine.intake.days import append_live
from memgraph.engine.log import Line, Namer, Record, columns_of

T = TypeVar("T")


class Speech:
    """That of one question. However often its transaction is run, it is logged once."""

    def __init__(self) -> None:
        self._token = secrets.randbits(63)
        self._day: int | None = None
        """The day to which the last attempt has added lines."""
        self._answer: Any = None

    def once(self, work: Callable[[Agent], T], agent: Agent) -> T:
        """Do work that may call `log`, unless an attempt whose reply was lost has done it."""
        if not (self._day and agent.run("log/retry", day=self._day, token=self._token)[0][0]):
            self._day = None
            self._answer = work(agent)
        answer: T = self._answer
        return answer

    def log(self, agent: Agent, records: Sequence[Record]) -> None:
        """Add lines to the present day. They are no first action, so nobody is born by them."""
        if records:
            own = map(_before_birth, records) if agent.is_unborn else records
            lines = Namer(agent, None).named([Line.read(*columns_of(one)) for one in own])
            append_live(agent, {agent.present: lines}, self._token)
            self._day = agent.present


def _before_birth(record: Record) -> Record:
    """It will move to the day of birth with the backstory, which is all that it can be about."""
    assert record.scene
    return replace(record, scene=replace(record.scene, about=None, before_birth=True))
