"""What is the same action, what is a new one, and what an older store's lines still mean."""

import json
from datetime import date

import pytest

from memgraph import stories
from memgraph.analysis import check, false_memories, happened
from memgraph.engine import Character, InputError, Naming, Parameters, Record, intake, log
from memgraph.engine.access import upgrade, with_lock
from memgraph.loaders import import_logs
from memgraph.transfer import prune
from tests.lives import names
from tests.loaders.test_dialects import xes
from tests.loaders.test_formats import event
from tests.loaders.test_formats import file as file
from tests.snapshot import snapshot


def at(time, *trace, agent="ada", **fields):
    return Record.of(trace, time=time, agent=agent, **fields)


def added(store, *records):
    return store.import_records(records).added


def test_a_column_that_the_memory_ignores_makes_no_new_action(store, file):
    import_logs(store, file("hours.csv", "day,trace,Paid\n1,dig,no\n"))
    store.consolidate(1)
    again = import_logs(store, file("hours.csv", "day,trace,Paid\n1,dig,yes\n2,dig,no\n"))
    assert (again.added, again.already_present) == (1, 1)


def test_two_runs_in_one_life_are_warned_of_and_a_prefix_keeps_them_apart(store, file, caplog):
    runs = [
        file(f"{goal}.csv", f"agent,day,trace,target\nRo,1.5,{goal},Ro\n") for goal in ("a", "b")
    ]
    for run in runs:
        import_logs(store, run, prefix=f"{run.stem}-", characters=[Character(name="Ro")])
    assert (store.agents(), caplog.text.count("--prefix")) == (["a-Ro", "b-Ro"], 0)
    assert store.memory("a-Ro").recall()[0].tree.slots["target"].object == "me"
    import_logs(store, *runs)
    assert 'b.csv, line 2: "Ro" already had other actions at the same time' in caplog.text


def test_older_lines_before_any_night_are_as_if_they_had_come_first(store, cypher, caplog):
    hero = Character(backstory=[{"action": "rescue", "subject": "Bo", "feeling": "gratitude"}])
    naming = Naming({"supper": "dinner"})

    def life(agent):
        return [
            at("2024-05-01T19:00", "lunch", "eat", agent=agent),
            at("2024-05-03T19:00", "supper", "eat", agent=agent, slots={"food": "pie"}),
            at("2024-05-03T20:00", "push", agent=agent, subject="Cy", feeling="anger"),
            at("2024-05-03T21:00", "fall", agent=agent, subject="Cy", teller="Bo"),
            at("2024-05-05T19:00", "dinner", "eat", agent=agent),
        ]

    store.import_records(life("whole"), characters=[hero], naming=naming)
    store.import_records(life("ada")[1:], characters=[hero], naming=naming)
    assert store.memory("ada").recall(goal="dinner")
    assert added(store, *life("ada")) == 1
    assert 'Day 1 of "ada" moves back to 2024-05-01, so 2024-05-03 becomes day 3' in caplog.text
    for _ in ("before the nights", "after them"):
        assert snapshot(cypher) == snapshot(cypher, "whole")
        assert stories.relations(store.memory("ada")) == stories.relations(store.memory("whole"))
        assert check(store) == []
        store.consolidate(4)
    assert store.memory("ada").recall(day=3, goal="supper")
    with pytest.raises(InputError, match=r"before day 1 .* import all the logs together"):
        added(store, at("2024-04-01", "nap"))


def test_day_one_moves_back_over_three_years_but_no_longer_gap(store):
    added(store, at("2024-05-01", "nap"))
    with pytest.raises(InputError, match=r"2021-04-01 is before day 1 .* Check the year"):
        added(store, at("2021-04-01", "dig"))
    assert store.memory().status().days == 1
    assert added(store, at("2021-05-01", "run"), at("2021-04-01", "dig")) == 2
    assert store.memory().status().days == (date(2024, 5, 1) - date(2021, 4, 1)).days + 1
    assert [episode.goal for episode in store.memory().recall()] == ["dig"]


def test_a_receipt_moves_with_its_day(store, memory):
    batch = [at("2024-05-03", "nap")]
    store.record(batch, batch="b")
    added(store, at("2024-05-01", "dig"))
    memory.consolidate(2)
    assert prune(memory).receipts == 0
    assert not store.record(batch, batch="b")
    memory.consolidate(3)
    assert prune(memory).receipts == 1
    with pytest.raises(InputError, match="already slept"):
        store.record(batch, batch="b")


