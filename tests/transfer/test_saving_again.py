"""A later checkpoint holds only the log since the last full copy."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest

from memgraph.analysis import check, query
from memgraph.engine import InputError, Memory, Naming, Record
from memgraph.engine.access import branch_of, transact
from memgraph.engine.night.consolidation import _Sleeper
from memgraph.transfer import checkpoint, delete, delete_checkpoint, erase, prune, rollback
from memgraph.transfer.replacements import Replacements
from tests.lives import QUICK, commute, live, random_life, with_feelings
from tests.snapshot import snapshot
from tests.transfer.test_transfer import play, size

FULL_COPIES = "MATCH (n:SavedAgent {number: 0}) WHERE NOT (n)-[:CONTINUES]->() RETURN n.day AS day"


def full_copies(cypher):
    return sorted(row["day"] for row in cypher(FULL_COPIES))


def state(memory, cypher):
    relations = cypher("MATCH ()-[r:RELATES_TO]->(p) RETURN p.name, properties(r) ORDER BY p.name")
    heard = cypher("MATCH (h:Hearsay) RETURN properties(h) ORDER BY h.day, h.number")
    answers = memory.recall(), memory.status(), memory.parameters
    return answers, snapshot(cypher), relations, heard


def test_each_save_comes_back_as_it_was(store, human, cypher, monkeypatch):
    monkeypatch.setattr("memgraph.transfer.saved_agents._PART_BYTES", 700)
    memory, life, saved = human(**QUICK), with_feelings(random_life(1, days=6), 1), {}
    play(memory, life, 1, 2)
    for day in range(3, 7):
        memory.record(["wave"], day=day, subject="Bo", target="me", feeling="joy")
        memory.record(["thank"], day=day, subject="Bo", target="me", teller="Cy", about=day - 1)
        batch = [Record.of(["jog"], day=day, agent="ada")]
        store.record(batch, batch=f"b{day}", naming=Naming({"jog": "run"}) if day > 4 else None)
        memory.recall(day=day - 1, aloud=True)
        memory.change_parameters(decay=day / 10)
        checkpoint(store, f"day {day}")
        saved[day] = state(memory, cypher)
        play(memory, life, day, day)
    assert full_copies(cypher) == [3]
    for day in (4, 3, 6):
        rollback(store, f"day {day}")
        assert state(memory, cypher) == saved[day]
    assert not store.record(batch, batch="b6")
    assert check(store) == []


@pytest.mark.parametrize("step", [(Memory, "consolidate"), (_Sleeper, "sleep_if_due")])
def test_a_rollback_that_gives_way_does_not_sleep_the_other_ones_agent(
    store, cypher, monkeypatch, step
):
    memory, life = store.create("ada"), random_life(1, days=4)
    play(memory, life, 1, 2)
    checkpoint(store, "early")
    early = state(memory, cypher)
    play(memory, life, 3, 4)
    checkpoint(store, "late")
    memory.record(["nap"], day=5)
    is_built, may_switch, overtaking = Event(), Event(), []
    finish, sleep = Replacements.finish, getattr(*step)

    def finish_and_wait(replacements, name):
        finish(replacements, name)
        is_built.set()
        assert may_switch.wait(60)

    def sleep_once_overtaken(*arguments, **keywords):
        monkeypatch.setattr(Replacements, "finish", finish_and_wait)
        overtaking.append(thread.submit(rollback, store, "early"))
        assert is_built.wait(60)
        try:
            return sleep(*arguments, **keywords)
        finally:
            may_switch.set()

    monkeypatch.setattr(*step, sleep_once_overtaken)
    with ThreadPoolExecutor(1) as thread, pytest.raises(InputError, match="has given way"):
        rollback(store, "late")
    assert overtaking[0].result().restored == ("ada",)
    assert state(memory, cypher) == early


def test_a_command_that_has_been_overtaken_says_so_and_leaves_the_other_alone(store, memory):
    with Replacements(store) as early, Replacements(store) as late:
        transact(store, partial(early.begin, name="v"))
        early.finish("v")
        for name in "vw":
            transact(store, partial(late.begin, name=name))
        with pytest.raises(InputError, match="has given way"):
            early.memory("v").status()
        with pytest.raises(InputError, match="has given way"):
            transact(store, partial(early.begin, name="w"))
        assert transact(store, partial(late.find, name="w"))


def test_a_full_copy_stays_for_as_long_as_a_checkpoint_needs_it(store, cypher):
    memory = live(store, (2, commute("bus")))
    bare = size(cypher)
    for name in ("first", "second", "first"):
        checkpoint(store, name)
    delete_checkpoint(store, "first")
    before = memory.recall()
    delete(memory)
    rollback(store, "second")
    checkpoint(store, "third")
    assert (memory.recall(), full_copies(cypher)) == (before, [3])
    for name in ("second", "third"):
        delete_checkpoint(store, name)
    assert size(cypher) == bare


@pytest.mark.parametrize(
    ("change", "day"),
    [
        (lambda memory: memory.consolidate(10), 11),
        (lambda memory: prune(memory, until=1), 3),
        (lambda memory: erase(memory, day=1), 3),
    ],
)
def test_a_long_time_or_another_past_brings_a_new_full_copy(store, cypher, change, day):
    memory = live(store, (2, commute("bus")))
    checkpoint(store, "first")
    change(memory)
    checkpoint(store, "second")
    assert full_copies(cypher) == [3, day]


def test_an_agent_that_is_born_after_a_save_is_saved_whole(store, memory, cypher):
    checkpoint(store, "unborn")
    memory.record(["nap"], day=5)
    checkpoint(store, "born")
    before = state(memory, cypher)
    delete(memory)
    rollback(store, "born")
    assert (state(memory, cypher), full_copies(cypher)) == (before, [1, 5])


def test_a_pruning_of_only_audits_brings_a_new_full_copy(store, cypher):
    memory = live(store, (4, commute("bus")))
    prune(memory)
    checkpoint(store, "first")
    memory.consolidate(10)
    pruned = prune(memory)
    assert pruned.audits > pruned.actions == 0
    checkpoint(store, "second")
    delete(memory)
    rollback(store, "second")
    assert prune(memory, dry_run=True).audits == 0


def test_a_rollback_builds_only_the_agents_that_have_changed(store, cypher, monkeypatch):
    built, finish = [], Replacements.finish
    monkeypatch.setattr(
        Replacements, "finish", lambda own, name: built.append(name) or finish(own, name)
    )
    changes = {
        "asked": lambda memory: (memory.recall(), memory.status()),
        "later": lambda memory: memory.record(["run"], day=9),
        "slept": lambda memory: memory.consolidate(2),
        "spoke": lambda memory: memory.recall(aloud=True),
        "tuned": lambda memory: memory.change_parameters(decay=0.1),
    }
    memories = [store.create(name) for name in changes]
    store.record(Record.of(["nap"], day=day, agent=name) for name in changes for day in (1, 2))
    checkpoint(store, "first")
    store.consolidate(1)
    checkpoint(store, "second")
    for memory in memories:
        changes[memory.name](memory)
    branch = branch_of(memories[0])
    assert rollback(store, "second").restored == tuple(changes)
    assert built == ["later", "slept", "spoke", "tuned"]
    assert branch_of(memories[0]) != branch
    assert [one.recall() for one in memories] == [memories[0].recall()] * len(memories)

    built.clear()
    rollback(store, "second")
    assert built == []
    query(store, "MATCH (episode:Episode) SET episode.name = 'edited'", write=True)
    rollback(store, "second", "asked")
    assert [one.goal for one in memories[0].recall()] == ["nap", "nap"]


def test_a_rollback_knows_two_lives_with_the_same_lines_on_other_days_apart(store, memory):
    checkpoint(store, "start")
    for name, goals in {"one": ("nap", "run"), "other": ("run", "nap")}.items():
        rollback(store, "start")
        for day, goal in enumerate(goals, 1):
            memory.record([goal], day=day)
        checkpoint(store, name)
    rollback(store, "one")
    assert [one.goal for one in memory.recall(day=1)] == ["nap"]
