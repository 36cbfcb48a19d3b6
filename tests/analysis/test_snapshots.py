"""`recollect` writes in portions, and no reader takes some of them for the whole."""

from collections import Counter
from contextlib import ExitStack

import pytest

from memgraph.analysis import queries, query, recollect, remove_recollections, snapshots
from memgraph.engine import InputError, MemgraphError
from memgraph.engine.database import Transaction
from memgraph.loaders import import_logs, load_parameters
from memgraph.server import Server, open_store
from memgraph.transfer import delete, erase
from tests.lives import commute, live

WITHIN_REACH = """MATCH (:Agent)-[:RECOLLECTS|LIVED]->()-[:RECALLS|HAS_DETAIL|INCLUDES*0..]->(node)
RETURN count(node) AS nodes"""
BY_LABEL = "MATCH (detail:RecalledDetail) RETURN count(detail) AS details"
ALL_LINKS = "MATCH (a)-[link]->(b) RETURN type(link) AS kind, a {.*} AS start, b {.*} AS end"


class KilledError(Exception):
    pass


@pytest.fixture
def ada(store):
    return live(store, (2, commute("bus")), (1, commute("car")), (14, commute("bus")))


@pytest.fixture
def small_portions(monkeypatch):
    monkeypatch.setattr(snapshots, "PORTION", 25)


@pytest.fixture
def after_each_commit(monkeypatch, small_portions):
    """Has some work done after each of a snapshot's transactions, with that one's number."""

    def arrange(work):
        with_lock, done = snapshots.with_lock, []

        def followed(memory, step):
            done.append(with_lock(memory, step))
            with monkeypatch.context() as patch:
                patch.setattr(snapshots, "with_lock", with_lock)
                work(len(done))
            return done[-1]

        monkeypatch.setattr(snapshots, "with_lock", followed)
        return lambda: monkeypatch.setattr(snapshots, "with_lock", with_lock)

    return arrange


def links(cypher):
    return Counter(
        (row["kind"], *(str(sorted(row[end].items())) for end in ("start", "end")))
        for row in cypher(ALL_LINKS)
    )


def test_small_portions_give_the_same_graph(ada, cypher, monkeypatch):
    assert recollect(ada).false_memories
    whole, run, sizes = links(cypher), Transaction.run, []

    def noted(self, query, /, **parameters):
        sizes.append(len(parameters.get("nodes") or parameters.get("links") or ()))
        return run(self, query, **parameters)

    monkeypatch.setattr(snapshots, "PORTION", 7)
    monkeypatch.setattr(Transaction, "run", noted)
    recollect(ada)
    assert (links(cypher), max(sizes)) == (whole, 7)


def test_a_reader_gets_the_whole_snapshot_or_none(store, ada, cypher, after_each_commit):
    details, seen = recollect(ada).details, []
    whole = cypher(WITHIN_REACH)[0]["nodes"]

    def read(_):
        seen.append(cypher(WITHIN_REACH)[0]["nodes"])
        for text in () if seen[-1] else ("retention", BY_LABEL):
            with pytest.raises(InputError, match=r"snapshot of ada, which .* has not finished"):
                query(store, text)

    after_each_commit(read)
    recollect(ada)
    assert len(seen) > 10
    assert seen == [0] * (len(seen) - 1) + [whole]
    assert query(store, BY_LABEL) == [{"details": details}]


def test_a_query_that_a_new_snapshot_overtakes_is_refused(store, ada, monkeypatch):
    recollect(ada)
    run_text = queries.run_text

    def overtaken(*arguments, **keywords):
        snapshots.SnapshotWriter(ada).begin()
        return run_text(*arguments, **keywords)

    monkeypatch.setattr(queries, "run_text", overtaken)
    with pytest.raises(InputError, match="has not finished"):
        query(store, "retention")


@pytest.mark.parametrize("commits", [3, 9])
@pytest.mark.parametrize("then", ["recollect", "remove", "delete"])
def test_an_interrupted_snapshot_leaves_nothing_behind(
    ada, cypher, after_each_commit, commits, then
):
    without = links(cypher)
    recollect(ada)
    whole = links(cypher)

    def kill(number):
        if number == commits:
            raise KilledError

    undo = after_each_commit(kill)
    with pytest.raises(KilledError):
        recollect(ada)
    undo()
    {"recollect": recollect, "remove": remove_recollections, "delete": delete}[then](ada)
    assert links(cypher) == {"recollect": whole, "remove": without, "delete": Counter()}[then]
    assert cypher("MATCH (n) WHERE NOT (n)--() AND NOT n:MemgraphStore|Object RETURN n") == []


@pytest.mark.parametrize("commits", [1, 4])
def test_what_is_erased_meanwhile_does_not_come_back(ada, cypher, after_each_commit, commits):
    after_each_commit(lambda number: number == commits and erase(ada, day=3))
    with pytest.raises(MemgraphError, match="left unfinished"):
        recollect(ada)
    assert cypher("MATCH (node {name: 'car'}) RETURN node") == []
    assert cypher(BY_LABEL) == [{"details": 0}]


def test_of_two_at_once_the_later_is_written(ada, cypher, after_each_commit):
    later = []
    after_each_commit(lambda number: number == 4 and later.append(recollect(ada, until=2)))
    with pytest.raises(MemgraphError, match="another `memgraph recollect`"):
        recollect(ada)
    assert cypher(BY_LABEL) == [{"details": later[0].details}]


@pytest.mark.long
def test_a_real_household_fits_a_small_heap(shared_data, tmp_path, monkeypatch):
    monkeypatch.setenv("MEMGRAPH_HEAP", "768m")
    with ExitStack() as stack:
        stack.callback(Server(tmp_path).stop)
        store = stack.enter_context(open_store(tmp_path))
        household = shared_data / "homer_plus" / "HouseholdA"
        import_logs(store, household, parameters=load_parameters("human"))
        memory = store.memory()
        memory.consolidate(75)
        for _ in range(2):  # The second also removes the first.
            written = recollect(memory)
            assert (written.days, query(store, BY_LABEL)) == (75, [{"details": written.details}])
