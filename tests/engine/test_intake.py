from datetime import datetime

import pytest

from memgraph.analysis import happened
from memgraph.engine import Imported, InputError, Parameters, Record, ServerError, Store
from tests.lives import names, shape, step
from tests.snapshot import snapshot


def records(*lines):
    return [Record.of(trace, day=day, agent="ada") for day, trace in lines]


KNOCK = (1, ["visit", "knock"])


def test_true_repeats_survive_and_a_grown_file_adds_only_what_is_new(store):
    assert store.import_records(records(KNOCK, KNOCK)) == Imported(2, 0, ("ada",))
    assert store.import_records(records(KNOCK, KNOCK)) == Imported(0, 2, ("ada",))
    assert store.import_records(records(KNOCK, KNOCK, KNOCK, (2, ["nap"]))) == Imported(
        2, 2, ("ada",)
    )
    assert store.memory().status().actions == 4


def test_the_same_file_twice_in_one_import_counts_once(store):
    assert store.import_records(records(KNOCK), records(KNOCK)) == Imported(1, 1, ("ada",))


def test_a_slept_day_is_refused_and_nothing_of_that_import_is_kept(store, cypher):
    store.import_records(records(KNOCK))
    store.consolidate(1)
    before = snapshot(cypher)
    late = [Record.of(["nap"], day=5, agent="abe"), *records((2, ["nap"]), (1, ["nap"]))]
    with pytest.raises(InputError, match="already slept through night 1"):
        store.import_records(late)
    with pytest.raises(InputError, match="already slept through night 1"):
        store.memory("ada").record(["nap"], day=1)
    assert (store.agents(), snapshot(cypher)) == (["ada"], before)
    assert store.memory().status().actions == 1


def test_a_dry_run_leaves_an_empty_database_empty(store, cypher):
    assert store.import_records(records(KNOCK), dry_run=True).added == 1
    assert cypher("MATCH (n) RETURN n") == []


def test_a_live_action_is_recalled_at_once_and_a_later_day_waits(memory):
    memory.record(["dinner", "eat"], time=datetime(2024, 3, 4, 19), slots={"food": "lobster"})
    memory.record(["dinner", "eat"], time="2024-03-06T23:30:00-08:00", slots={"food": "soup"})
    assert [episode.last_day for episode in memory.recall(goal="dinner")] == [1]
    assert memory.schema("dinner").count == 1
    memory.consolidate(2)
    assert [episode.last_day for episode in memory.recall(object="soup")] == [3]


def test_the_same_action_several_times_in_a_row_is_stored_once(memory):
    for food in ("pea", "pea", "pea", "bean", "pea"):
        memory.record(["dinner", "eat"], day=1, slots={"food": food})
    (dinner,) = memory.recall()
    eaten = [(node.ordinal, node.slots["food"].object) for node in dinner.tree.children]
    assert eaten == [(1, "pea"), (2, "bean"), (3, "pea")]


def test_an_episode_is_resumed_unless_it_has_ended_or_been_idle(memory):
    memory.record(["cook", "chop"], time="08:00", day=1)
    memory.record(["phone", "talk"], time="08:05", day=1)
    memory.record(["cook", "stir"], time="08:10", day=1)
    memory.record(["cook", "boil"], time="12:00", day=1, outcome="done")
    memory.record(["cook", "fry"], time="12:01", day=1)
    expected = [["cook", "chop", "stir"], ["phone", "talk"], ["cook", "boil"], ["cook", "fry"]]
    assert [names(episode) for episode in memory.recall(day=1)] == expected


def test_a_late_line_takes_its_place_by_its_clock(memory):
    memory.record(["cook", "stir"], time="08:10", day=1)
    memory.record(["nap"], time="09:00", day=1)
    assert len(memory.recall()) == 2
    memory.record(["wake"], time="07:00", day=1)
    memory.record([step("cook", dish="stew"), "chop"], time="08:00", day=1)
    assert [shape(e.tree) for e in memory.recall()] == [shape(t) for t in happened(memory, 1)]
    assert [names(e) for e in memory.recall()] == [["wake"], ["cook", "chop", "stir"], ["nap"]]
    assert memory.schema("cook").count == 1


