import pytest

from memgraph.analysis import accuracy, check, false_memories, happened, query, why
from memgraph.engine import InputError, Record
from memgraph.transfer import Pruned, erase, fork, prune
from tests.lives import commute, days_of, live, log

LIFE = [(3, commute("bus")), (1, commute("car")), (16, commute("bus"))]


def test_pruning_keeps_the_answers_and_the_sizes(store, cypher):
    memory, intact = live(store, *LIFE), live(store, *LIFE, agent="intact")
    for day in (21, 22):
        for name in ("ada", "intact"):
            store.record([Record.of(["nap"], day=day, agent=name)], batch=f"tick {day}")
    store.consolidate(21)
    before = memory.status(), cypher("RETURN COUNT { () } AS nodes")
    assert prune(memory, dry_run=True) == Pruned("ada", 21, 21, 44, 1)
    assert cypher("RETURN COUNT { () } AS nodes") == before[1]
    assert prune(memory, until=7) == Pruned("ada", 7, 7, 14, 0)
    assert prune(memory) == Pruned("ada", 21, 14, 30, 1)
    assert prune(memory) == Pruned("ada", 21, 0, 0, 0)
    assert cypher("RETURN COUNT { () } + 21 + 44 + 1 AS nodes") == before[1]
    assert memory.status() == before[0]
    assert not store.record([Record.of(["nap"], day=22, agent="ada")], batch="tick 22")
    store.consolidate(25)
    assert memory.recall() == intact.recall()


@pytest.mark.parametrize("by_hand", [False, True])
def test_whatever_needs_the_deleted_days_says_so(store, cypher, caplog, by_hand):
    memory = live(store, *LIFE)
    assert len(false_memories(memory)) == 1
    if by_hand:
        cypher("MATCH (d:LogDay WHERE d.day <= 10)-[:HAS_PAGE]->(page) DETACH DELETE d, page")
    else:
        prune(memory, until=10)
    gone = "has been deleted for 10 days from 1 to 10"
    for needs_all in (lambda: fork(memory, "twin"), lambda: erase(memory, day=12)):
        with pytest.raises(InputError, match=gone):
            needs_all()
    for needs_one in (why, happened, lambda one, day: false_memories(one, day=day)):
        with pytest.raises(InputError, match="has been deleted for day 4"):
            needs_one(memory, 4)
    for work, expected in [
        (lambda: false_memories(memory), []),
        (lambda: len(accuracy(memory)), 10),
        (lambda: check(store), []),
        (lambda: len(query(store, "size")), 20),
    ]:
        caplog.clear()
        assert work() == expected
        assert gone in caplog.text


def test_a_log_that_has_grown_still_imports_after_pruning(store, caplog):
    memory = live(store, *LIFE)
    prune(memory)
    log(store, days_of(*LIFE, (1, commute("bus"))))
    assert memory.status().actions == 21
    assert "has been pruned" in caplog.text
    with pytest.raises(InputError, match="already slept"):
        log(store, [[["nap"]]])
