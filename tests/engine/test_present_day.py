"""A day that is read after each action ends as one that is never read, and at no growing cost."""

from collections import Counter

import pytest

from memgraph.analysis import check
from memgraph.engine import Store
from memgraph.engine.database import Transaction
from tests.lives import QUICK, fields_of, random_life, with_feelings
from tests.snapshot import snapshot


@pytest.mark.parametrize("seed", [1, 2])
def test_reading_after_each_action_changes_nothing(store, login, human, cypher, seed):
    read, unread = human("read", **QUICK), human("unread", **QUICK)
    life = with_feelings(random_life(seed, days=3), seed)
    with Store(login.uri, login.username, login.password) as other_process:
        for day, episodes in enumerate(life, 1):
            lines = [*fields_of(day, episodes), {"trace": ["wake"], "day": day}]
            lines.insert(1, {"trace": ["win"], "day": day + 0.5, "subject": "Bo", "teller": "Cy"})
            for number, fields in enumerate(lines):
                read.record(**fields)
                unread.record(**fields)
                (read if number % 5 else other_process.memory("read")).recall(limit=1)
            assert read.recall() == unread.recall()
            assert snapshot(cypher, "read") == snapshot(cypher, "unread")
            store.consolidate(day)
    assert snapshot(cypher, "read") == snapshot(cypher, "unread")
    assert check(store) == []


def test_one_more_action_reads_and_writes_only_itself(memory, monkeypatch):
    for number in range(30):
        memory.record(["cook", f"step {number % 3}"], day=1, episode=number // 3)
    memory.recall()
    memory.record(["cook", "step 0"], day=1, episode=9)
    run, rows, drafts = Transaction.run, Counter(), []

    def watched(transaction, query, /, **parameters):
        drafts.extend(parameters.get("drafts", ()))
        found = run(transaction, query, **parameters)
        rows[query] += len(found)
        return found

    monkeypatch.setattr(Transaction, "run", watched)
    (episode,) = memory.recall(limit=1)
    assert len(episode.tree.children) == 4
    assert (rows["log/read"], rows["log/read_new"], len(drafts)) == (0, 1, 1)
