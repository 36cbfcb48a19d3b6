"""Whatever an import accepts can be recalled, asked, told and analysed."""

import pytest

from bench import day_shapes
from memgraph import analysis, stories
from memgraph.engine import Record, ServerError
from memgraph.loaders import load_parameters
from memgraph.views import report

PRESETS = {"defaults": None, "human": load_parameters("human")}
SIZES = [
    pytest.param("human", 0.008, id="small"),
    pytest.param("defaults", 1, id="full-defaults", marks=pytest.mark.long),
    pytest.param("human", 1, id="full-human", marks=pytest.mark.long),
]


def imported(store, lines, preset, day=1):
    records = (Record.of(**line | {"day": day}, agent="ada") for line in lines)
    store.import_records(records, parameters=PRESETS[preset])
    return store.memory("ada")


def read_in_every_way(memory, line, day=1):
    """`line` is one of the day's. The answers depend on what has faded, but must agree."""
    goal, action = line["trace"][0], line["trace"][-1]
    whole_day = memory.recall(day=day)
    assert len(memory.recall(limit=1)) == min(1, len(memory.recall()))
    with_action = memory.recall(action=action, limit=1)
    assert all(action in {node.name for node in one.tree.walk()} for one in with_action)
    assert memory.ask("time", action=action).value or not with_action
    assert memory.ask("action", day=day).value or not whole_day
    assert stories.tell(memory, day=day).text
    assert stories.tell(memory, goal).text
    measured, *_ = days = analysis.accuracy(memory)
    assert measured.recalled >= len(whole_day)
    assert measured.lived == memory.status().lived_details
    errors = analysis.false_memories(memory)
    assert bool(errors) == any(one.true < one.recalled for one in days)
    assert analysis.why(memory, day, action)
    return days, errors


def live_and_read(memory, line, tmp_path, day=1):
    """On the day itself, and once it is merged on every level and has begun to fade."""
    (today,), errors = read_in_every_way(memory, line, day)
    assert today.true > 0
    assert errors == []
    memory.consolidate(day + 13)
    days, errors = read_in_every_way(memory, line, day)
    written = analysis.recollect(memory)
    assert written.details == sum(one.recalled for one in days)
    assert written.false_memories == len(errors)
    assert analysis.remove_recollections(memory) > written.details
    report(memory, tmp_path / "report.html")
    assert analysis.check(memory) == []


@pytest.mark.parametrize(("preset", "share"), SIZES)
@pytest.mark.parametrize("shape", day_shapes.SHAPES)
def test_a_day_at_a_limit(store, shape, preset, share, tmp_path):
    lines = list(day_shapes.SHAPES[shape](1, share))
    live_and_read(imported(store, lines, preset), lines[-1], tmp_path)


@pytest.mark.parametrize(("preset", "share"), SIZES)
def test_a_day_at_the_limits_on_texts(store, preset, share):
    lines = list(day_shapes.texts(1, share))
    memory = imported(store, lines, preset)
    assert stories.search(memory, lines[-1]["text"]).memories[0].text == lines[-1]["text"]
    memory.consolidate(14)
    assert stories.search(memory, "word7").memories
    assert analysis.check(memory) == []


TOO_LARGE = pytest.mark.xfail(
    raises=ServerError,
    reason="the names of its counted sets are too much to send, and no limit refuses it sooner",
)


@pytest.mark.parametrize(
    ("nodes", "slots", "length"),
    [
        (12, 4, 500),
        pytest.param(64, 36, 10, marks=pytest.mark.long),
        pytest.param(36, 64, 10, marks=pytest.mark.long),
        pytest.param(64, 36, 500, marks=[pytest.mark.long, TOO_LARGE]),
    ],
)
def test_the_longest_traces_and_names(store, nodes, slots, length, tmp_path):
    def names(kind, count):
        return [f"{kind}{n}".ljust(length, "x") for n in range(count)]

    filled = zip(names("slot", slots), names("thing", slots), strict=True)
    line = {"trace": names("step", nodes), "slots": dict(filled)}
    live_and_read(imported(store, [line], "human"), line, tmp_path)


def test_the_last_day_of_the_longest_life(store):
    line = {"trace": ["work", "type"]}
    read_in_every_way(imported(store, [line], "human", day=40_000), line, day=40_000)