def test_offsets_decide_order_and_identity_and_wall_time_the_day(store):
    night = [
        at("2023-10-29T02:05+01:00", "watch", "lock"),
        at("2023-10-29T02:50+02:00", "watch", "unlock"),
        at("2023-10-29T00:30+02:00", "snack"),
        at("2023-10-29T09:00", "nap"),
    ]
    added(store, at("2023-10-28T12:00+02:00", "lunch"), *night)
    lived = [[node.name for node in tree.walk()] for tree in happened(store.memory(), 2)]
    assert lived == [["snack"], ["watch", "unlock", "lock"], ["nap"]]
    assert added(store, at("2023-10-28T22:30Z", "snack"), at("2023-10-29T00:30", "snack")) == 0
    assert added(store, at("2023-10-29T01:05Z", "watch", "lock")) == 0
    assert added(store, at("2023-10-29T02:05+02:00", "watch", "lock")) == 1


def test_the_hour_that_summer_time_skips_is_no_idle_time(agent):
    memory = agent(idle_minutes=30)
    memory.record(["watch", "sit"], time="2024-03-31T01:55+01:00")
    memory.record(["watch", "stand"], time="2024-03-31T03:05+02:00")
    assert [names(episode) for episode in memory.recall()] == [["watch", "sit", "stand"]]


def test_more_about_a_slept_action_is_no_reason_to_refuse_a_file(store, file, caplog):
    events = [event("bake", "01:00", "start"), event("bake", "02:00", "ate_abort")]
    import_logs(store, file("oven.xes", xes(events[0])))
    store.consolidate(1)
    assert import_logs(store, file("oven.xes", xes(*events))).added == 0
    assert store.memory().recall()[0].outcome == "done"
    assert 'line 2: this tells more of a day that "oven" has slept' in caplog.text


def test_a_later_save_with_a_decayed_pool_keeps_the_first_feeling(store, file):
    records = [{"Id": 1, "Subject": "Bo", "Timestamp": 0, "Action": "Wave()"}]
    for intensities in ([6], [2], []):
        pool = [{"CauseId": 1, "EmotionType": "Joy", "Intensity": n} for n in intensities]
        root = {"AutobiographicMemory": {"records": records}}
        root["EmotionalState"] = {"EmotionalPool": pool}
        import_logs(store, file("al.rpc", json.dumps({"root": root})), day=date(2024, 5, 1))
    (scene,) = store.memory().recall(day="2024-05-01")
    assert [node.feeling.intensity for node in scene.tree.children] == [6]


def test_a_long_speech_is_logged_whole_and_remembered_by_its_beginning(memory):
    speech = "Friends, hear me out. " * 40
    memory.record(["rally", "say"], day=1, words=speech)
    remembered = memory.recall()[0].tree.children[0].slots["words"].object
    assert remembered == speech[:499].rstrip() + "…"
    assert with_lock(memory, lambda a: log.read(a, [1]))[1][0].scene.words == speech.strip()


@pytest.mark.parametrize("goal", ["scene", "scene at dock", "backstory", "hear_story"])
def test_a_goal_with_one_of_our_names_is_a_goal_like_any_other(memory, goal):
    memory.record([goal, "paint"], day=1.5, slots={"object": "fence"})
    story = stories.tell(memory, day=1).text
    assert "I painted a fence" in story
    assert story.startswith("Today")
    assert [names(episode) for episode in memory.recall(goal=goal)] == [[goal, "paint"]]


def test_such_a_goal_is_never_mixed_with_our_episode_of_that_name(memory):
    for day in range(1, 5):
        memory.record(["hear_story", "listen"], day=day + 0.5)
        memory.record(["trip"], day=day + 0.501, subject="Cy", teller="Bo")
    memory.consolidate(12)
    trees = [episode.tree for episode in memory.recall(day=2, goal="hear_story")]
    assert sorted((len(tree.children), list(tree.slots)) for tree in trees) == [
        (0, ["teller"]),
        (1, []),
    ]
    assert (false_memories(memory), check(memory)) == ([], [])


def with_old_lines(store, start, days):
    """An agent whose log has these columns, which are as store format 2 has them."""
    memory = store.create("old", Parameters())

    def write(agent):
        agent.run("log/set_start", start=start)
        lines = {day: [log.Line.read(*columns) for columns in own] for day, own in days.items()}
        intake.append_copies(agent, lines, slept_through=0)

    with_lock(memory, write)
    upgrade(memory, old_format=2)
    return memory


