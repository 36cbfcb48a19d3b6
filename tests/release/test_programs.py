"""A program that follows the manual of the last release keeps working."""

import subprocess
import sys

import pytest

from examples import village
from memgraph.loaders import import_logs, load_parameters
from memgraph.transfer import fork
from tests.conftest import ROOT
from tests.release import pins, surface

DOCUMENTED = pins.read(pins.FOLDER / "surface.yaml")
EXAMPLES = pins.read(pins.FOLDER / "examples.json.gz")


def gone(kind, today):
    assert DOCUMENTED[kind]
    return [owner for owner in DOCUMENTED[kind] if owner not in today] + [
        f"{owner}: {member}"
        for owner, members in DOCUMENTED[kind].items()
        for member in members.split()
        if member not in today.get(owner, ())
    ]


@pytest.fixture
def folder(server, login, cypher):
    if login != server.credentials():
        pytest.skip("it needs a store folder")
    return server.folder


def test_python_names_are_kept():
    assert gone("python", surface.python()) == []


def test_commands_and_options_are_kept():
    assert gone("commands", surface.commands()) == []


def test_the_json_fields_of_commands_are_kept(folder):
    assert gone("json", surface.json_fields(folder)) == []


def test_routes_and_their_fields_are_kept(login, cypher):
    assert gone("routes", surface.routes(login)) == []


def test_named_queries_keep_their_parameters_and_columns(driver):
    assert gone("queries", surface.queries(driver)) == []


def _two_lives(store):
    memory = store.create("a")
    for day in range(1, 10):
        memory.record(["dinner", "eat"], day=day, slots={"food": "soup"})
    memory.consolidate(9)
    fork(memory, "a2")


def _cafe(store):
    cafe = ROOT / "examples" / "cafe.jsonl"
    import_logs(store, cafe, agent="Marta", parameters=load_parameters("human"))
    store.consolidate(14)


BEFORE = {"asking.md": village.live, "texts.md": _cafe, "tutorial.md": _two_lives}
"""The agents that a page makes with commands, before its Python."""


@pytest.mark.long
@pytest.mark.parametrize("page", EXAMPLES)
def test_the_python_examples_run(page, store, folder, tmp_path, monkeypatch):
    if page in BEFORE:
        BEFORE[page](store)
    (tmp_path / "diary.txt").write_text("1: dinner/eat\n")
    monkeypatch.setenv("MEMGRAPH_STORE", str(folder))
    command = [sys.executable, "-c", EXAMPLES[page]]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
