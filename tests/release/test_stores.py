"""What was stored with a release opens whole, and its agents live on."""

from collections import Counter
from itertools import count

import pytest

from memgraph.analysis import check, query
from memgraph.engine import InputError, Store
from memgraph.engine.access import read_state, upgrade
from memgraph.engine.database import Transaction
from memgraph.loaders import load_parameters
from memgraph.stories import tell
from memgraph.transfer import restore, rollback
from tests.release import calls, dumps, pins
from tests.release.contents import contents
from tests.snapshot import snapshot


@pytest.fixture(params=pins.RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


_TOLD = """
MATCH (:Agent {name: $name})-[:HOLDS]->()-[:CONTAINS]->(trace:LaterTrace)-[:HAS_CHILD*0..]->(node)
WHERE trace.claim IS NOT NULL
RETURN sum(1 + COUNT { (node)-[:SLOT]->() }) AS details
"""


def assert_same(store, found, pinned):
    """An agent that kept no later traces of what it was told gains them, and nothing else."""
    assert found.keys() == pinned.keys()
    for name, then in pinned.items():
        now = found[name]
        before, after = (Counter(map(tuple, one["stored details"])) for one in (then, now))
        gained = (after - before).total()
        assert gained in (0, query(store, _TOLD, {"name": name})[0]["details"])
        now["counts"]["stored_details"] -= gained
        assert (now["log"], now["counts"], before - after) == (then["log"], then["counts"], {})


def assert_whole(store, release):
    assert_same(store, contents(store), pins.read(release / "contents.json.gz"))
    assert check(store) == []
    claims = store.memory("ada").ask("hearsay").claims
    assert [(claim.day, claim.teller) for claim in claims][:2] == [(16, "Ann"), (14, "Priya")]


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


def test_a_checkpoint_rolls_back_whole(release, login, driver, cypher):
    dumps.load(driver, pins.read(release / "store.json.gz"))
    with Store(login.uri, login.username, login.password) as store:
        for name, pinned in pins.read(release / "checkpoints.json.gz").items():
            rollback(store, name, delete_newer=True)
            assert_same(store, contents(store), pinned)
            assert check(store) == []


def test_a_migration_that_is_cut_off_again_and_again_ends_the_same(
    login, driver, cypher, monkeypatch
):
    def migrated():
        with Store(login.uri, login.username, login.password) as store:
            assert check(store) == []
        return snapshot(cypher, "ada"), cypher("MATCH (n) RETURN count(n)")

    def failing(transaction, name, /, **parameters):
        if next(queries) == last:
            raise KeyboardInterrupt
        return run(transaction, name, **parameters)

    dumped, run = pins.read(pins.RELEASES[0] / "store.json.gz"), Transaction.run
    dumps.load(driver, dumped)
    whole = migrated()
    cypher("MATCH (n) DETACH DELETE n")
    dumps.load(driver, dumped)
    with monkeypatch.context() as patch:
        patch.setattr(Transaction, "run", failing)
        for last in range(4, 50, 9):  # noqa: B007
            queries = count()
            with pytest.raises(KeyboardInterrupt):
                Store(login.uri, login.username, login.password)
    assert cypher("MATCH (store:MemgraphStore) RETURN store.format AS format") == [{"format": 2}]
    assert migrated() == whole


def test_an_agent_of_an_earlier_human_keeps_its_values_when_the_preset_is_named(store):
    restore(store, pins.RELEASES[-1] / "agents.memgraph")
    assert store.create("di", load_parameters("human")).parameters.rehearsal_gain == 5.92
    with pytest.raises(InputError, match="created with another"):
        store.create("di", load_parameters("sharp"))


def test_a_secret_that_a_release_kept_as_an_extra_field_is_withheld(store, memory):
    """On a day that is slept, and on the present one."""
    for day in range(1, 5):
        memory.record(["errand", "walk"], day=day)
        own = {"text": "I took the gold.", "people": ["Bo"], "extra": {"Secret": "y"}}
        memory.record(["errand", "rob"], day=day + 0.01, slots={"loot": "gold"}, **own)
    memory.consolidate(3)
    assert memory.ask("loot", day=4).value == "gold"
    upgrade(memory, old_format=3)
    for day in range(1, 5):
        assert memory.ask("loot", day=day).value is None
        assert memory.ask("loot", day=day, secrets=True).value == "gold"
    assert "gold" not in tell(memory, "gold").text
    assert check(store) == []


def test_a_teller_that_was_forgotten_does_not_come_back_from_a_merged_episode(memory, cypher):
    for day in (1, 2):
        memory.record(["sing"], day=day, subject="Tom", teller="Ida")
    memory.consolidate(2)

    def tellers():
        rows = read_state(memory, lambda agent: agent.run("migrations/hearings", day=1, reach=7))
        return [row["teller"] for row in rows]

    assert tellers() == ["Ida"]
    cypher("MATCH (:Chronobag {level: 0})-->()-[slot:SLOT {name: 'teller'}]->() DELETE slot")
    assert cypher("MATCH ()-[slot:SLOT {name: 'teller'}]->() RETURN slot.object")
    assert tellers() == [None]


def test_an_export_restores_whole_and_its_agents_live_on(release, store):
    restore(store, release / "agents.memgraph")
    assert_whole(store, release)
    assert_importing_again_adds_nothing(store, release)
    assert_agents_live_on(store)
