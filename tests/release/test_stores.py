"""What was stored with a release opens whole, and its agents keep their answers."""

from dataclasses import replace

import pytest

from memgraph.engine import Node, Slot, Store
from memgraph.transfer import restore
from tests.release import calls, dumps, graph, pins
from tests.release.answers import differences, plain


@pytest.fixture(params=pins.RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def assert_same_answers(store, stages):
    assert stages
    for stage, answered in stages.items():
        for call, answer in answered:
            today = calls.make(store, call)
            if call[0] == "tell":
                found = story_differences(answer, today, answered)
            else:
                released = without_reasons(answer) if call[0] == "relations" else answer
                found = list(differences(released, today, "the answer"))
            assert found == [], f"{stage}: {call!s:.200}"


def without_reasons(relations):
    return [{name: value for name, value in one.items() if name != "why"} for one in relations]


def story_differences(released, story, answered):
    """A story's wording may change. It claims something if it did, and only what was recalled."""
    known = [
        act
        for (function, agent, _), answer in answered
        if agent == story.teller and function == "recall"
        for episode in answer
        for act in acts_in(episode["tree"])
    ] + [
        (claim["action"], {**claim["slots"], "target": claim["target"]})
        for (function, agent, _), answer in answered
        if agent == story.teller and function == "tell"
        for claim in answer["claims"]
    ]
    found = [] if bool(released["claims"]) == bool(story.claims) else ["one of the two is empty"]
    for claim in story.claims:
        said = claim.slots | ({"target": claim.target} if claim.target else {})
        if not any(
            name == claim.action.removeprefix("try_to_") and said.items() <= own.items()
            for name, own in known
        ):
            found.append(f"{claim} was not recalled")
    return found


def acts_in(node):
    yield node["name"], {name: slot["object"] for name, slot in node["slots"].items()}
    for child in node["children"]:
        yield from acts_in(child)


def test_a_store_opens_whole_and_keeps_its_answers(release, login, driver, cypher):
    dumps.load(driver, pins.read(release / "store.json.gz"))
    with Store(login.uri, login.username, login.password) as store:
        counts = graph.census(dumps.dump(driver))
        documented = pins.read(release / "graph.yaml")
        assert [part for part, count in documented.items() if counts[part] < count] == []
        assert_same_answers(store, pins.read(release / "answers.json.gz"))


@pytest.mark.long
def test_an_export_restores_and_keeps_its_answers(release, store):
    restore(store, release / "agents.memgraph")
    stages = pins.read(release / "answers.json.gz")
    assert_same_answers(store, {s: stages[s] for s in stages if s.startswith("agents")})


@pytest.mark.long
def test_new_agents_with_the_same_life_have_the_documented_graph(release, store, driver):
    for call in pins.read(release / "life.json.gz"):
        calls.make(store, call)
    counts = graph.census(dumps.dump(driver))
    assert [part for part in pins.read(release / "graph.yaml") if not counts[part]] == []


def test_an_answer_may_gain_a_field_and_may_not_change():
    soup = Slot("soup", "stored", 1.0)
    node = Node("eat", "stored", 1.0, 1, {"food": soup}, ())
    released = plain(node, without=["wording"])
    assert not list(differences(released, replace(node, wording="dine")))
    assert list(differences(released | {"mood": 1}, node)) == [".mood is gone"]
    for change in (
        {"confidence": 0.999},
        {"children": (node,)},
        {"slots": {"food": soup, "starter": soup}},
        {"slots": {"food": replace(soup, source="derived")}},
    ):
        assert len(list(differences(released, replace(node, **change)))) == 1
