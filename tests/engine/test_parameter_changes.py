import re

import pytest

from memgraph import cypher as queries
from memgraph.engine import InputError, Parameters, Record, Store
from memgraph.engine.intake.parameter_changes import CHANGEABLE
from memgraph.transfer import checkpoint, erase, export, fork, restore, rollback
from tests.commands.conftest import cli as cli

FAINT = 1e-6


def history(cypher, name):
    rows = cypher(
        "MATCH (:Agent {name: $name})-[:CHANGED]->(c) RETURN [c.day, c.name, c.value] AS change"
        " ORDER BY c.number",
        name=name,
    )
    return [tuple(row["change"]) for row in rows]


def test_a_change_acts_at_once_in_every_process_and_can_be_taken_back(memory, login, cli):
    memory.record(["dinner", "eat"], day=1, outcome="done")
    with Store(login.uri, login.username, login.password) as other:
        elsewhere = other.memory("ada")
        before = elsewhere.recall()
        assert cli(f"parameters --set gain={FAINT} --json").json["gain"] == FAINT
        assert elsewhere.recall() == [] != before
        assert memory.change_parameters(gain=1000) == Parameters()
        assert elsewhere.recall() == before


def test_what_a_night_reads_cannot_change(memory, cypher):
    for values, message in [
        ({"gain": 2, "fill_threshold": 0.5}, "fill_threshold cannot change in mid-life"),
        ({"gain": -1}, "gain: Input should be greater than 0"),
        ({"gian": 1}, "no such parameter"),
    ]:
        with pytest.raises(InputError, match=message):
            memory.change_parameters(**values)
    assert memory.change_parameters(gain=1000, grace_days=7) == Parameters()
    assert history(cypher, "ada") == []
    writing = [queries.text(f"{f}/{name}") for f in ("day", "night") for name in queries.names(f)]
    assert not set(re.findall(r"\$(\w+)", "".join(writing))) & set(CHANGEABLE)


def test_copies_and_imports_keep_the_changes(store, agent, cypher, tmp_path):
    memory = agent(grace_days=3)
    lines = [
        Record.of([goal], time=f"2024-03-0{n}T12:00", agent="ada")
        for n, goal in enumerate("abc", 1)
    ]
    store.import_records(lines[1:])
    memory.change_parameters(decay=0.5)
    store.import_records(lines, parameters=Parameters(grace_days=3))  # This moves day 1 back.
    memory.consolidate(1)
    now = memory.change_parameters(gain=2, decay=0.25)
    assert store.import_records(lines, parameters=now).added == 0
    changes = [(1, "decay", 0.5), (2, "gain", 2), (2, "decay", 0.25)]

    checkpoint(store, "sober")
    memory.change_parameters(gain=FAINT)
    rollback(store, "sober")
    erase(memory, goal="c")
    export(store, tmp_path / "ada")
    restore(store, tmp_path / "ada", name="restored")
    fork(memory, "twin")
    for name in ("ada", "restored", "twin"):
        assert (store.create(name, Parameters(grace_days=3)).parameters, history(cypher, name)) == (
            now,
            changes,
        )
    assert fork(memory, "early", until=1).parameters == Parameters(grace_days=3, decay=0.5)
    assert fork(memory, "own", changes={"decay": 1}).parameters == Parameters(
        grace_days=3, gain=2, decay=1
    )
