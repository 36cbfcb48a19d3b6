"""What others can do while a night's transaction is open. Each runs in the middle of its passes."""

from dataclasses import replace

import pytest

from memgraph.analysis import check
from memgraph.engine import ConsolidationError, InputError, Naming, Record
from memgraph.engine.access import read_current
from memgraph.engine.database import Transaction
from memgraph.transfer import checkpoint, delete, rollback
from tests.lives import QUICK, commute, days_of, log, random_life, records_of
from tests.snapshot import snapshot


@pytest.mark.parametrize("naming", [None, Naming({"jog": "run"})])
def test_the_next_day_is_logged_without_waiting(store, memory, before, naming):
    memory.record(["wave"], day=1, subject="Bo", target="me", feeling="joy")
    memory.record(["win"], day=1, subject="Bo", teller="Cy")
    tomorrow = [Record.of(["run"], day=2, agent="ada")]
    with before("night/18_wake", lambda: store.record(tomorrow, naming=naming)):
        memory.consolidate(1)
    assert [one.goal for one in memory.recall(day=2)] == ["run"]
    assert check(store) == []


def test_the_night_of_an_empty_day_keeps_nobody_waiting(store, memory, before):
    memory.record(["nap"], day=1)
    memory.consolidate(1)

    def work():
        store.record([Record.of(["jog"], day=3, agent="ada")], naming=Naming({"jog": "run"}))
        return [one.goal for one in memory.recall(until=2)]

    with before("night/18_wake", work) as result:
        memory.consolidate(2)
    assert result() == ["nap"]


def test_a_reader_does_not_wait_and_sees_the_evening_before(store, before):
    memory = log(store, days_of((9, commute("bus"))))
    memory.consolidate(7)
    evening = memory.recall(), memory.status(), memory.ask("time", day=8)

    def read():
        return memory.recall(), memory.status(), memory.ask("time", day=8)

    with before("night/18_wake", read) as result:
        memory.consolidate(8)
    assert result() == evening
    assert memory.recall() != evening[0]


def test_an_action_that_comes_during_its_own_night_is_slept_with_it(store, agent, cypher, before):
    late, early = agent("late"), agent("early")
    for memory in (late, early):
        memory.record(["cook", "chop"], day=1)
    early.record(["cook", "stir"], day=1)
    early.consolidate(1)
    with before("night/08_shift", lambda: late.record(["cook", "stir"], day=1)):
        (night,) = late.consolidate(1)
    assert night.lived == 3
    assert snapshot(cypher, "late") == snapshot(cypher, "early")


def test_a_day_that_grows_during_a_run_of_nights_is_slept_whole(store, agent, cypher, before):
    lives = {name: records_of(random_life(5, days=6), name) for name in ("grown", "whole")}
    grown, whole = (agent(name, **QUICK) for name in lives)
    for records in lives.values():
        store.import_records(records)
    whole.record(["nap"], day=3.9)
    whole.consolidate(5)
    grown.consolidate(
        5, progress=lambda _, done, total: done == 2 and grown.record(["nap"], day=3.9)
    )
    assert snapshot(cypher, "grown") == snapshot(cypher, "whole")


def test_a_run_of_nights_over_a_rescaling_equals_single_nights(store, agent, cypher):
    for name, nights in {"run": [17], "single": range(1, 18)}.items():
        memory = agent(name, schema_half_life=2)
        log(store, days_of((14, commute("bus")), (3, commute("car"))), name)
        for night in nights:
            memory.consolidate(night)
    assert snapshot(cypher, "run") == snapshot(cypher, "single")


@pytest.mark.parametrize(
    "parameters",
    [
        {"grace_days": 0, "fading": (0, 0, 0, 0), "settling_days": 12},
        {"grace_days": 0, "fading": (0, 0, 0, 9)},
        {"grace_days": 19, "fading": (9, 9, 9, 9)},
        {"grace_days": 12, "wording_days": 9, "landmark_age": (20, 25, 9, 30)},
    ],
    ids=["settling", "a merge", "a large loss", "wordings and landmarks"],
)
def test_empty_nights_that_skip_passes_equal_single_nights(store, agent, cypher, parameters):
    found, steps = [], {1: 120, 13: 2, 15: 2, 40: 1}
    for name, nights in {"run": [45], "single": range(1, 46)}.items():
        memory = agent(name, **{"wording_days": 1} | parameters)
        lines = [(day, f"do{n}") for day, most in steps.items() for n in range(most)]
        records = [Record.of(["chore", step], day=day, agent=name) for day, step in lines]
        store.record(records, naming=Naming({"do0": "tidy"}))
        slept = [replace(one, agent="") for night in nights for one in memory.consolidate(night)]
        found.append((slept, snapshot(cypher, name), memory.status().slept_through))
    assert found[0] == found[1]
    assert any(night.forgotten for night in slept)


def test_an_empty_night_in_a_run_neither_reads_the_fading_chronobags_nor_wakes(memory, monkeypatch):
    memory.record(["nap"], day=1)
    memory.consolidate(7)
    run, queries = Transaction.run, []
    monkeypatch.setattr(
        Transaction, "run", lambda own, name, /, **p: queries.append(name) or run(own, name, **p)
    )
    assert len(memory.consolidate(30)) == 23
    passes = ("08_shift", "13_forget", "16_fossilise", "18_wake")
    assert [queries.count(f"night/{name}") for name in passes] == [23, 1, 1, 2]


def test_empty_nights_share_a_transaction_and_a_failure_keeps_those_before_it(memory, monkeypatch):
    memory.record(["nap"], day=1)
    run, locks = Transaction.run, []

    def failing(transaction, name, /, **parameters):
        locks.append(name == "memory/lock")
        if name == "night/08_shift" and parameters["day"] == 26:
            raise InputError("no")
        return run(transaction, name, **parameters)

    monkeypatch.setattr(Transaction, "run", failing)
    assert [night.day for night in memory.consolidate(20)] == list(range(1, 21))
    assert sum(locks) == 3  # The night of the nap, the empty ones, and waking.
    with pytest.raises(ConsolidationError) as failure:
        memory.consolidate(30)
    assert [night.day for night in failure.value.nights] == [21, 22, 23, 24, 25]
    assert memory.status().slept_through == 25


def test_a_reader_that_meets_an_action_between_its_locks_begins_again(memory, monkeypatch):
    memory.record(["nap"], day=1)
    run, purposes = Transaction.run, []

    def as_if_it_came_late(transaction, name, /, **parameters):
        if name == "memory/lock":
            purposes.append(parameters["purpose"])
            parameters["purpose"] = parameters["purpose"].replace("read", "log")
        return run(transaction, name, **parameters)

    monkeypatch.setattr(Transaction, "run", as_if_it_came_late)
    assert read_current(memory, lambda agent: (agent.counted, agent.has_memory_lock)) == (1, True)
    assert purposes == ["read", "change"]


def test_who_waited_for_an_agent_that_was_replaced_gets_the_new_one(store, memory, before):
    memory.record(["nap"], day=1)
    checkpoint(store, "noon")
    memory.record(["run"], day=1)
    with before("transfer/reveal", lambda: memory.record(["eat"], day=1), waits=True):
        rollback(store, "noon")
    assert [one.goal for one in memory.recall()] == ["nap", "eat"]
    assert check(store) == []


def test_who_waited_for_an_agent_that_was_deleted_is_told_so(memory, before):
    with before("transfer/rename", memory.status, waits=True) as result:
        delete(memory)
    with pytest.raises(InputError, match="there is no agent"):
        result()
