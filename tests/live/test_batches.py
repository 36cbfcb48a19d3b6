from concurrent.futures import ThreadPoolExecutor

import pytest

from memgraph import transfer
from memgraph.analysis import check
from memgraph.engine import InputError, Record


@pytest.fixture(autouse=True)
def _town(store):
    store.create("ada")
    store.create("ben")


@pytest.fixture(params=[(1, 1), (1, 2)], ids=["one day", "over midnight"])
def tick(request):
    """A batch within a day is one query, and any other a whole transaction."""
    return [Record.of(["nap"], day=d, agent=a) for a in ("ada", "ben") for d in request.param]


def actions(store):
    return [status.actions for status in store.status()]


def test_a_batch_is_logged_once_even_after_its_day_is_slept(store, tick):
    assert [store.record(tick, batch=batch) for batch in "aab"] == [True, False, True]
    store.consolidate(2)
    assert not store.record(tick, batch="a")
    assert (actions(store), check(store)) == ([4, 4], [])


def test_of_retries_that_race_one_is_logged(store, tick):
    with ThreadPoolExecutor(6) as pool:
        added = list(pool.map(lambda n: store.record(tick, batch=str(n // 6)), range(30)))
    assert [sum(added[n : n + 6]) for n in range(0, 30, 6)] == [1] * 5
    assert actions(store) == [10, 10]


def test_an_id_that_is_used_again_for_other_records_is_refused(store, tick):
    store.record(tick[2:], batch="a")
    with pytest.raises(InputError, match='"ben" has logged a batch "a" with other records'):
        store.record(tick[:3], batch="a")
    assert actions(store) == [0, 2]


def test_a_batch_that_fails_leaves_no_receipt(store, tick):
    batch = [*tick, Record.of(["nap"], day=1, agent="cy")]
    with pytest.raises(InputError, match='no agent "cy"'):
        store.record(batch, batch="a")
    store.create("cy")
    assert store.record(batch, batch="a")
    assert actions(store) == [2, 2, 1]


def test_a_rollback_takes_back_that_agents_later_receipts(store, tick):
    store.record(tick, batch="before")
    transfer.checkpoint(store, "saved")
    store.record(tick, batch="after")
    transfer.rollback(store, "saved", "ada")
    assert [store.record(tick, batch=batch) for batch in ("before", "after")] == [False, True]
    assert actions(store) == [4, 4]
