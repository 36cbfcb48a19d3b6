import gzip
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from memgraph.analysis import check, compare, false_memories, recollect
from memgraph.engine import InputError, Record
from memgraph.engine.database import Transaction
from memgraph.support.errors import ConnectionLostError
from memgraph.transfer import (
    Rollback,
    checkpoint,
    checkpoints,
    delete,
    delete_checkpoint,
    export,
    fork,
    restore,
    rollback,
)
from tests.lives import QUICK, commute, fields_of, live, random_life, records_of
from tests.snapshot import snapshot


def play(memory, life, first_day, last_day):
    for day in range(first_day, last_day + 1):
        for fields in fields_of(day, life[day - 1]):
            memory.record(**fields)
        memory.consolidate(day)


def size(cypher):
    return cypher("RETURN COUNT { () } AS nodes, COUNT { ()-->() } AS links")


def test_save_play_reload_and_play_equals_never_having_played_the_branch(store, agent, cypher):
    life, branch = random_life(1, days=9), random_life(2, days=9)
    gamer, steady = agent("gamer", **QUICK), agent("steady", **QUICK)
    for memory in (gamer, steady):
        play(memory, life, 1, 4)
        memory.record(["cook", "chop"], day=5)
        memory.recall()
        memory.record(["cook", "stir"], day=5)
    checkpoint(store, "noon", "gamer")
    play(gamer, branch, 5, 8)
    assert gamer.recall(day=7)
    assert rollback(store, "noon") == Rollback(("gamer",), ())
    assert gamer.recall() == steady.recall()
    for memory in (gamer, steady):
        play(memory, life, 5, 9)
    assert snapshot(cypher, "gamer") == snapshot(cypher, "steady")
    assert check(store) == []


def test_a_checkpoint_of_the_whole_store_brings_back_its_cast(store, cypher, monkeypatch):
    monkeypatch.setattr("memgraph.transfer.saved_agents._PART_BYTES", 300)
    for name in ("ada", "ben"):
        live(store, (2, commute("bus")), agent=name)
    bare = size(cypher)
    checkpoint(store, "start")
    delete(store.memory("ada"))
    store.create("cy")
    store.consolidate(5)
    with pytest.raises(InputError, match="has not saved"):
        rollback(store, "start", agent="")
    assert rollback(store, "start", "ben") == Rollback(("ben",), ())
    assert rollback(store, "start", delete_newer=True) == Rollback(("ada", "ben"), ("cy",))
    assert [(one.name, one.days) for one in checkpoints(store)] == [("start", {"ada": 3, "ben": 3})]
    delete_checkpoint(store, "start")
    assert size(cypher) == bare
    with pytest.raises(InputError, match='no checkpoint "start"'):
        rollback(store, "start")


def test_a_rollback_that_fails_changes_nothing(store, cypher):
    for name in ("ada", "ben"):
        live(store, (2, commute("bus")), agent=name)
    checkpoint(store, "start")
    store.consolidate(4)
    cypher("MATCH (part:SavedAgent {name: 'ben'}) SET part.data = $data", data=b"damaged")
    with pytest.raises(InputError, match="no whole export"):
        rollback(store, "start")
    assert [status.slept_through for status in store.status()] == [4, 4]


def test_a_fork_relives_the_log_with_other_parameters_or_to_an_earlier_day(store, cypher):
    memory = live(store, (5, commute("bus")), (1, commute("car")), (15, commute("bus")))
    fork(memory, "twin")
    assert snapshot(cypher, "twin") == snapshot(cypher)
    young = fork(memory, "young", until=6).status()
    assert (young.days, young.slept_through, young.lived_details) == (6, 6, 18)
    roomy = fork(memory, "roomy", changes={"capacity_multiple": 4})
    assert (len(false_memories(memory)), false_memories(roomy)) == (1, [])
    (day,) = compare(memory, roomy, since=6, until=6)
    assert (day.shared, day.true, day.other_true, day.false_memories) == (2, 2, 3, 1)
    with pytest.raises(InputError, match="already has"):
        fork(memory, "twin")


