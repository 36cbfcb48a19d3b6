"""Study files, and the schedules that they give. These need no store."""

import pytest

from memgraph.engine import InputError
from memgraph.experiments import Design
from memgraph.experiments.design import manifest_of
from memgraph.experiments.fields import number, numbers
from memgraph.experiments.items import items_of
from memgraph.experiments.schedule import schedule_of
from memgraph.experiments.shipped import FOLDER
from tests.experiments.conftest import STUDY


def schedule(design):
    study = design.study
    return schedule_of(study, list(items_of(study, study.conditions, design.delays, 0)), 0)


@pytest.mark.parametrize("name", sorted(file.stem for file in FOLDER.glob("*.yaml")))
def test_a_manifest_holds_a_shipped_study_whole(tmp_path, name):
    design = Design.of(name)
    (tmp_path / "manifest.json").write_bytes(manifest_of(design))
    assert Design.load(tmp_path / "manifest.json").model_dump() == design.model_dump()


def test_days_are_sums_of_products():
    assert number("366 - delay - 7 * $n + 1", {"delay": "30", "n": "2"}) == 323
    assert numbers("n to n + 2", {"n": "2"}) == range(2, 5)


def test_what_items_share_is_done_once_and_each_episode_is_ended(file):
    file("words.csv", "My words\n\nName;Colour\r\nsky;blue\r\ngrass;green\r\n")
    text = """
    table: words.csv
    delays: [0, 2]
    attention: 2
    told_attention: 0.5
    schedule:
      - {day: 1, live: {trace: list > $name, episode: list}}
      - {day: 1 to 2, tell: {trace: list > $colour, about: 1}}
      - {day: 1 + delay, recall: {goal: list}, expect: $name}
    """
    lived, told, first, _, second = schedule(Design.of(file("mine.yaml", text)))
    assert [(one.trace[1].name, one.outcome, one.attention) for one in lived.lines.values()] == [
        ("sky", None, 2),
        ("grass", "done", 2),
    ]
    assert [one.attention for one in told.lines.values()] == [0.5, 0.5]
    assert (first.day, second.day) == (1, 3)
    assert [[one.expect for one in asked] for asked in second.questions.values()] == [
        ["sky", "grass"]
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("items: 10", "item: 10", "line 3: item: no such field"),
        ("items: 10", "items: 9999999", "line 3: items: .* less than"),
        ("day: 1\n", "day: 1 to 39000\n", "line 7: .* at most 200,000"),
        ("day: 1\n", "day: 0\n", "line 7: .* gives 0"),
        ("1 + delay", "1 + dealy", 'line 9: schedule: there is no field "dealy"'),
        ("1 + delay", "1 + delay / 2", "line 9: .* not a whole number"),
        ("expect: answer $item", "expect: $answer", 'line 9: .* no field "answer"'),
        ("expect: answer $item", "expect: 5$", "line 9: .* write \\$\\$"),
        ("    expect: answer $item\n", "", "line 9: .* as `expect`"),
        ("    expect:", "    date: {}\n    expect:", "line 9: .* just one of"),
        ("    expect:", "    only: odd\n    expect:", 'line 11: .* no condition "odd"'),
        ("goal: question", "goal: questoin", 'line 10: .* has the goal "questoin 1"'),
        ("want: answer", "want: anser", 'line 10: .* has the want "anser"'),
        ("expect: answer $item", "expect: answer", 'line 10: .* has the answer "answer"'),
        ("items: 10", "materials: {delay: soon}", 'line 3: .* a field "delay" already'),
        ("{0: 0.5,", "{0: 0.5, 0.01: 0.4,", "line 13: .* is there twice"),
        ('"answer, at once"', '"answer, 31 days"', "line 15: .* no delay of 31"),
        ("goal: question", "day: 2, goal: question", "line 9: .* still to come"),
        ("answer: {0:", "answers: {0:", 'line 13: .* no measure "answers"; it has: answer'),
        ("{0: 0.5,", "{0: 50,", "line 13: .* is a proportion"),
        ('"answer, at once"', "answer", 'line 15: .* "answer" is no point'),
        ("gain: 1000", "gane: 1000", "line 15: .* no such parameter"),
        (
            "people:",
            "measures: {answer: {where: {colour: red}}}\npeople:",
            'line 12: .* no "colour"',
        ),
        (
            "people:",
            "measures: {answer: {where: {test: who}}}\npeople:",
            'line 12: .* no test "who"',
        ),
        ("people:", "world: gone.yaml\npeople:", "line 12: world: cannot read"),
        ("people:", "also: mine.yaml\npeople:", "line 12: also: .* can have none"),
    ],
)
def test_a_mistake_is_named_with_its_line(file, old, new, message):
    assert STUDY.count(old) == 1
    with pytest.raises(InputError, match=f"mine.yaml, {message}"):
        Design.of(file("mine.yaml", STUDY.replace(old, new)))
