"""What merged episodes and the schema give back, and how the schema ages."""

from itertools import pairwise

import pytest

from memgraph.analysis import check, false_memories, query, recollect, why
from memgraph.engine import Record
from memgraph.views import report
from tests.lives import commute, days_of, live, log, names

WORDS = ["wren", "moss", "anvil", "tulip", "barge", "quill", "cider", "lamp", "reed", "drum"]


def study(store, memory, night=14):
    log(store, [[["study", word] for word in WORDS]], memory.name)
    memory.consolidate(night)
    return [word for word in WORDS if memory.recognise(action=word).recognised]


def test_equal_scores_are_forgotten_by_chance_and_not_by_the_alphabet(store, agent):
    left = {tuple(study(store, agent(f"seed {n}", seed=n, gist=False))) for n in range(3)}
    assert len(left) == 3
    assert {len(words) for words in left} == {3}


def test_a_bare_root_does_not_hide_what_the_merged_levels_hold(store, agent, cypher):
    memory = agent()
    recognised = study(store, memory)
    held = (
        "MATCH (bag)-[:CONTAINS]->()-[:HAS_CHILD]->(word) RETURN word.name AS word, bag.level AS n"
    )
    assert set(recognised) == {row["word"] for row in cypher(held)}
    assert len(recognised) > sum(row["n"] == 0 for row in cypher(held))
    (episode,) = memory.recall(day=1)
    assert (names(episode)[1:], episode.level) == (recognised, 0)


def test_an_episode_that_has_lost_nothing_takes_nothing_from_its_neighbour(store):
    memory = live(
        store, (20, commute("bus")), (1, commute("bus")), (1, commute("car")), (3, commute("bus"))
    )
    assert names(memory.recall(day=23)[0]) == ["go_to_work", "travel", "bus"]


def test_the_first_days_get_the_capacity_that_is_usual_later(store, agent, cypher):
    routine = [["morning", f"step {n}"] for n in range(20)]
    for name, days in (("settled", 3), ("own", 0)):
        memory = agent(name, settling_days=days, grace_days=4, merging=False)
        log(store, days_of((8, routine)), name).consolidate(8)
        first = cypher("MATCH (bag {memgraph_id: $key}) RETURN bag.size AS n", key=f"{name}/0/1")
        assert first[0]["n"] == (1 if days else 12)
        assert check(memory) == []


def test_the_likelier_a_detail_the_more_often_it_is_supplied(store, human):
    memory = human(forgetting=False, merging=False, schema_half_life=0)
    shares = {"rare": 2, "even": 5, "common": 7, "usual": 9}
    store.import_records(
        Record.of(["tea", name], day=1, episode=n, agent="ada")
        for n in range(10)
        for name in ["boil", *(name for name, times in shares.items() if n < times)]
    )
    memory.consolidate(1)
    supplied = dict.fromkeys(shares, 0)
    memory.record(["tea"], day=2, kind="said", about=2, attention=100)
    for trial in range(60):
        for name in names(memory.recall(day=2, goal="tea", trial=trial)[0]):
            supplied[name] = supplied.get(name, 0) + 1
    assert 0 == supplied["rare"] <= supplied["even"] < supplied["usual"]
    assert any(0 < supplied[name] < 60 for name in shares)


def test_a_usual_episode_is_recalled_for_a_day_on_which_it_never_happened(store, human, tmp_path):
    memory = human()
    week = days_of((5, commute("bus")), (2, [["rest", "read"]]))
    log(store, [*week, *week, *week, [], *week[1:], *week * 5])
    memory.consolidate(23)
    assert memory.recall(day=22) == []
    memory.consolidate(63)
    assert [one.goal for one in memory.recall(day=22)] == ["go_to_work"]
    assert not memory.recognise(day=27, goal="go_to_work").recognised
    (error,) = false_memories(memory, day=22)
    assert (error.recalled, error.actual, error.cause, error.episode) == (
        "go_to_work",
        None,
        "routine",
        -1,
    )
    assert "on a Monday" in error.why
    assert [(life.time, life.recalled.cause) for life in why(memory, 22)] == [(None, "routine")]
    recollect(memory)
    assert "routine" in {row["cause"] for row in query(store, "false-memories-by-cause")}
    report(memory, tmp_path / "ada.html")
    assert "on a Monday" in (tmp_path / "ada.html").read_text()


@pytest.mark.long
def test_a_new_habit_takes_over_within_45_days_and_no_night_rewrites_the_past(store, human):
    memory = human()
    log(store, days_of((59, commute("bus")), (45, commute("bicycle"))))
    pasts = []
    for night in range(60, 105):
        memory.consolidate(night)
        pasts.append({one.last_day: names(one)[2:] for one in memory.recall(until=59)})
    changes = [sum(a.get(day) != b.get(day) for day in range(1, 60)) for a, b in pairwise(pasts)]
    assert 0 < max(changes) <= 59 / 5
    rows = query(store, "schema-under-goal", {"goal": "go_to_work"})
    (bicycle,) = (row for row in rows if row["entry"] == "bicycle")
    assert bicycle["count"] / bicycle["cases"] > memory.parameters.fill_threshold
    assert list(pasts[-1].values()).count(["bicycle"]) > list(pasts[-1].values()).count(["bus"])
    assert memory.schema("bus").probability == 59 / 104


def test_an_ageing_schema_is_rescaled_without_changing_what_it_expects(store, agent, cypher):
    memory = agent(schema_half_life=2, min_cases=1, merging=False)
    log(store, [commute("car" if day % 4 == 2 else "bus") for day in range(34)])
    bus = "MATCH ()-[link:EXPECTS {name: 'bus'}]->() RETURN link.probability AS p, link.count AS n"
    found = []
    for night in (12, 16, 32):
        memory.consolidate(night)
        found += cypher(bus)
        assert check(memory) == []
    assert max(row["p"] for row in found) - min(row["p"] for row in found) < 0.01
    assert found[1]["n"] < found[0]["n"]
    assert memory.schema("bus").given_count == 33
