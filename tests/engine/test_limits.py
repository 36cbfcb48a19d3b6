"""A day that is too large for one transaction is refused, and nothing of it is kept."""

import pytest

from memgraph.engine import InputError, Record
from memgraph.transfer import erase
from tests.lives import commute, live, step


@pytest.fixture
def small(monkeypatch):
    """Room for 10 episodes, 60 details, 15 different ones, 600 sets and 4,000 characters."""
    monkeypatch.setenv("MEMGRAPH_LIMIT_FACTOR", "0.001")


def wide(line, nodes=10, slots=9):
    return [
        step(f"n{node}", **{f"s{slot}": f"o{line}.{node}.{slot}" for slot in range(slots)})
        for node in range(nodes)
    ]


def logged(cypher):
    return cypher("MATCH (day:LogDay) RETURN sum(day.actions) AS actions")[0]["actions"]


def test_a_few_lines_with_very_many_sets_are_refused(store, cypher):
    records = [Record.of(wide(n), day=2, agent="ada", origin=f"a, line {n}") for n in range(100)]
    with pytest.raises(InputError, match=r'a, line 0: day 2 of "ada" .* counted sets'):
        store.import_records([Record.of(["nap"], day=1, agent="ada"), *records])
    assert (store.agents(), logged(cypher)) == ([], 0)


@pytest.mark.parametrize(
    ("line", "fitting", "limit"),
    [
        (lambda n: {"trace": ["work"], "episode": n}, 10, "10 episodes"),
        (lambda n: {"trace": [*"abcdefghijkl"], "episode": n}, 5, "60 details"),
        (lambda n: {"trace": ["work", f"act{n}"]}, 14, "15 different details"),
        (lambda n: {"trace": ["w" * 490, f"{n:0500}"]}, 3, "characters"),
    ],
)
def test_live_records_fill_a_day_exactly_to_each_limit(memory, cypher, small, line, fitting, limit):
    for number in range(fitting):
        memory.record(**line(number), day=1)
    with pytest.raises(InputError, match=limit):
        memory.record(**line(fitting), day=1)
    assert logged(cypher) == fitting
    memory.record(**line(fitting), day=2)
    assert len(memory.consolidate(2)) == 2


def test_live_records_fill_a_day_exactly_to_the_limit_of_sets(memory, cypher, monkeypatch):
    """There is room for 6,000 sets, and each line has 2,625."""
    monkeypatch.setenv("MEMGRAPH_LIMIT_FACTOR", "0.01")
    for number in range(2):
        memory.record(wide(number, nodes=1, slots=24), day=1)
    with pytest.raises(InputError, match="6,000 counted sets"):
        memory.record(wide(2, nodes=1, slots=24), day=1)
    assert logged(cypher) == 2


def test_repeats_count_only_as_actions(memory, small):
    for _ in range(100):
        memory.record(["work", "type"], day=1)
    assert memory.status().lived_details == 2


def test_a_day_that_an_older_memgraph_let_in_stops_only_its_own_agent(
    store, cypher, monkeypatch, caplog
):
    live(store, (2, commute("bus")), agent="ben")
    ada = store.create("ada")
    store.record(Record.of(["work", f"act{n}"], day=1, agent="ada") for n in range(70))
    cypher("MATCH (day:LogDay) REMOVE day.load")
    monkeypatch.setenv("MEMGRAPH_LIMIT_FACTOR", "0.001")
    assert [(one.agent, one.actions) for one in store.status()] == [("ada", 70), ("ben", 2)]
    assert "memgraph erase" in caplog.text
    assert erase(ada, day=1).actions == 70
    assert ada.recall() == []