def test_names_that_look_like_syntax_stay_names(store):
    odd = ["a > b", "x @y=z", "WALK#2", "50%3E & co", "'}) DETACH DELETE (n) //", "#0", "näh.日本"]
    memory = store.create("a/b > c")
    for day in range(1, 6):
        memory.record([step(name, **{name: name}) for name in odd], day=day)
    memory.consolidate(5)
    (episode,) = memory.recall(day=5, goal=odd[0], action=odd[2], object=odd[3])
    assert shape(episode.tree) == shape(happened(memory, 5)[0])
    assert [node.source for node in episode.tree.walk()] == ["stored"] + ["derived"] * 6
    for name in odd:
        assert memory.schema(f"{name}.{name}={name}", given=name).probability == 1


def test_an_episode_at_the_depth_limit_is_derived_and_recalled(memory):
    trace = [f"level_{depth % 5}" for depth in range(64)]
    for day in range(1, 5):
        memory.record(trace, day=day)
    assert memory.consolidate(4)[-1].derived == 63
    assert names(memory.recall(day=4)[0]) == trace


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"trace": [], "day": 1}, '"trace" is empty'),
        ({"trace": "dinner", "day": 1}, "must be a list"),
        ({"trace": ["a"] * 65, "day": 1}, "the limit is 64"),
        ({"trace": [step("a", **dict.fromkeys("abcdefghij", "x"))] * 10, "day": 1}, "limit is 100"),
        ({"trace": ["a"]}, "both missing"),
        ({"trace": ["a"], "day": 0}, "counts from 1"),
        ({"trace": ["a"], "day": float("nan")}, "must be a number"),
        ({"trace": ["a"], "day": 1, "salience": 2}, "from 0 to 1"),
        ({"trace": ["a"], "day": 1, "outcome": "won"}, "done, failed or abandoned"),
        ({"trace": ["a"], "day": 1, "slots": {"x": ["y"]}}, "must be text"),
    ],
)
def test_a_wrong_record_says_what_is_wrong(fields, message):
    with pytest.raises(InputError, match=message):
        Record.of(**fields)


def test_a_mistyped_year_is_refused(memory):
    memory.record(["a"], time="2024-03-04")
    with pytest.raises(InputError, match="check the years"):
        memory.record(["a"], time="4024-03-05")
    with pytest.raises(InputError, match="before day 1"):
        memory.record(["a"], time="2023-03-05")


def test_parameters_are_fixed_for_life(store):
    store.create("ada", Parameters(grace_days=3))
    assert store.create("ada").parameters.grace_days == 3
    with pytest.raises(InputError, match="another grace_days"):
        store.create("ada", Parameters())


def test_a_store_from_a_newer_version_is_refused(memory, cypher, login):
    cypher("MATCH (store:MemgraphStore) SET store.format = store.format + 1")
    with pytest.raises(ServerError, match="upgrade memgraph"):
        Store(login.uri, login.username, login.password)


def test_a_wrong_password_is_one_clear_message(login):
    with pytest.raises(ServerError, match="refused the login"):
        Store(login.uri, login.username, "not the password")


def test_someone_elses_nodes_with_our_labels_are_untouched(store, cypher):
    theirs = """CREATE (:Agent {name: 'ada', theirs: 1})-[:HOLDS]->(:Episode {theirs: 1}),
                       (:Object {name: 'pea', theirs: 1}), (:Object {name: 'pea', theirs: 1})"""
    look = "MATCH (n {theirs: 1}) RETURN labels(n) AS l, n, COUNT { (n)--() } AS d ORDER BY l"
    cypher(theirs)
    before = cypher(look)
    store.import_records(records((1, ["dinner", step("eat", food="pea")])))
    store.consolidate(30)
    assert (cypher(look), store.agents()) == (before, ["ada"])
    cypher(theirs)
    assert len(cypher(look)) == 8
