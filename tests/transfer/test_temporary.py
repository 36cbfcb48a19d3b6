import subprocess
import sys

import pytest

from memgraph.analysis import check
from memgraph.engine import InputError, Parameters
from memgraph.transfer import checkpoint, export, rollback
from memgraph.transfer.temporary import temporary_agent, temporary_agents, temporary_name


def test_no_command_for_the_whole_store_sees_a_temporary_agent(store, memory, tmp_path):
    memory.record(["nap"], day=1)
    with temporary_agent(store, "witness", Parameters()) as witness:
        witness.record(["watch"], day=4)
        assert checkpoint(store, "noon").days == {"ada": 1}
        assert {night.agent for night in store.consolidate(9)} == {"ada"}
        assert export(store, tmp_path / "all") == ["ada"]
        assert ([one.agent for one in store.status()], check(store)) == (["ada"], [])
        assert rollback(store, "noon", delete_newer=True).deleted == ()
        assert (store.memory().name, witness.status().slept_through) == ("ada", 3)
    rollback(store, "noon")
    assert (store.agents(), temporary_agents(store)) == (["ada"], {})


def test_one_that_another_computer_left_behind_is_deleted_after_a_week(store, cypher):
    for days in (6, 8):
        store.create(name := f"witness-00000000-1-0000000{days}")
        cypher(
            "MATCH (a:Agent {name: $name}) SET a.temporary_since = datetime() - duration($age)",
            name=name,
            age={"days": days},
        )
    with temporary_agent(store, "subject", Parameters()):
        pass
    assert list(temporary_agents(store)) == ["witness-00000000-1-00000006"]


def test_one_of_this_computer_is_deleted_once_its_process_has_ended(store, cypher):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    others = [temporary_name("subject"), f"subject-00000000-{ended.pid}-0123abcd"]
    for name in (*others, temporary_name("subject", ended.pid)):
        store.create(name)
    cypher("MATCH (a:Agent) SET a.temporary_since = datetime()")
    with temporary_agent(store, "subject", Parameters()):
        pass
    assert set(temporary_agents(store)) == set(others)


def test_a_rollback_keeps_newer_agents_unless_it_is_told_to_delete_them(store, memory):
    checkpoint(store, "noon")
    store.create("ben").record(["nap"], day=1)
    done = rollback(store, "noon")
    assert (done.kept, done.deleted, store.memory("ben").status().actions) == (("ben",), (), 1)
    with pytest.raises(InputError, match="whole store"):
        rollback(store, "noon", "ada", delete_newer=True)
    done = rollback(store, "noon", delete_newer=True)
    assert (done.kept, done.deleted, store.agents()) == ((), ("ben",), ["ada"])
