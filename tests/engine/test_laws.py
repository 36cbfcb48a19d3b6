"""The eight laws of docs/model.md."""

from math import ceil
from random import Random

import pytest

from memgraph.engine import ConsolidationError
from memgraph.engine.night import passes
from memgraph.transfer import fork, prune
from tests import oracle
from tests.lives import QUICK, fields_of, random_life, records_of, shape
from tests.snapshot import counters, details, nodes, snapshot

NOISY = QUICK | {"seed": 7, "score_noise": 0.3, "recall_noise": 0.2}


def answers(memory, days):
    return [
        [memory.recall(day=day, trial=day) for day in range(1, days + 2)],
        [memory.recognise(day=day, action="bus") for day in range(1, days + 2)],
        memory.recall(action="eat", object="usual", limit=5),
        memory.date(goal="shop"),
        memory.schema("bus", given="travel"),
    ]


def imported(store, agent, life, name="ada", **parameters):
    memory = agent(name, **parameters)
    store.import_records(records_of(life, name))
    return memory


def test_1_importing_equals_living_day_by_day(store, agent, cypher):
    life = random_life(1, days=12)
    batch = imported(store, agent, life, "batch", **NOISY)
    batch.consolidate(11)
    live, dice = agent("live", **NOISY), Random(1)
    for day, episodes in enumerate(life, 1):
        for fields in fields_of(day, episodes):
            live.record(**fields)
            if dice.random() < 0.2:
                assert live.recall(day=day, limit=1)
        live.consolidate(min(day, 11))
    assert answers(live, 12) == answers(batch, 12)
    assert snapshot(cypher, "live") == snapshot(cypher, "batch")


def test_2_the_same_log_and_seed_give_the_same_memory_under_any_name(store, agent, cypher):
    life = random_life(2, days=15)
    one = imported(store, agent, life, "one", **NOISY)
    twin = imported(store, agent, life, "twin", **NOISY)
    other_seed = imported(store, agent, life, "other", **NOISY | {"seed": 8})
    store.consolidate(15)
    assert snapshot(cypher, "one") == snapshot(cypher, "twin")
    assert answers(one, 15) == answers(twin, 15)
    assert answers(one, 15) != answers(other_seed, 15)


@pytest.mark.parametrize(
    ("seed", "variation"),
    [
        (3, {}),
        (4, {}),
        (5, {"derive_threshold": 0.6, "fill_threshold": 0.55}),
        (6, {"derive_threshold": 0.7, "fill_threshold": 0.3, "min_cases": 1}),
        (7, {"derive_threshold": 0.75, "rival_share": 0.9}),
    ],
)
def test_3_after_the_derivability_pass_a_day_is_recalled_as_lived(store, agent, seed, variation):
    life = random_life(seed, days=30)
    memory = agent(merging=False, forgetting=False, **variation)
    derived = 0
    for day, episodes in enumerate(life, 1):
        store.import_records(record for record in records_of(life[:day]) if record.day == day)
        (slept,) = memory.consolidate(day)
        derived += slept.derived
        recalled = [shape(episode.tree) for episode in memory.recall(day=day)]
        assert recalled == [tree.shape() for tree in episodes], f"day {day}"
    assert derived > 100


def test_4_every_counter_equals_a_count_over_the_log_up_to_the_present(store, agent, cypher):
    life = random_life(8, days=12)
    memory = imported(store, agent, life, **QUICK)
    for slept in (1, 5, 11):
        memory.consolidate(slept)
        so_far = [tree for episodes in life[: slept + 1] for tree in episodes]
        assert counters(cypher) == oracle.set_counts(so_far)
        assert memory.schema("work").given_count == len(so_far)


