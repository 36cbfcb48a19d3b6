"""A value of ours that cannot be read is a bad line, however it comes in."""

import json
from dataclasses import replace

import pytest

from memgraph import stories, transfer
from memgraph.engine import Character, InputError, Parameters, Record
from memgraph.engine.database import Agent
from memgraph.loaders import import_logs, load, write_log
from tests.engine.test_importing_again import with_old_lines
from tests.loaders.test_formats import file as file

THEFT = {"day": 1.5, "trace": ["steal"], "slots": {"object": "boat"}}
UNREADABLE = [
    {"secret": "y"},
    {"secret": 2},
    {"attention": "high"},
    {"attention": 0},
    {"text": ["Hush."]},
    {"text": "x" * 10_001},
    {"speaker": ["Ann"], "text": "Hush."},
    {"dialogue": ["Hush."]},
    {"location": [3, 4]},
    {"subject": {"id": 3}},
    {"intensity": 3},
    {"towards": "Ann"},
    {"about": 1},
    {"about": "yesterday", "teller": "Ann", "text": "Hush.", "trace": []},
    {"kind": "rumour", "text": "Hush.", "trace": []},
]


def line(**fields):
    return json.dumps(THEFT | fields) + "\n"


@pytest.mark.parametrize("fields", UNREADABLE, ids=lambda fields: next(iter(fields)))
def test_an_unreadable_value_is_refused(file, fields):
    name = next(iter(fields))
    with pytest.raises(InputError, match=f'^"{name}"'):
        Record.of(**THEFT | fields)
    with pytest.raises(InputError, match=rf'line 1: "{name}".* --column extra\.{name}={name}$'):
        list(load(file("ada.jsonl", line(**fields))))


def test_a_column_that_means_something_else_can_be_set_aside(file, tmp_path):
    path = file("ada.csv", "day,trace,Secret\n1,log_in,swordfish\n")
    with pytest.raises(InputError, match='line 2: "secret" must be true or false'):
        list(load(path))
    (record,) = load(path, columns={"extra.secret": "secret"})
    assert (record.secret, json.loads(record.extra)) == (False, {"secret": "swordfish"})
    write_log([record], tmp_path / "copy.jsonl")
    assert list(load(tmp_path / "copy.jsonl")) == [record]


def test_speaker_0_is_a_speaker():
    assert Record.of(day=1, text="Hush.", speaker=0).texts[0].speaker == "0"


def test_a_line_that_is_made_secret_later_is_withheld(store, file):
    def is_told():
        return "boat" in stories.tell(store.memory(), day=1).text

    import_logs(store, file("ada.jsonl", line()))
    assert is_told()
    for fields in ({"secret": True}, {}, {"attention": 3}):
        assert import_logs(store, file("ada.jsonl", line(**fields))).added == 0
        assert not is_told()


def test_a_slept_line_cannot_be_made_secret(store, file):
    import_logs(store, file("ada.jsonl", line()))
    store.consolidate(1)
    with pytest.raises(InputError, match=r"line 1: this is secret, but .* has slept day 1"):
        import_logs(store, file("ada.jsonl", line(secret=True)))


def test_stored_lines_with_such_values_still_open(store, file):
    extra = {"secret": "y", "attention": "high", "location": [3, 4], "text": ["Hush."]}
    stored = (43200.0, "steal @object=boat", "", "", json.dumps({"extra": extra}))
    memory = with_old_lines(store, None, {1: [stored, (50000.0, "a\0b", "", "", "")]})
    memory.consolidate(1)
    twin = transfer.fork(memory, "twin")
    assert [episode.goal for episode in twin.recall(day=1)] == ["steal", "a\0b"]
    aside = {f"extra.{name}": name for name in extra}
    assert import_logs(store, file("old.jsonl", line(**extra)), columns=aside).added == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"trace": ["a\0", "b"]},
        {"trace": ["a", {"name": "b\0c"}]},
        {"slots": {"a\0": "b"}},
        {"slots": {"a": "\0"}},
        {"people": ["a\0"]},
        {"text": "Hush.", "speaker": "a\0"},
        *(
            {name: "a\0b"}
            for name in ("agent", "episode", "target", "location", "feeling", "words")
        ),
    ],
)
def test_a_name_cannot_hold_nul(file, fields):
    with pytest.raises(InputError, match=r"line 1: .* has the character NUL"):
        list(load(file("ada.jsonl", line(**fields))))


def test_nor_can_that_of_an_agent_a_checkpoint_or_a_character(store, memory):
    for make in (
        lambda: store.create("a\0b"),
        lambda: store.create("bo", Parameters(salience={"a\0b": 1})),
        lambda: store.create("bo", Parameters(character=Character(topics={"a": ["b\0"]}))),
        lambda: store.record([Record.of(agent="ada", **THEFT)], batch="a\0b"),
        lambda: transfer.fork(memory, "a\0b"),
        lambda: transfer.checkpoint(store, "a\0b"),
    ):
        with pytest.raises(InputError, match="NUL"):
            make()
    assert store.agents() == ["ada"]


def test_an_agent_that_has_nul_in_its_stored_names_still_opens(store, tmp_path):
    parameters = Parameters(salience={"a\0b": 1})
    store._database.transact(lambda transaction: Agent.ensure(transaction, "a\0b", parameters))
    store.record([replace(Record.of(**THEFT), agent="a\0b")])
    transfer.export(store, tmp_path / "all.gz")
    transfer.delete(store.memory())
    transfer.restore(store, tmp_path / "all.gz")
    twin = transfer.fork(store.memory("a\0b"), "ab")
    assert ([one.goal for one in twin.recall()], twin.parameters) == (["steal"], parameters)
