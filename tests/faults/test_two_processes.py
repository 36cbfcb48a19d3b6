"""Two processes do all kinds of things to the same agents, and no memory departs from its log."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest

from memgraph.analysis import check
from memgraph.engine import ConsolidationError, InputError, Store
from memgraph.engine.night import NightsCancelledError
from memgraph.transfer import checkpoint, erase, fork, rollback
from tests.lives import QUICK
from tests.snapshot import snapshot

AGENTS = ("ada", "ben")
PEOPLE = ("Cy", "Dana", "Emil")
DEEDS = ["record"] * 6 + ["hear", "aloud", "aloud", "night", "night", "save", "rollback", "erase"]
REFUSALS = ("has already slept", "has given way", "changed while it was being erased")
"""What a process is rightly told when the other has overtaken it."""


def do(deed, store, memory, dice):
    today = memory.status().slept_through + 1
    moment, person = today + dice.random() * 0.9, dice.choice(PEOPLE)
    if deed == "record":
        memory.record(["visit", dice.choice(["talk", "eat"])], day=moment, slots={"host": person})
    elif deed == "hear":
        told = {"teller": "Flo", "about": dice.randint(1, today), "slots": {"host": person}}
        memory.record(["visit", "talk"], day=moment, **told)
    elif deed == "aloud":
        memory.ask("host", goal="visit", aloud=True)
    elif deed == "night":
        memory.consolidate(today)
    elif deed == "save":
        checkpoint(store, "slot", memory.name)
    elif deed == "rollback":
        rollback(store, "slot", memory.name)
    else:
        erase(memory, person=person)


def play(login, seed, turns):
    dice, done = Random(seed), Counter()
    with Store(login.uri, login.username, login.password) as store:
        for deed in dice.sample(DEEDS * turns, len(DEEDS) * turns):
            try:
                do(deed, store, store.memory(dice.choice(AGENTS)), dice)
                done[deed] += 1
            except ConsolidationError as error:
                if not all(isinstance(e, NightsCancelledError) for e in error.failures.values()):
                    raise RuntimeError(str(error)) from error
            except InputError as error:
                if not any(refusal in str(error) for refusal in REFUSALS):
                    raise
    return done


@pytest.mark.parametrize(
    ("seed", "turns"), [(0, 3), *(pytest.param(n, 8, marks=pytest.mark.long) for n in (1, 2, 3))]
)
def test_the_result_equals_a_replay_of_the_log(store, agent, human, login, cypher, seed, turns):
    for memory in (agent("ada", **QUICK), human("ben")):
        memory.record(["wake"], day=1)
    checkpoint(store, "slot")
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        done = sum(pool.map(play, [login] * 2, [2 * seed, 2 * seed + 1], [turns] * 2), Counter())
    assert done.keys() == set(DEEDS)
    assert store.agents() == list(AGENTS)
    for memory in store.memories():
        replay = fork(memory, f"{memory.name} again")
        assert memory.recall() == replay.recall()
        assert snapshot(cypher, memory.name) == snapshot(cypher, replay.name)
    assert check(store) == []
