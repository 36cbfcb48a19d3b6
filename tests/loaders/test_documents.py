"""Files that are read whole, and names as editors spell them."""

import json
from unicodedata import normalize

import pytest

from memgraph import transfer
from memgraph.engine import InputError, Parameters
from memgraph.loaders import import_logs, load, load_character
from tests.loaders.test_formats import file as file

EVENT = {"Id": 4, "Action": "Smile", "Subject": "Al", "Timestamp": 0}


def fatima(event=EVENT, intensity=1):
    pool = [{"CauseId": 4, "Intensity": value, "EmotionType": "Joy"} for value in (intensity, 2)]
    root = {"AutobiographicMemory": {"records": [event]}, "EmotionalState": {"EmotionalPool": pool}}
    return json.dumps({"root": root}, ensure_ascii=False)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (fatima(intensity=None).encode(), 'an "Intensity" must be a number, not None'),
        (fatima(EVENT | {"Timestamp": "0"}).encode(), 'record 4: "Timestamp" must be a number'),
        (fatima(EVENT | {"Subject": "Zoë"}).encode("cp1252"), "this is not UTF-8"),
        (b"1" * 5000, "a value is too long"),
    ],
    ids=range(4),
)
def test_a_fault_in_a_fatima_memory_is_named(tmp_path, data, message):
    (tmp_path / "al.rpc").write_bytes(data)
    with pytest.raises(InputError, match=rf"al\.rpc(, |: ){message}"):
        list(load(tmp_path / "al.rpc"))


def test_a_fatima_record_that_lacks_a_field_is_a_bad_line(file):
    wave = {"Timestamp": 0, "Action": "Wave()"}
    memory = {"records": [wave | {"Id": 1}, wave | {"Id": 2, "Subject": "Bo"}]}
    path, bad = file("al.rpc", json.dumps({"root": {"AutobiographicMemory": memory}})), []
    assert [record.scene.subject for record in load(path, on_bad=bad.append)] == ["Bo"]
    assert list(map(str, bad)) == [f'{path}, record 1: "Subject" is missing']


@pytest.mark.parametrize("fault", [{"sec_per_step": "10"}, {"start_date": "2023-02-13"}])
def test_a_fault_in_a_smallville_runs_clock_is_named(file, fault):
    file("run/meta.json", json.dumps({"start_date": "May 1, 2023", "sec_per_step": 10} | fault))
    with pytest.raises(InputError, match=rf'meta\.json: "{min(fault)}" must be'):
        list(load(file("run/master_movement.json", "{}").parent))


@pytest.mark.parametrize(
    ("name", "message"),
    [("al.yaml", ": this is empty"), ("al.xml", ", line 1: this is not well-formed XML")],
)
def test_an_empty_character_file_is_refused(file, name, message):
    with pytest.raises(InputError, match=name + message):
        load_character(file(name, ""))


def test_a_name_is_the_same_however_its_accents_are_stored(store, file):
    zoe, cafe = (normalize("NFD", name) for name in ("Zoë", "café"))
    parameters = Parameters(salience={cafe: 1})
    import_logs(store, file(f"{zoe}.csv", f"day,trace\n1,{cafe}\n2,café\n"), parameters=parameters)
    memory = store.memory(zoe)
    memory.consolidate(1)
    assert (memory.name, memory.parameters.salience) == ("Zoë", {"café": 1})
    assert [episode.goal for episode in memory.recall(goal=cafe)] == ["café"] * 2
    assert memory.schema(cafe).count == 2
    transfer.checkpoint(store, cafe)
    assert transfer.rollback(store, cafe).restored == ("Zoë",)