def test_an_export_restores_without_loss_under_any_name(store, agent, cypher, tmp_path):
    memory = agent("a/b", **QUICK)
    memory.record(["wake"], time="2024-03-04T00:00", extra={"mood": "😀"})
    store.import_records(records_of(random_life(3, days=12), "a/b"))
    memory.consolidate(10)
    before = size(cypher), memory.recall(), memory.status(), memory.parameters
    export(store, tmp_path / "saved")
    restore(store, tmp_path / "saved", name="copy")
    recollect(memory)
    with pytest.raises(InputError, match="say --replace"):
        restore(store, tmp_path / "saved")
    assert restore(store, tmp_path / "saved", replace=True) == ["a/b"]
    copy = store.memory("copy")
    assert (copy.recall(), check(store)) == (memory.recall(), [])
    store.record([Record.of(["nap"], time="2024-03-14T23:00", agent="copy")])
    assert copy.recall(goal="nap", limit=1)[0].last_day == 11
    delete(copy)
    assert (size(cypher), memory.recall(), memory.status(), memory.parameters) == before


def restore_from(store, data):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "export").write_bytes(data)
        restore(store, Path(folder, "export"))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-30], "no whole export"),
        (lambda data: b"day,trace", "no whole export"),
        (lambda data: gzip.compress(b""), "no whole export"),
        (lambda data: _edited(data, b'"format":4', b'"format":5'), "from a newer memgraph"),
        (lambda data: _edited(data, b'"LogPage"', b'"Invoice"'), "does not know"),
    ],
)
def test_a_damaged_export_restores_nothing(store, tmp_path, damage, message):
    memory = live(store, (2, commute("bus")))
    export(store, tmp_path / "saved")
    delete(memory)
    with pytest.raises(InputError, match=message):
        restore_from(store, damage((tmp_path / "saved").read_bytes()))
    assert store.agents() == []


def _edited(data, old, new):
    return gzip.compress(gzip.decompress(data).replace(old, new))


def test_deleting_an_agent_spares_the_users_own_nodes(store, cypher):
    memory = live(store, (2, commute("bus")))
    cypher("MATCH (e:Episode) CREATE (e)-[:NOTED]->(:Note)")
    notes = cypher("MATCH (n:Note) RETURN labels(n) AS labels")
    recollect(memory)
    delete(memory)
    assert cypher("MATCH (n) WHERE NOT n:MemgraphStore RETURN labels(n) AS labels") == notes


def test_a_users_own_node_on_a_link_of_our_type_is_neither_saved_nor_deleted(store, cypher):
    memory = live(store, (2, commute("bus")))
    cypher("""MATCH (a:Agent)-[:PRESENT]->(bag)
              CREATE (bag)-[:KEEPS]->(:Photo {own: 1}), (bag)-[:CONTAINS]->(:Note {own: 2}),
                     (a)-[:RELATES_TO]->(:Person {own: 3})""")
    checkpoint(store, "start")
    memory.record(["nap"], day=3)
    rollback(store, "start")
    delete(memory)
    assert cypher("MATCH (n) RETURN count(n.own) AS count") == [{"count": 3}]


def test_a_users_own_link_does_not_make_another_agent_an_audit(store, cypher):
    live(store, (2, commute("bus")))
    store.create("bo").record(["nap"], day=1)
    cypher("MATCH (a:Agent {name: 'ada'}), (b:Agent {name: 'bo'}) CREATE (a)-[:AUDITED]->(b)")
    delete(store.memory("ada"))
    assert [episode.goal for episode in store.memory("bo").recall()] == ["nap"]


def test_what_a_killed_restore_has_built_is_hidden_and_later_cleared(store, cypher, monkeypatch):
    monkeypatch.setattr("memgraph.engine.database.nodes._BATCH_SIZE", 20)
    memory = live(store, (9, commute("bus")))
    checkpoint(store, "start")
    before, bare, run = memory.recall(), size(cypher), Transaction.run
    steps = {"create_nodes": 5, "stage_audits": 1, "delete": 3, "delete_audits": 0}
    for query, survived in ((f"transfer/{name}", count) for name, count in steps.items()):
        calls = Counter()

        def dying(transaction, name, /, calls=calls, last=(query, survived), **parameters):
            calls[name] += 1
            if calls[last[0]] > last[1]:
                raise ConnectionLostError("killed")
            return run(transaction, name, **parameters)

        memory.record(["nap"], day=11)
        played = size(cypher)
        with monkeypatch.context() as patch, suppress(ConnectionLostError):
            patch.setattr(Transaction, "run", dying)
            rollback(store, "start")
        assert size(cypher) not in (bare, played)
        assert (store.agents(), memory.recall()) == (["ada"], before)
    rollback(store, "start")
    assert (size(cypher), memory.recall()) == (bare, before)


def test_agents_can_be_deleted_by_several_threads_at_once(store, cypher, caplog):
    memories = [live(store, (4, commute("bus")), agent=f"agent{n}") for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(delete, memories))
    assert "left for" not in caplog.text
    assert size(cypher) == [{"nodes": 1, "links": 0}]
