import re

import pytest

from memgraph.court.case import Case, load_case, shipped_cases
from memgraph.court.plot import Plot
from memgraph.engine import InputError
from tests.conftest import ROOT


@pytest.mark.parametrize("name", shipped_cases())
def test_a_shipped_case_can_be_solved_and_anybody_can_be_its_culprit(name):
    case = load_case(name)
    assert {topic for one in case.witnesses.values() for topic in one.sees} >= case.details.keys()
    plots = [Plot(case, seed) for seed in range(60)]
    assert {plot.culprit for plot in plots} == case.suspects.keys()
    for plot in plots:
        looks = {tuple(one[topic] for topic in case.details) for one in plot.looks.values()}
        assert len(looks) == len(case.suspects)
        assert plot.culprit not in plot.guests(plot.crime_day)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("sees: [coat],", "sees: [hat],", r'line 19: .*no detail "hat", only coat, face'),
        ("attention: 0.01}\nhost", "attention: 99}\nhost", r"line 20: .*attention"),
        ("name: Rosa", "name: ann", 'line 21: .*"ann" is taken'),
        ("[red, blue, green]", "[red, Red, green]", 'line 10: .*"Red" is taken'),
        ("habit: dance", "habit: Sing", '"Sing" is taken'),
        ("slot: wearing", "slot: location", 'line 9: .*"location" is taken'),
        ("$value", "{value}", r"line 12: .*write \$value"),
        ("Courier", "Courier, day: 70", "line 23: .*only 3 days"),
        ("[red, blue, green]", "[red, blue]", "too few values"),
        ("weeks: 1", "week: 1", r"line 25: .*week"),
    ],
)
def test_a_wrong_case_file_says_what_is_wrong(case_file, old, new, problem):
    with pytest.raises(InputError, match=f"goose.yaml.*{problem}"):
        load_case(case_file(old, new))


def test_an_unknown_case_lists_the_shipped_ones():
    with pytest.raises(InputError, match="arson, poisoning, robbery"):
        load_case("murder")


def test_the_manual_explains_every_key():
    page = (ROOT / "docs" / "court.md").read_text(encoding="utf-8")
    schema = Case.model_json_schema()
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}
    assert keys - set(re.findall(r"`(\w+)`", page)) == set()
