"""An agent studies the lists and sleeps, and recalls what is left of them."""

import os
import re
import secrets
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from memgraph.engine import InputError, MemgraphError, Memory, Parameters, Record, Store
from memgraph.engine.parameters import OFF_FOR_OLDER
from memgraph.support.chance import draw
from memgraph.transfer import delete

FIRST_NIGHT = 1
"""A word has no score until it has been slept on, so the immediate test follows this night."""

_LISTS_AN_AGENT = 72
# Every word is new in its list, so Eq. 1 gives it 1 for surprise, and the noise spreads that over
# 0 to 2. Rarity would only tell how many lists the agent has studied.
_PARAMETERS = OFF_FOR_OLDER | {"score_noise": 1, "rarity_weight": 0}
_HIGHEST_SCORE = 2


@dataclass(frozen=True, slots=True)
class Trace:
    """What is recalled of one list."""

    scores: Mapping[str, float]
    """The words in their recalled order, each with its score as a share of the highest possible."""
    retained: float
    """The share of the list that is recalled. The subject knows how long the list was."""
    occasion: str
    """A key for this list, the same at every delay. It seeds which cues' sound is attended to."""


def live(
    store: Store, lists: Sequence[Sequence[str]], seed: int, nights: Sequence[int]
) -> dict[int, list[Trace]]:
    """Each list's trace after each of some nights. The store is left as it was."""
    traces: dict[int, list[Trace]] = {night: [] for night in sorted(nights)}
    for start in range(0, len(lists), _LISTS_AN_AGENT):
        episodes = {
            f"study_list_{number}": words
            for number, words in enumerate(lists[start : start + _LISTS_AN_AGENT], start + 1)
        }
        parameters = Parameters(seed=draw(f"{seed}/{start}"), **_PARAMETERS)
        with _own_agent(store, parameters) as memory:
            store.record(_life(memory.name, episodes, max(nights)))
            for night, found in traces.items():
                memory.consolidate(night)
                found += _recalled(memory, episodes, seed)
                _check_undisturbed(memory, night)
    return traces


def _life(agent: str, episodes: Mapping[str, Sequence[str]], nights: int) -> Iterator[Record]:
    for goal, words in episodes.items():
        yield from (Record.of([goal, word], day=1, agent=agent) for word in words)
    yield Record.of(["take_the_test"], day=nights + 1, agent=agent)


def _recalled(memory: Memory, episodes: Mapping[str, Sequence[str]], seed: int) -> Iterator[Trace]:
    recalled = {episode.goal: episode.tree.children for episode in memory.recall(day=1)}
    for goal, words in episodes.items():
        scores = {node.name: (node.score or 0) / _HIGHEST_SCORE for node in recalled.get(goal, ())}
        yield Trace(scores, len(scores) / len(words), f"{seed}/{goal}")


def _check_undisturbed(memory: Memory, night: int) -> None:
    if memory.status().slept_through != night:
        raise MemgraphError(
            "another command has consolidated the test's agent along with yours; run the test again"
        )


def agent_name(pid: int | None = None) -> str:
    """A name that holds the computer and process, so a later run can remove a killed run's
    agent."""
    return f"{_prefix()}-{pid or os.getpid()}-{secrets.token_hex(4)}"


def _prefix() -> str:
    return f"tulving-subject-{draw(socket.gethostname()):08x}"


@contextmanager
def _own_agent(store: Store, parameters: Parameters) -> Iterator[Memory]:
    for name in store.agents():
        ours = re.fullmatch(rf"{_prefix()}-(\d{{1,9}})-[0-9a-f]{{8}}", name)
        if ours and not psutil.pid_exists(int(ours[1])):
            _remove(store, name)
    name = agent_name()
    try:
        yield store.create(name, parameters)
    finally:
        _remove(store, name)


def _remove(store: Store, name: str) -> None:
    with suppress(InputError):  # It was never created, or another run has removed it.
        delete(store.memory(name))
