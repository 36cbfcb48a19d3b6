"""A live agent's connection breaks. What it did is logged once."""

import gzip
import json
from contextlib import closing

import pytest
from py_trees.behaviours import Success
from py_trees.composites import Sequence

from memgraph import transfer
from memgraph.analysis import check
from memgraph.engine import InputError, Record, ServerError, Store, access
from memgraph.engine.intake import Write
from tests.faults.proxy import COMMIT, Proxy
from tests.live.test_behaviour_trees import Game, episodes

ONE_QUERY = b"UNWIND $p.pages"


@pytest.fixture
def faults():
    """In their order: (part of a request, what the proxy does to it or a function that says)."""
    waiting = []
    yield waiting
    assert not waiting, "a fault never struck"


@pytest.fixture
def remote(login, memory, faults):
    """The store of `memory`, behind a proxy."""

    def on_request(data):
        if faults and faults[0][0] in data:
            verdict = faults.pop(0)[1]
            return verdict() if callable(verdict) else verdict
        return None

    with (
        closing(Proxy(int(login.uri.rpartition(":")[2]), on_request)) as proxy,
        Store(proxy.uri, login.username, login.password) as opened,
    ):
        yield opened


@pytest.mark.parametrize("fault", ["cut", "lose bookmark"])
def test_an_action_is_logged_once_and_a_true_repeat_twice(remote, memory, faults, fault):
    ada = remote.memory()
    faults += [(ONE_QUERY, fault), (COMMIT, fault), (ONE_QUERY, fault)]
    for _ in range(3):
        ada.record(["nap"], day=1)
    assert (memory.status().actions, check(memory)) == (3, [])


@pytest.mark.parametrize(
    ("fault", "batch"), [("cut", None), ("lose bookmark", None), ("lose bookmark", "tick-1")]
)
@pytest.mark.parametrize(("days", "at"), [([1, 1], ONE_QUERY), ([1, 2], COMMIT)], ids=["1", "2"])
def test_a_tick_of_many_agents_is_logged_once(remote, store, faults, fault, batch, days, at):
    store.create("ben")
    faults.append((at, fault))
    tick = (Record.of(["nap"], day=day, agent=name) for name in ("ada", "ben") for day in days)
    assert remote.record(tick, batch=batch)
    assert [status.actions for status in store.status()] == [2, 2]


def test_a_retry_finds_its_action_though_the_day_has_been_slept_meanwhile(remote, memory, faults):
    ada = remote.memory()
    faults += [(ONE_QUERY, "lose bookmark"), (b"$p.purpose", lambda: memory.consolidate(1))]
    ada.record(["nap"], day=1)
    assert (memory.status().actions, memory.status().slept_through) == (1, 1)


def test_a_first_attempt_that_arrives_after_its_retry_adds_nothing(remote, memory, faults):
    ada, write = remote.memory(), Write([Record.of(["nap"], day=1, agent="ada")])
    faults.append((ONE_QUERY, lambda: access.send(memory, write)))
    access.send(ada, write)
    assert memory.status().actions == 1


def test_retries_leave_no_trace_in_an_export(remote, store, memory, faults, tmp_path):
    def exported_life(ada):
        ada.record(["nap"], day=1)
        transfer.export(store, tmp_path / "ada.gz")
        rows = gzip.decompress((tmp_path / "ada.gz").read_bytes()).splitlines()
        return [row for row in map(json.loads, rows[1:]) if row[0] == "node"]

    calm = exported_life(memory)
    transfer.delete(memory)
    store.create("ada")
    faults.append((ONE_QUERY, "lose bookmark"))
    assert exported_life(remote.memory()) == calm


def test_a_recorder_whose_retries_all_fail_logs_the_rest_at_its_next_tick(remote, memory, faults):
    game = Game(remote.memory(), Sequence("wash", True, list(map(Success, "abc"))))
    faults += [(ONE_QUERY, None), (ONE_QUERY, "lose bookmark"), *[(COMMIT, "cut")] * 4]
    with pytest.raises(ServerError):
        game.tick()
    game.tick()
    assert episodes(memory) == [("wash(a, b, c)", "done")] * 2
    assert memory.status().actions == 6


def test_a_line_that_is_refused_does_not_take_the_rest_of_its_tick_along(memory):
    game = Game(memory, Sequence("wash", True, list(map(Success, ["a", " ", "c"]))))
    with pytest.raises(InputError):
        game.tick()
    assert episodes(memory) == [("wash(a, c)", "done")]


@pytest.mark.parametrize("fault", ["cut", "lose bookmark"])
def test_an_answer_aloud_is_logged_once(remote, memory, faults, fault):
    memory.record(["nap"], day=1)
    ada = remote.memory()
    faults.append((COMMIT, fault))
    assert [episode.goal for episode in ada.recall(aloud=True)] == ["nap"]
    assert (memory.status().actions, check(memory)) == (2, [])
