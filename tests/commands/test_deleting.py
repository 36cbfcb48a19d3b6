import io
from dataclasses import asdict

import pytest

from memgraph.engine import Character, Naming, Parameters, Record
from memgraph.transfer import Pruned


@pytest.fixture
def ada(store):
    character = Character(
        rules=[{"subject": "Vera", "like": 5}, {"action": "push", "desirability": -6}],
        relations={"Vera": {"like": 3}, "Otto": {"like": 1}, "Bo": {"like": 1}},
    )
    memory = store.create("ada", Parameters(character=character, salience={"Vera": 1}))
    lines = [
        {"trace": ["lesson", "greet"], "day": 1, "target": "Vera"},
        {"trace": ["phone", "talk"], "day": 1, "words": "Is Vera in?"},
        {"trace": ["lunch", "eat"], "day": 2, "people": ["Bo", "Vera"]},
    ]
    records = [Record.of(**line, agent="ada") for line in lines]
    store.record(records, batch="all", naming=Naming({"ring Ivo": "phone"}))
    memory.consolidate(1)
    return memory


@pytest.fixture
def answer(monkeypatch):
    return lambda text: monkeypatch.setattr("sys.stdin", io.StringIO(text))


def test_a_dry_run_shows_every_place_that_names_the_person(cli, ada):
    assert cli("erase --person vera --dry-run").out.splitlines() == [
        "Would erase 2 actions, and the person's name from 1 more, on 2 days of ada, with 3"
        " character settings and 1 wording.",
        "Taken for the name:",
        "  Vera",
        "Traces:",
        "  lesson > greet",
        "  phone > talk",
        "The name is found in:",
        "  target: Vera",
        "  words: Is Vera in?",
        "  people: Vera",
        "From the character, the salience and the descriptions:",
        "  salience: Vera",
        "  rules: subject=Vera, like=5.0",
        "  relations: Vera",
        "Wordings that lose their alias:",
        "  phone",
    ]
    assert ada.status().actions == 3


def test_erasing_asks_first(cli, ada, answer):
    answer("n\n")
    declined = cli("erase --goal lesson")
    assert "Erase 1 action on 1 day of ada?" in declined.err
    assert (declined.code, ada.status().actions) == (1, 3)
    answer("y\n")
    assert "Erased 1 action on 1 day of ada." in cli("erase --goal lesson").out
    assert cli("erase --day 2 --episode 0 --yes --json").json["traces"] == ["lunch > eat"]
    assert [episode.goal for episode in ada.recall()] == ["phone"]


@pytest.mark.parametrize(
    ("person", "summary"), [("Otto", "1 character setting"), ("Ivo", "1 wording")]
)
def test_a_person_whom_no_line_names_is_erased_too(cli, ada, answer, person, summary):
    assert cli("erase --day 1 --dry-run --person", person).out.startswith("Nothing")
    assert cli("erase --yes --person", person).out.startswith(f"Erased {summary} of ada.")
    answer("")
    again = cli("erase --person", person)
    assert (again.code, again.out) == (0, "Nothing of ada matches, so there is nothing to erase.\n")


def test_pruning_asks_first_and_leaves_nothing_to_erase_from(cli, ada, answer):
    remembered = ada.recall()
    answer("n\n")
    assert cli("prune").code == 1
    assert cli("prune --dry-run").out.startswith("Would delete 2 logged actions, 2 audits")
    assert cli("prune --yes --json").json == asdict(Pruned("ada", 1, 2, 2, 0))
    assert ada.recall() == remembered
    assert "has been deleted for day 1" in cli("erase --day 2 --yes").err


def test_an_agent_that_has_not_slept_has_nothing_to_prune(cli, memory):
    memory.record(["nap"], day=1)
    assert cli("prune --yes").out == "ada has slept no night, so there is nothing to prune.\n"
