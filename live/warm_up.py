"""Lets a temporary agent live for a moment, so that a game's first requests are quick.

A server that has just started takes some 15 s to plan our queries and compile its own code.
"""

import logging

from memgraph import stories
from memgraph.engine import MemgraphError, Memory, Record, Store
from memgraph.engine.parameters import preset
from memgraph.support.hints import without_hints
from memgraph.transfer.temporary import temporary_agent

_DAYS, _EPISODES_A_DAY = 3, 10
_log = logging.getLogger(__name__)


def warm_up(store: Store) -> None:
    """It leaves nothing behind. If it fails, as on a full disk, the service still starts."""
    try:
        with temporary_agent(store, "warm-up", preset("human")) as memory, without_hints():
            for day in range(1, _DAYS + 1):
                _live(store, memory, day)
                memory.consolidate(day)
            _talk(memory, _DAYS + 1)
    except MemgraphError as error:
        _log.warning("Could not warm up: %s", error)


def _live(store: Store, memory: Memory, day: int) -> None:
    for number in range(_EPISODES_A_DAY):
        trace, slots = ["go_shopping", "buy"], {"item": f"item {day * number}"}
        record = Record.of(trace, day=day, agent=memory.name, slots=slots, episode=number)
        store.record([record], batch=f"{day}/{number}")
        memory.recall(goal="go_shopping", limit=1)
        memory.recognise(action="buy", object=slots["item"])
    memory.status()
    stories.tell(memory, day=day)


def _talk(memory: Memory, day: int) -> None:
    memory.record(["wave"], day=day, subject="Ann", target="me", feeling="joy")
    memory.record(["go_shopping", "pay"], day=day, teller="Ann", about=1)
    stories.ask(memory, "item", day=1, aloud=True)
    stories.tell(memory, "shopping")
    stories.relations(memory)
    memory.consolidate(day)
