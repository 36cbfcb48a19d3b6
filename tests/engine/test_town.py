"""Many agents in one store, and many workers on it."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from memgraph.engine import ConsolidationError, InputError, Record, Store
from tests.lives import commute, days_of, log, random_life, records_of
from tests.snapshot import snapshot


def test_one_call_records_a_tick_of_many_agents_or_nothing(store):
    ada, ben = store.create("ada"), store.create("ben")

    def tick(time, *agents):
        store.record(Record.of(["nap"], time=time, agent=agent) for agent in agents)

    tick("2024-03-04T10:00", "ada", "ben")
    tick("2024-03-04T10:00", "ben", "ada", "ben")
    ben.consolidate(1)
    with pytest.raises(InputError, match='"ben" has already slept'):
        tick("2024-03-04T11:00", "ada", "ben")
    with pytest.raises(InputError, match='no agent "cy"'):
        tick("2024-03-05T11:00", "ada", "cy")
    tick("2024-03-06T11:00", "ada", "ben")
    assert [(s.days, s.actions) for s in (ada.status(), ben.status())] == [(3, 3), (3, 4)]


def test_workers_divide_the_agents_and_sleep_no_night_twice(store, login, cypher):
    life, names = random_life(1, days=6), [f"agent{number}" for number in range(8)]
    store.import_records(record for name in ["alone", *names] for record in records_of(life, name))
    store.memory("alone").consolidate(6)

    def work(jobs):
        routed = login.uri.replace("bolt://", "neo4j://")
        with Store(routed, login.username, login.password) as own:
            return own.consolidate(6, jobs=jobs)

    with ThreadPoolExecutor() as pool:
        shares = list(pool.map(work, [1, 2]))
    assert all(shares)
    slept = sorted((night.agent, night.day) for share in shares for night in share)
    assert slept == [(name, day) for name in names for day in range(1, 7)]
    alone = snapshot(cypher, "alone")
    assert all(snapshot(cypher, name) == alone for name in names)


def test_one_agents_failure_does_not_stop_the_others(store, cypher):
    for name in ("ada", "ben", "cy"):
        log(store, days_of((3, commute("bus"))), name)
    cypher("CREATE (:Chronobag {memgraph_id: 'ben/0/3'})")
    with pytest.raises(ConsolidationError, match="ben failed") as raised:
        store.consolidate(3)
    assert list(raised.value.failures) == ["ben"]
    assert len(raised.value.nights) == 7
    assert [status.slept_through for status in store.status()] == [3, 1, 3]


def test_a_large_import_goes_through_the_disk_in_order(store, cypher, monkeypatch):
    records = records_of(random_life(2, days=4), "held")
    store.import_records(records)
    monkeypatch.setattr("memgraph.engine.intake.spool._LINES_IN_MEMORY", 7)
    assert store.import_records(records_of(random_life(2, days=4), "spilt")).added == len(records)
    store.consolidate(4)
    assert snapshot(cypher, "spilt") == snapshot(cypher, "held")


def test_a_live_record_waits_for_a_night_and_is_then_refused(memory, driver):
    memory.record(["nap"], day=1)
    with ThreadPoolExecutor() as pool, driver.session() as session:
        with session.begin_transaction() as night:
            night.run("MATCH (agent:Agent {name: 'ada'}) SET agent.present = 2").consume()
            recording = pool.submit(memory.record, ["nap"], day=1)
            assert not wait([recording], timeout=1).done
        with pytest.raises(InputError, match="already slept"):
            recording.result()