ABORT = [("pay", "01:00", "start"), ("pay", "01:01", "withdraw"), ("pay", "01:02", "complete")]
NODE = {"type": "event", "subject": "old", "embedding_key": "knit"}
OLD_LOGS = {
    "extra fields and offsets": (
        {"old.csv": "time,trace,Paid\n2011-06-15T01:00+02:00,scene > dig,no\n"},
        {1: [(3600.0, "scene > dig", "", "", '{"extra": {"Paid": "no"}}')]},
    ),
    "pandas' empty cells": (
        {"old.csv": "day,trace,slot.at,slot.on,slot.until\n1,nap,<NA>,sofa,NaT\n"},
        {1: [(0.0, "nap @at=<NA%3E @on=sofa @until=NaT", "", "", "")]},
    ),
    "withdraw": (
        {"old.xes": xes(*(event(*one) for one in ABORT))},
        {1: [(3600.0, "pay", "", "abandoned", ""), (3720.0, "pay", "", "done", "")]},
    ),
    "brackets": (
        {"old.plan": "==>\n0 (sail raft)\nroot 1\n1 (reach) -> by_sea 0\n"},
        {1: [(0.0, "(reach) > by_sea > (sail @arg1=raft)", "old.plan:1", "", "")]},
    ),
    "brackets after the name": (
        {"old.plan": "==>\n0 sail[raft, bay]\nroot 1\n1 reach[] -> by_sea 0\n"},
        {1: [(0.0, "reach[] > by_sea > sail[raft, @arg1=bay]", "old.plan:1", "", "")]},
    ),
    "a text among the extra fields": (
        {"old.csv": "day,trace,Text\n1,nap,So tired\n"},
        {1: [(0.0, "nap", "", "", '{"extra": {"Text": "So tired"}}')]},
    ),
    "overlap": (
        {
            "old.csv": "start,end,activity\n2011-06-15 01:00,2011-06-15 02:00,iron\n"
            "2011-06-15 01:10,2011-06-15 02:00,phone\n",
            "s.csv": "start,end,sensor\n" + "2011-06-15 01:30,2011-06-15 01:31,Plug\n" * 2,
        },
        {
            1: [
                (3600.0, "iron", "2011-06-15T01:00:00", "", ""),
                *[(5400.0, "phone > use_Plug @object=Plug", "2011-06-15T01:10:00", "", "")] * 2,
            ]
        },
    ),
    "the highest poignancy": (
        {
            "run/meta.json": '{"start_date": "June 15, 2011", "sec_per_step": 10}',
            "run/master_movement.json": '{"0": {"old": {"description": "knit"}}}',
            "run/personas/old/a/b/nodes.json": json.dumps(
                {
                    "1": NODE | {"created": "2011-06-15 00:00:10", "poignancy": 1},
                    "2": NODE | {"created": "2011-06-15 09:00:00", "poignancy": 10},
                }
            ),
        },
        {1: [(0.0, "knit", "", "", '{"salience": [1.0]}')]},
    ),
}


@pytest.mark.parametrize("case", OLD_LOGS)
def test_an_older_store_recognises_its_own_lines(store, file, tmp_path, case):
    files, days = OLD_LOGS[case]
    paths = {file(name, text) for name, text in files.items()}
    paths = [tmp_path / "run"] if (tmp_path / "run").exists() else sorted(paths)
    memory = with_old_lines(store, date(2011, 6, 15), days)
    if case != "overlap":  # Before the night, its first activity does gain the firings.
        before = memory.recall()
        assert (import_logs(store, *paths).added, memory.recall()) == (0, before)
    memory.consolidate(1)
    assert (import_logs(store, *paths).added, check(store)) == (0, [])


def test_an_older_stores_lines_mean_what_they_meant(store):
    lines = [(9600.0, "scene > unlock", "", "", ""), (7800.0, "scene > lock", "", "", "")]
    memory = with_old_lines(store, date(2023, 10, 29), {1: lines})
    again = [
        at(f"2023-10-29T{clock}", "scene", action, agent="old")
        for clock, action in (("02:40+02:00", "unlock"), ("02:10+01:00", "lock"))
    ]
    assert added(store, *again) == 0
    (episode,) = memory.recall()
    assert (names(episode), episode.tree.ordinal) == (["scene", "lock", "unlock"], 1)


def test_an_older_receipt_still_matches_its_batch(memory, store, cypher):
    cypher("CREATE (:Receipt {memgraph_id: 'ada/b', name: 'b', digest: '01272509d033d5a6'})")
    batch = [at("2023-10-29T02:40+02:00", "scene", "unlock", salience=0.5, extra={"tick": 3})]
    assert store.record(batch, batch="b") is False