def test_5_a_night_keeps_capacities_parents_scores_and_landmarks(store, agent, cypher):
    memory = imported(store, agent, random_life(9, days=20), **QUICK)
    fading, before, fossils = memory.parameters.fading, {}, {}
    for day in range(1, 21):
        memory.consolidate(day)
        after = {key: bag for key, bag in details(cypher).items() if key[1] <= day}
        bags = nodes(cypher, "Chronobag")
        for (level, last_day), episodes in after.items():
            bag, t = bags[f"{level}/{last_day}"], day - last_day - QUICK["grace_days"]
            assert sum(map(len, episodes.values())) == bag["size"]
            if t >= 0 and (level, last_day) not in fossils:
                capacity = bag["size_at_birth"] / (fading[level] * t + 1) + bag["salient"]
                assert bag["size"] <= ceil(capacity)
            for members, paths in episodes.items():
                earlier = before.get((level, last_day), {members: paths})[members]
                assert all(paths[path]["score"] == earlier[path]["score"] for path in paths)
        assert all(after.get(key) == bag for key, bag in fossils.items())
        assert not cypher("MATCH (n:EpisodeNode) WHERE NOT ()-[:HAS_CHILD|CONTAINS]->(n) RETURN n")
        assert not cypher("MATCH (n:Object) WHERE NOT ()-[:SLOT]->(n) RETURN n")
        landmarks = (tuple(map(int, key.split("/"))) for key in nodes(cypher, "Landmark"))
        before, fossils = after, {key: after.get(key) for key in landmarks}
    assert any(fossils.values())


def test_6_a_night_happens_wholly_or_not_at_all(store, agent, cypher, monkeypatch):
    life = random_life(10, days=15)
    memory = imported(store, agent, life, **QUICK)
    imported(store, agent, life, "undisturbed", **QUICK).consolidate(14)
    memory.consolidate(12)
    before = snapshot(cypher)
    with monkeypatch.context() as patch:
        # Neo4j refuses this last pass, which is several statements.
        patch.setattr(passes, "NIGHT", passes.NIGHT | {"../setup/constraints": []})
        with pytest.raises(ConsolidationError):
            memory.consolidate(14)
    assert snapshot(cypher) == before
    memory.consolidate(14)
    assert snapshot(cypher) == snapshot(cypher, "undisturbed")


def test_6_a_repeat_or_a_dry_run_changes_nothing(store, agent, cypher):
    life = random_life(11, days=10)
    memory = imported(store, agent, life, **QUICK)
    memory.consolidate(6)
    before = snapshot(cypher)
    assert memory.consolidate(6) == []
    assert store.import_records(records_of(life)).added == 0
    rehearsed = memory.consolidate(10, dry_run=True)
    assert snapshot(cypher) == before
    assert memory.consolidate(10) == rehearsed


def test_7_answers_need_neither_the_slept_log_nor_the_audit(store, agent, cypher):
    life = random_life(12, days=16)
    memory = imported(store, agent, life, **NOISY)
    memory.consolidate(14)
    before = answers(memory, 15)
    cypher("MATCH (d:LogDay WHERE d.day <= 14)-[:HAS_PAGE]->(page) DETACH DELETE d, page")
    cypher("MATCH (audit:Audit) DETACH DELETE audit")
    assert answers(memory, 15) == before
    intact = imported(store, agent, life, "intact", **NOISY)
    store.consolidate(16)
    assert answers(memory, 16) == answers(intact, 16)


def test_1_2_6_and_7_hold_for_a_graded_memory_that_speaks_and_listens(store, human, cypher):
    life = random_life(14, days=9)
    rumour = {"trace": ["work", "travel", "taxi"], "teller": "Bo", "attention": 3}
    live = human("live", schema_half_life=2)
    for day, episodes in enumerate(life, 1):
        for fields in fields_of(day, episodes):
            live.record(**fields)
        live.record(day=day + 0.9, about=max(day - 2, 1), **rumour)
        live.recall(day=max(day - 1, 1), limit=2, aloud=True)
        live.consolidate(day)
    twin = fork(live, "twin")
    assert cypher("MATCH (:LaterTrace) RETURN count(*) AS n")[0]["n"] > 20
    assert (snapshot(cypher, "twin"), live.consolidate(9)) == (snapshot(cypher, "live"), [])
    prune(twin)
    assert answers(twin, 9) == answers(live, 9)


def test_8_agents_do_not_affect_each_other(store, agent, cypher):
    life = random_life(13, days=10)
    alone = imported(store, agent, life, **QUICK)
    alone.consolidate(10)
    expected = snapshot(cypher), answers(alone, 10), alone.status()
    cypher("MATCH (n) WHERE NOT n:MemgraphStore DETACH DELETE n")
    for seed, name in enumerate(["ad", "ada/0", "ada%2F0", "Ada"]):
        imported(store, agent, random_life(seed, days=10), name, **QUICK)
    together = imported(store, agent, life, **QUICK)
    for day in (3, 10):
        store.consolidate(day)
    assert (snapshot(cypher), answers(together, 10), together.status()) == expected
