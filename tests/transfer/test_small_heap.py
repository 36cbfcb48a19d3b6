"""An agent is replaced in transactions that are far smaller than it is."""

from contextlib import ExitStack

import pytest

from memgraph.analysis import query
from memgraph.engine import Record
from memgraph.server import Server, open_store
from memgraph.transfer import checkpoint, delete, delete_checkpoint, rollback

AUDITS = 20_000
COPY_THE_AUDIT = """
MATCH (agent:Agent)-[:AUDITED]->(audit {memgraph_id: 'ada/0/1/0'})
UNWIND range($first, $first + 999) AS n
CREATE (agent)-[:AUDITED]->(copy:Audit)
SET copy = audit {.*, memgraph_id: 'ada/0/1/' + n}"""


@pytest.mark.long
def test_an_agent_with_the_audits_of_a_long_life_is_rolled_back_and_deleted(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMGRAPH_HEAP", "256m")
    with ExitStack() as stack:
        stack.callback(Server(tmp_path).stop)
        store = stack.enter_context(open_store(tmp_path))
        store.import_records(
            Record.of(["shop", f"step{n}"], slots={"item": f"item{n}"}, day=1, agent="ada")
            for n in range(20)
        )
        memory = store.memory("ada")
        memory.consolidate(1)
        for first in range(1, AUDITS, 1000):
            query(store, COPY_THE_AUDIT, {"first": first}, write=True)
        keys = "MATCH (audit:Audit) RETURN audit.memgraph_id AS key ORDER BY key"
        before = query(store, keys)
        assert len(before) > AUDITS
        checkpoint(store, "old")
        memory.consolidate(2)
        rollback(store, "old")
        assert (memory.status().slept_through, query(store, keys)) == (1, before)
        delete_checkpoint(store, "old")
        delete(memory)
        assert query(store, "MATCH (n) RETURN labels(n) AS kind") == [{"kind": ["MemgraphStore"]}]
