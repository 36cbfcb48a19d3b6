import csv
import io
import json

import networkx as nx
import pytest

from memgraph.analysis import FalseMemory, false_memories
from memgraph.views import report, to_frame, to_networkx, to_py2neo, tree_to_networkx, write_graphml
from memgraph.views.frames import write_csv
from tests.lives import live, step

FORMULA = "=1+1\x01"


@pytest.fixture
def diner(store):
    soup, odd = ([["dinner", step("eat", food=food)]] for food in ("soup", FORMULA))
    return live(store, (5, soup), (1, odd), (14, soup), (1, odd))


def test_results_become_frames_and_csv_in_which_no_formula_runs(diner):
    frame = to_frame(false_memories(diner))
    assert frame[["day", "recalled", "actual"]].values.tolist() == [[6, "soup", FORMULA]]
    assert list(to_frame([], FalseMemory)) == list(frame)
    assert to_frame(diner.recall(day=20)).source.tolist() == ["stored", "derived", "derived"]
    file = io.StringIO()
    write_csv(false_memories(diner), file)
    assert next(csv.DictReader(io.StringIO(file.getvalue())))["actual"] == f"'{FORMULA}"


def edges(network):
    name = dict(network.nodes(data="name"))
    return {(name[start], kind, name[end]) for start, end, kind in network.edges(data="type")}


def test_a_chronobag_goes_to_networkx_graphml_and_py2neo(store, diner, tmp_path):
    network = to_networkx(store, "chronobag", {"day": 21})
    tree = {("day 21", "CONTAINS", "dinner"), ("dinner", "HAS_CHILD", "eat")}
    assert edges(network) == tree | {("eat", "SLOT", FORMULA)}
    write_graphml(network, tmp_path / "bag.graphml")
    again = nx.read_graphml(tmp_path / "bag.graphml")
    assert edges(again) == tree | {("eat", "SLOT", "=1+1\ufffd")}
    assert ["Episode", "EpisodeNode"] in [
        json.loads(text) for _, text in again.nodes(data="labels")
    ]
    subgraph = to_py2neo(network)
    links = {
        (r.start_node["name"], type(r).__name__, r.end_node["name"]) for r in subgraph.relationships
    }
    assert (links, len(subgraph.nodes)) == (edges(network), 4)


def test_a_schema_has_probabilities_on_its_edges(store, diner):
    network = to_networkx(store, "whole-schema")
    odds = {
        data["name"]: data["probability"]
        for *_, data in network.edges(data=True)
        if "count" in data
    }
    assert odds["eat @food=soup"] == 19 / 21
    assert nx.is_weakly_connected(network)


def test_a_recalled_tree_is_a_graph_with_its_sources(diner):
    network = tree_to_networkx(diner.recall(day=6)[0])
    assert edges(network) == {("dinner", "HAS_CHILD", "eat"), ("eat", "SLOT", "soup")}
    assert network.nodes["dinner > eat @food=soup"]["source"] == "derived"


def test_a_report_is_one_file_also_for_an_agent_that_has_not_lived(store, diner, tmp_path):
    for memory, summary in ((diner, "1 false memory"), (store.create("new"), "0 false memories")):
        report(memory, tmp_path / "report.html")
        assert summary in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert [file.name for file in tmp_path.iterdir()] == ["report.html"]
