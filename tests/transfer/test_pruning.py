import pytest

from memgraph.analysis import accuracy, check, false_memories, happened, query, why
from memgraph.engine import InputError, Record
from memgraph.loaders import import_logs
from memgraph.transfer import Pruned, erase, fork, prune
from tests.engine.test_importing_again import xes
from tests.lives import commute, days_of, live, log
from tests.loaders.test_formats import event
from tests.loaders.test_formats import file as file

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
    assert "pruned this day" not in caplog.text
    with pytest.raises(InputError, match="already slept"):
        log(store, [[["nap"]]])


def meal(action="eat", **fields):
    return Record.of(["lunch", action], day=1.5, agent="ada", **{"slots": {"cups": "2"}} | fields)


@pytest.mark.parametrize(
    "others",
    [
        [meal("cook")],
        [meal(slots={"cups": "3"})],
        [meal(target="Bo")],
        [meal(text="It was cold.")],
        [meal(secret=True)],
        [meal(), meal()],
    ],
)
def test_another_action_at_the_same_time_of_a_pruned_day_is_refused(store, others):
    store.import_records([meal()])
    store.consolidate(1)
    prune(store.memory())
    respelt = meal(slots={"cups": "2.0"}, extra={"row": 1})
    assert store.import_records([meal()], [respelt]).already_present == 2
    with pytest.raises(InputError, match="already slept"):
        store.import_records(others)


def test_a_file_may_tell_more_of_a_pruned_action(store, file, caplog):
    events = [event("bake", "01:00", "start"), event("bake", "02:00", "ate_abort")]
    import_logs(store, file("oven.xes", xes(events[0])))
    store.consolidate(1)
    prune(store.memory())
    assert import_logs(store, file("oven.xes", xes(*events))).already_present == 1
    assert "this tells more of a day" in caplog.text
    by_ann = event("bake", "01:00", "start", '<string key="org:resource" value="Ann"/>')
    with pytest.raises(InputError, match="already slept"):
        import_logs(store, file("oven.xes", xes(by_ann)))


@pytest.mark.parametrize(
    "hashes", [[784224311], [41418919128174910, 42948268405254412]], ids=["format 3", "format 4"]
)
def test_stored_hashes_still_know_their_line(store, cypher, hashes):
    store.import_records([meal()])
    store.consolidate(1)
    prune(store.memory())
    cypher("MATCH (day:LogDay {pruned: true}) SET day.line_hashes = $hashes", hashes=hashes)
    assert store.import_records([meal()]).already_present == 1
    with pytest.raises(InputError, match="already slept"):
        store.import_records([Record.of(["nap"], day=1.5, agent="ada")])
