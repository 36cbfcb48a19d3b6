from itertools import cycle

import pytest

from memgraph.engine import Record
from tests import snapshot
from tests.lives import QUICK, Tree, random_life, records_of, with_feelings
from tests.oracle import Oracle

VARIATIONS = [
    {},
    {"derive_threshold": 0.7, "fill_threshold": 0.4, "min_cases": 2},
    {"max_capacity": 12, "grace_days": 0, "salient_room": 0.5},
    {"merge_spans": ((1, 2), (3,), (3,)), "landmark_age": (1, 3, 5, 7), "rival_share": 0.8},
    {"scoring": False},
    {"derivability": False, "landmarks": False},
    {"merging": False},
    {"forgetting": False},
    {"score_noise": 1.5, "seed": 11},
    {"settling_days": 3, "landmark_age": (12, 12, 14, 16)},
    {"schema_half_life": 4},
]
WITH_FEELINGS = [
    {},
    {"feeling_salience": 0.4, "score_noise": 0.3, "derive_threshold": 0.7, "fill_threshold": 0.4},
    {"appraisal": False},
]


@pytest.mark.parametrize(("seed", "variation"), list(enumerate(VARIATIONS)))
def test_every_night_equals_the_brute_force_night(store, agent, cypher, seed, variation):
    assert_same_nights(store, cypher, agent(**QUICK | variation), random_life(seed, days=22))


@pytest.mark.parametrize(("seed", "variation"), list(enumerate(WITH_FEELINGS)))
def test_so_does_every_night_of_a_life_with_feelings(store, agent, cypher, seed, variation):
    life = with_feelings(random_life(seed, days=15), seed)
    assert_same_nights(store, cypher, agent(**QUICK | variation), life)


def test_so_does_every_night_of_a_life_with_later_traces(store, agent, cypher):
    """Each day the agent says how it cooked the day before, rightly or not."""
    life, memory = random_life(3, days=14), agent(**QUICK | {"schema_half_life": 5})
    said = {
        day: Tree("cook", children=[Tree("eat", {"with": food}), Tree(f"burn {day % 3}")])
        for day, food in zip(range(2, 15), cycle(["usual", "gem", "nothing"]))
    }
    store.import_records(
        Record.of(trace, day=day + 0.9, agent="ada", kind="said", about=day - 1)
        for day, tree in said.items()
        for trace in tree.traces()
    )
    assert_same_nights(store, cypher, memory, life, said)
    assert cypher("MATCH (:LaterTrace)-[:ABOUT]->() RETURN count(*) AS n")[0]["n"] > 5


def assert_same_nights(store, cypher, memory, life, said=()):
    store.import_records(records_of(life))
    oracle = Oracle(memory.parameters)
    born = memory.status().slept_through + 1
    for day, episodes in enumerate(life, 1):
        memory.consolidate(day)
        oracle.sleep(episodes, [said[day]] if day in said else [])
        stored = {
            (level, last_day, frozenset(members), path): (
                detail["score"],
                detail.get("support", 1),
                (detail.get("intensity", 0), detail.get("emotion", "")),
            )
            for (level, last_day), bag in snapshot.details(cypher).items()
            for members, paths in bag.items()
            for path, detail in paths.items()
            if last_day <= day
        }
        assert stored == oracle.details(), f"night {day}"
        bags = {key: bag for key, bag in oracle.bags.items() if key[1] >= born}
        landmarks = {f"{level}/{last}" for (level, last), bag in bags.items() if bag.is_landmark}
        assert set(snapshot.nodes(cypher, "Landmark")) == landmarks
