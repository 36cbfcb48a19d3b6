"""What was stored with a release opens whole, and its agents live on."""

import pytest

from memgraph.analysis import check
from memgraph.engine import Store
from memgraph.transfer import restore
from tests.release import calls, dumps, pins
from tests.release.contents import contents


@pytest.fixture(params=pins.RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def assert_whole(store, release):
    assert contents(store) == pins.read(release / "contents.json.gz")
    assert check(store) == []


def assert_importing_again_adds_nothing(store, release):
    life = pins.read(release / "life.json.gz")
    erased = {agent for function, agent, _ in life if function == "erase"}
    for function, _, keywords in life:
        if function == "import_lines":
            lines = [line for line in keywords["lines"] if line["agent"] not in erased]
            assert calls.make(store, [function, None, keywords | {"lines": lines}]).added == 0


def assert_agents_live_on(store):
    for memory in store.memories():
        today = memory.status().slept_through + 1
        assert memory.recall(day=today - 1)
        memory.record(["sail"], day=today + 1, slots={"boat": "dinghy"})
        memory.consolidate(today + 1)
        assert memory.ask("boat", day=today + 1).value == "dinghy"
    assert check(store) == []


def test_a_store_opens_whole_and_its_agents_live_on(release, login, driver, cypher):
    dumps.load(driver, pins.read(release / "store.json.gz"))
    with Store(login.uri, login.username, login.password) as store:
        assert_whole(store, release)
        assert_importing_again_adds_nothing(store, release)
        assert_agents_live_on(store)


def test_an_export_restores_whole_and_its_agents_live_on(release, store):
    restore(store, release / "agents.memgraph")
    assert_whole(store, release)
    assert_importing_again_adds_nothing(store, release)
    assert_agents_live_on(store)
