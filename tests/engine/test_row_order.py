"""Neo4j promises an order of rows only after ORDER BY, and its runtimes differ."""

import re

import pytest

from memgraph import cypher as queries
from memgraph.analysis import check
from tests.lives import QUICK, random_life, records_of
from tests.snapshot import snapshot

UNWIND = r"UNWIND (?!reverse)(.+?) AS "
CUES = [
    {},
    {"limit": 3},
    {"action": "bus", "limit": 2},
    {"object": "gem", "limit": 2},
    {"action": "pay", "object": "other"},
    {"action": "eat", "object": "usual", "limit": 4},
]


def outcome(store, agent, cypher, name):
    memory = agent(name, **QUICK, score_noise=0.1, merge_spans=((1, 2, 1), (4,), (4,)))
    store.import_records(records_of(random_life(4, days=18), name))
    memory.consolidate(17)
    return snapshot(cypher, name), [memory.recall(**cue) for cue in CUES]


@pytest.mark.long
def test_nothing_changes_if_every_unwind_runs_backwards(store, agent, cypher, monkeypatch):
    def backwards(name):
        text = re.sub(r"//.*", "", original(name))
        return re.sub(UNWIND, r"UNWIND reverse([item IN \1 | item]) AS ", text, flags=re.S)

    expected, original = outcome(store, agent, cypher, "forwards"), queries.text
    assert all(expected[1])
    monkeypatch.setattr(queries, "text", backwards)
    assert outcome(store, agent, cypher, "backwards") == expected
    assert check(store) == []
