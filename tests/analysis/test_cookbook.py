"""Runs the recipes of docs/queries.md, and the links of the snapshot that they use."""

import re

import pytest

from memgraph.analysis import accuracy, query, recollect, remove_recollections
from memgraph.views import to_networkx
from tests.conftest import ROOT
from tests.lives import commute, days_of, live, log, step

PAGE = (ROOT / "docs" / "queries.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^### (.*?)\n[^#]*?^```cypher\n(.*?)^```", PAGE, re.M | re.S))


def day(means="bus", food="soup"):
    return [*commute(means), ["dinner", step("eat", food=food, drink="tea")]]


@pytest.fixture
def ada(store):
    """The life that the page describes."""
    days = days_of((3, day()), (1, day("car")), (14, day()), (1, day(food="lobster")), (21, day()))
    memory = log(store, days)
    memory.consolidate(40)
    recollect(memory)
    return memory


def table_under(heading):
    section = PAGE.partition(f"### {heading}\n")[2].partition("\n##")[0]
    rows = [line.strip("|").split("|") for line in section.splitlines() if line.startswith("| ")]
    return [[cell.strip() for cell in row] for row in rows]


def test_each_recipe_is_short_and_gives_what_the_page_shows(store, ada):
    assert len(RECIPES) == PAGE.count("```cypher") >= 6
    for heading, recipe in RECIPES.items():
        assert len(recipe.splitlines()) <= 8, heading
        assert not re.search(r"\w\[|split\(|\$agent \+", recipe), heading
        if "RETURN tree" not in recipe:
            rows = query(store, recipe)
            header, *shown = table_under(heading)
            assert list(rows[0]) == header, heading
            assert [list(map(str, row.values())) for row in rows][: len(shown)] == shown != []
    tree = to_networkx(store, RECIPES["What really happened on day 4?"])
    fates = dict(
        zip(*(dict(tree.nodes(data=key)).values() for key in ("name", "fate")), strict=True)
    )
    assert (fates["car"], fates["soup"], fates["go_to_work"]) == ("forgotten", "derived", "stored")
    assert tree.number_of_edges() == len(tree) - 1 == 7


ORIGINS = """MATCH (error:FalseMemory)-[:SUPPLIED_BY]->(source)
             OPTIONAL MATCH (error)-[:INSTEAD_OF]->(truth)
             RETURN error.day AS day, error.name AS name, truth.name AS truth,
                    head([l IN labels(source) WHERE l IN ['LivedEpisode', 'Hearsay']]) AS kind,
                    source.day AS from_day"""


def test_a_merged_detail_is_supplied_by_the_other_episode_even_outside_the_span(
    store, agent, cypher
):
    agent(grace_days=0, fading=(99, 0, 0, 0), salience={"gem": 0.5, "shout": 0.7})
    memory = log(store, [[["play", step("find", thing=t)], ["shout"]] for t in ("stone", "gem")])
    memory.consolidate(2)
    assert recollect(memory, until=1).days == 1
    assert cypher(ORIGINS) == [
        {"day": 1, "name": "gem", "truth": "stone", "kind": "LivedEpisode", "from_day": 2}
    ]


def test_a_told_detail_is_supplied_by_its_hearsay(store, agent, cypher):
    memory = agent(overwriting=1)
    memory.record(["dinner", "eat"], day=1, slots={"food": "soup"})
    memory.record(["dinner", "eat"], day=2, slots={"food": "stew"}, teller="Ben", about=1)
    memory.consolidate(1)
    recollect(memory)
    assert cypher(ORIGINS) == [
        {"day": 1, "name": "stew", "truth": "soup", "kind": "Hearsay", "from_day": 2}
    ]


def test_what_happened_under_another_name_is_true_by_content(store, cypher):
    def breakfast(variant):
        return [["breakfast", variant, step("pour", what="milk")]]

    memory = live(
        store, (6, breakfast("cereal")), (1, breakfast("oats")), (25, breakfast("cereal"))
    )
    recollect(memory, since=7, until=7)
    rows = cypher("MATCH (d:RecalledDetail) RETURN d.name AS n, [d.true, d.true_by_content] AS t")
    assert {row["n"]: row["t"] for row in rows} == {
        "breakfast": [True, True],
        "cereal": [False, False],
        "pour": [False, True],
        "milk": [False, True],
    }
    seventh = accuracy(memory)[6]
    assert (seventh.recalled, seventh.true, seventh.true_by_content) == (4, 1, 3)


def test_removing_the_snapshot_spares_the_users_own_nodes(store, cypher):
    memory = live(store, (2, commute("bus")))
    recollect(memory)
    cypher("MATCH (detail:LivedEpisode) CREATE (detail)-[:INCLUDES]->(:Note)")
    remove_recollections(memory)
    assert cypher("RETURN COUNT { (:Note) } AS notes, COUNT { (:LivedDetail) } AS left") == [
        {"notes": 2, "left": 0}
    ]
