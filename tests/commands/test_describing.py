"""Likeness on the command line, from the table to the explanation."""

from pathlib import Path

import pytest


@pytest.fixture
def ada(cli, agent):
    memory = agent(gain=10, score_gain=0)
    memory.record(["party", "dance"], slots={"dress": "red"}, day=1)
    memory.consolidate(1)
    Path("colours.csv").write_text("name,like,likeness\nred,pink,0.9\n")
    return memory


def test_describe_gives_one_agent_or_all_a_table_and_lists_it(cli, ada, agent):
    agent("bo")
    Path("faces.csv").write_text("name,hair\nDana,[red]\n")
    assert cli("describe faces.csv --agent bo").out == "bo has descriptions of 1 name.\n"
    assert cli("describe colours.csv --json").json["ada"] == [
        {"name": "red", "features": [], "alike": {"pink": 0.9}}
    ]
    listed = cli("describe --agent bo").out
    assert all(text in listed for text in ("2 names", "hair=[red]", "pink 0.90"))
    assert cli("describe --clear --json").json == {"ada": [], "bo": []}


def test_a_table_of_names_needs_a_matcher(cli, ada):
    Path("names.csv").write_text("name\nred dress\nred hat\n")
    assert "has only names" in cli("describe names.csv").err
    ada.describe({"red hat": ["felt"]})
    found = cli("describe names.csv --near stems --json").json["ada"]
    assert found[1]["features"] == ["felt"]
    assert [list(one["alike"]) for one in found] == [["red hat"], ["red dress"]]


def test_a_choice_can_be_rejected_and_a_similar_thing_is_recognised(cli, ada):
    question = "ask dress --among pink,green --or-none"
    assert cli(question, "--json").json["status"] == "rejected"
    assert "none of" in cli(question).out.lower()
    assert "give `among` too" in cli("ask dress --or-none").err
    assert cli("recognise --object pink").out == "No.\n"
    cli("describe colours.csv")
    assert cli(question, "--json").json["mistaken_for"] == "red"
    assert "pink" in cli(question).out.lower()
    assert 'by its likeness to "red"' in cli("recognise --object pink").out


def test_a_yes_without_a_recollection_is_shown_as_a_guess(cli, agent):
    agent(floor=0.5, cue_bonus=2).record(["party"], day=1)
    assert cli("recognise --object moose").out.startswith("Yes, but it is a guess")
