import json
from dataclasses import replace

import pytest

from memgraph.engine import Character, InputError, Naming, Parameters, Record
from memgraph.stories import tell
from memgraph.transfer import checkpoint, erase, export, fork, prune, restore, rollback
from tests.transfer.test_erasing import everything

SETTINGS = {
    "parameters": Parameters(salience={"Zoë": 1, "cake": 0.5}),
    "characters": [Character(relations={"Zoë": {"like": 3}, "Ben": {"like": 1}})],
    "naming": Naming({"ring Zoë": "phone", "have a nap": "nap"}),
}


def diary(agent="ada"):
    lines = [
        {"trace": ["visit"], "time": "2024-03-04T09:00", "target": "Zoë"},
        {"trace": ["ring Zoë"], "time": "2024-03-05T09:00"},
        {"trace": ["lunch", "eat"], "time": "2024-03-05T12:00", "people": ["Ben", "Zoë"]},
        {"text": "Zoë has a new job.", "time": "2024-03-06T09:00"},
        {"trace": ["have a nap"], "time": "2024-03-06T15:00"},
    ]
    return [Record.of(**line, agent=agent, origin=f"line {n}") for n, line in enumerate(lines, 1)]


@pytest.mark.parametrize("then", ["awake", "slept", "pruned", "restored", "rolled back"])
def test_the_same_files_do_not_bring_an_erased_person_back(store, cypher, caplog, tmp_path, then):
    store.import_records(diary(), **SETTINGS)
    ada = store.memory()
    if then != "awake":
        ada.consolidate(2)
    erase(ada, person="Zoe")
    if then == "pruned":
        prune(ada)
    elif then == "restored":
        export(store, tmp_path / "ada")
        restore(store, tmp_path / "ada", replace=True)
    elif then == "rolled back":
        for name in ("full", "only the log"):
            checkpoint(store, name)
        ada.consolidate(3)
        rollback(store, "only the log")
    before = ada.status(), ada.recall()
    done = store.import_records(diary(), **SETTINGS)
    assert (done.added, done.already_present, done.erased) == (0, 2, 3)
    assert (ada.status(), ada.recall()) == before
    assert json.dumps("zoë").strip('"') not in everything(cypher)
    assert 'line 1: this was erased from "ada", and stays away' in caplog.text
    assert "line 3: a person was erased" in caplog.text
    assert "other actions at the same time" not in caplog.text


def test_a_fork_keeps_them_away_and_other_settings_are_still_refused(store):
    store.import_records(diary(), **SETTINGS)
    erase(store.memory(), person="Zoë")
    fork(store.memory(), "twin")
    assert store.import_records(diary("twin"), **SETTINGS).added == 0
    with pytest.raises(InputError, match="created with another salience"):
        store.import_records(diary(), parameters=Parameters(salience={"Zoë": 0.2}))


def test_erased_lines_come_back_only_when_they_are_asked_for(store):
    store.import_records(diary())
    erase(store.memory(), day=2)
    older = Record.of(["pack"], time="2024-03-01T09:00", agent="ada")
    assert store.import_records([older, *diary()]).added == 1
    assert store.import_records(diary(), with_erased=True).added == 2
    assert store.import_records(diary()).erased == 0


def test_one_erased_line_keeps_out_only_one_of_its_equals(store):
    nap = Record.of(["nap"], day=1, agent="ada")
    store.import_records([nap, Record.of(["run"], day=1, agent="ada")])
    erase(store.memory(), goal="nap")
    done = store.import_records([nap, nap])
    assert (done.added, done.erased) == (1, 1)


@pytest.mark.parametrize("rest", [{"goal": "lunch"}, {"day": 2}])
def test_a_line_that_lost_a_person_and_was_then_erased_counts_as_erased(store, rest):
    lines = [diary()[2], Record.of(["wake"], time="2024-03-04T07:00", agent="ada")]
    store.import_records(lines)
    erase(store.memory(), person="Zoë")
    assert store.import_records(lines, with_erased=True).added == 0
    erase(store.memory(), **rest)
    done = store.import_records(lines)
    assert (done.added, done.already_present, done.erased) == (0, 1, 1)
    assert store.import_records(lines, with_erased=True).added == 1
    assert store.import_records(lines, with_erased=True).added == 0


def test_a_line_that_lost_a_person_can_still_be_made_secret(store, cypher):
    lunch = diary()[2]
    store.import_records([lunch])
    ada = store.memory()
    erase(ada, person="Zoë")
    assert "lunch" in tell(ada, day=1).text
    assert store.import_records([replace(lunch, secret=True)]).added == 0
    assert "lunch" not in tell(ada, day=1).text
    assert json.dumps("zoë").strip('"') not in everything(cypher)
