from collections import Counter

import pytest

from memgraph.engine import InputError
from memgraph.loaders import load, write_log
from memgraph.simulator import load_world, simulate

WORLD = """\
routine:
  - {do: commute, at: "8:00", days: weekdays, slots: {to: office}}
  - {do: picnic, at: "12:00", days: [Sun], since: 10}
interruptions:
  - {do: storm, chance: 0.2, during: commute, abandons: 0.5}
goals:
  commute: {bus: 3, car: 1}
actions:
  bus: [wait, {do: ride, slots: {to: $to}}]
changes:
  - day: 301
    goals: {commute: [bicycle]}
"""


@pytest.fixture
def world(tmp_path):
    def write(text=WORLD):
        (tmp_path / "world.yaml").write_text(text)
        return load_world(tmp_path / "world.yaml")

    return write


def test_a_life_follows_its_weights_timetable_and_changes(world):
    life = list(simulate(world(), days=400))
    means = {r.day: r.trace[1].name for r in life if r.trace[0].name == "commute"}
    before = Counter(name for day, name in means.items() if day <= 300)
    assert before["bus"] / before.total() == pytest.approx(0.75, abs=0.08)
    assert {name for day, name in means.items() if day > 300} == {"bicycle"}
    assert {day % 7 for day in means} == {1, 2, 3, 4, 5}
    assert [r.day for r in life if r.trace[0].name == "picnic"] == list(range(14, 400, 7))
    assert {r.trace[-1].slots for r in life if r.trace[-1].name == "ride"} == {(("to", "office"),)}


def test_an_interrupted_episode_is_resumed_or_abandoned(world):
    days = {}
    for record in simulate(world(), days=200):
        days.setdefault(record.day, []).append((record.trace[-1].name, record.outcome))
    assert {tuple(day) for day in days.values() if ("storm", "done") in day} == {
        (("wait", None), ("storm", "done"), ("ride", "done")),
        (("wait", "abandoned"), ("storm", "done")),
    }


def test_the_shipped_town_is_rich_seeded_and_survives_its_file(tmp_path):
    life = list(simulate(days=28, seed=1))
    assert len({record.trace[0].name for record in life}) >= 15
    assert len(life) / 28 > 150
    assert [record for record in life if record.day <= 5] == list(simulate(days=5, seed=1))
    assert list(simulate(days=5, seed=2)) != list(simulate(days=5, seed=1))
    write_log(life, tmp_path / "life.jsonl")
    assert list(load(tmp_path / "life.jsonl")) == life


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bus: 3", "bus: lots", "line 7: goals.commute.bus: .*valid number"),
        ("  bus: [", "  buss: [", "line 9: actions.buss: nothing calls it"),
        ("[Sun]", "[Sundy]", 'line 3: routine.days: "sundy" is no day'),
        ("since", "from", "line 3: routine.from: no such field"),
        ("actions:", "goals:", "line 8: goals: this is given twice"),
        ("during: commute", "during: work", 'line 5: .*"work" is not in the routine'),
        ("[wait,", "[[wait,", "line 10: expected"),
        ("[wait,", "[bus,", "a plan without an end"),
        ("$to", "$where", 'no step above it fills "where"'),
    ],
)
def test_a_bad_world_says_where_and_why(world, old, new, message):
    with pytest.raises(InputError, match=message):
        list(simulate(world(WORLD.replace(old, new)), days=10))
