import pytest

from memgraph.analysis import accuracy, false_memories, happened
from tests.lives import QUICK, commute, live, random_life, records_of, shape, step


def causes(memory, **cue):
    return [(f.day, f.recalled, f.actual, f.cause) for f in false_memories(memory, **cue)]


def test_forgotten_an_unusual_object_is_replaced_by_the_usual_one(store):
    soup, lobster = ([["dinner", step("eat", food=food)]] for food in ("soup", "lobster"))
    memory = live(store, (5, soup), (1, lobster), (15, soup))
    assert causes(memory) == [(6, "soup", "lobster", "forgotten")]
    assert '"lobster" was forgotten on night 15' in false_memories(memory)[0].why


def test_schema_drift_a_new_habit_rewrites_the_days_of_the_old_one(store):
    memory = live(store, (5, commute("bus")), (15, commute("bicycle")))
    assert causes(memory, since=3, until=5) == [
        (d, "bicycle", "bus", "schema_drift") for d in (3, 4, 5)
    ]


def test_intrusion_a_usual_step_is_recalled_on_the_day_that_lacked_it(store):
    usual = [["leave", action] for action in ("dress", "lock_door", "walk")]
    memory = live(store, (12, usual), (1, [usual[0], usual[2]]))
    assert causes(memory) == []
    memory.consolidate(40)
    assert causes(memory) == [(13, "lock_door", None, "intrusion")]


def test_merge_a_detail_comes_from_another_member(store, agent):
    agent(grace_days=2, fading=(100, 0, 0, 0))
    day = [["party", "dance"]]
    memory = live(store, (1, [*day, ["lunch", "soup"]]), (1, [*day, ["lunch", "pie"]]), (3, day))
    ((day, recalled, actual, cause),) = causes(memory, goal="lunch")
    assert (day, recalled, actual, cause) == (1, "pie", "soup", "merge")
    assert memory.recall(day=1, goal="lunch")[0].tree.children[0].source == "blended"


def test_merge_the_true_detail_is_outvoted(store, agent):
    agent(grace_days=7, fading=(100, 100, 100, 0), salience={"party": 0.7})
    party = [["party", "dance"]]
    bus, car = (party + commute(means) for means in ("bus", "car"))
    memory = live(store, (9, bus), (1, car), (14, bus))
    (false,) = false_memories(memory)
    assert (false.day, false.recalled, false.actual, false.cause) == (10, "bus", "car", "merge")
    assert "outvoted in the merged episode of days 8-14" in false.why


def test_only_the_topmost_false_detail_of_a_branch_is_listed(store):
    bus = [["go_to_work", "travel", "bus", step(action, line="12")] for action in ("board", "sit")]
    memory = live(store, (5, bus), (1, commute("car")), (15, bus))
    assert [false.path for false in false_memories(memory)] == ["go_to_work > travel > bus"]
    day = accuracy(memory)[5]
    assert (day.day, day.age, day.lived, day.recalled, day.true) == (6, 16, 3, 7, 2)
    assert (day.schema_recalled, day.schema_true) == (7, 2)


def test_without_the_audit_a_cause_is_unknown_and_not_guessed(store, cypher):
    memory = live(store, (5, commute("bus")), (1, commute("car")), (15, commute("bus")))
    cypher("MATCH (audit:Audit) DETACH DELETE audit")
    assert causes(memory) == [(6, "bus", "car", "unknown")]


@pytest.mark.long
def test_a_day_has_false_memories_just_if_something_recalled_is_not_true(store, agent):
    memory, life = agent(**QUICK), random_life(1, days=25)
    store.import_records(records_of(life))
    memory.consolidate(25)
    wrong_days = {false.day for false in false_memories(memory)}
    assert wrong_days == {day.day for day in accuracy(memory) if day.true < day.recalled} != set()
    assert [shape(tree) for tree in happened(memory, 3)] == [tree.shape() for tree in life[2]]
