"""Each way of looking at a mix-up names the other occasion or the similar thing."""

import pytest

from memgraph import stories
from memgraph.analysis import false_memories, query, recollect, why
from memgraph.views import report, to_frame

GRADED = {"gain": 10, "score_gain": 0, "mixing": 1, "likeness_power": 1, "forgetting": False}


@pytest.fixture
def ada(agent):
    """The apple of day 1 was hardly noticed, and the cake of day 2 was. And a list of two words."""
    memory = agent(**GRADED, crowding=1)
    memory.record(["tea"], slots={"food": "apple"}, day=1, attention=0.2)
    for word in ("bed", "rest"):
        memory.record(["list", word], day=1)
    memory.record(["tea"], slots={"food": "cake"}, day=2)
    memory.consolidate(10)
    memory.describe(alike={"sleep": {"bed": 0.5, "rest": 0.25}})
    return memory


def test_the_table_the_story_and_the_report_name_the_origin(ada, tmp_path):
    table = to_frame(false_memories(ada))[["recalled", "cause", "origin", "origin_day"]]
    assert table.values.tolist() == [
        ["cake", "other_occasion", "cake", 2],
        ["sleep", "likeness", "bed", 1],
    ]
    assert (
        '[false: "cake" belongs to "tea" of day 2'
        in stories.tell(ada, "cake", day=1, annotate=True).text
    )
    assert '[false: "sleep" is like "bed"' in stories.tell(ada, "sleep", annotate=True).text
    report(ada, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "other_occasion: it belongs to another" in page
    assert r"likeness: \"sleep\" is like \"bed\"" in page


def test_why_gives_the_support_of_a_mix_up_and_the_crowding_of_a_true_detail(ada):
    (cake,), (sleep,), (bed,) = (why(ada, 1, name) for name in ("cake", "sleep", "bed"))
    (lent,) = cake.recalled.supports
    assert (lent.kind, lent.day) == ("other_occasion", 2)
    assert lent.support == pytest.approx(10 * (10 / 11) ** 2 / 2)
    assert [(one.held, one.support) for one in sleep.recalled.supports] == [
        ("bed", 5),
        ("rest", 2.5),
    ]
    assert (bed.supports, bed.crowding.competitors, bed.crowding.share) == ((), 2, 0.5)


def test_the_graph_links_a_mix_up_to_what_supplied_it(store, ada, cypher):
    recollect(ada, until=1)
    links = cypher(
        "MATCH (error:FalseMemory)-[:SUPPLIED_BY]->(origin)<-[*]-(day:LivedDay)"
        " RETURN DISTINCT error.name AS error, origin.name AS origin, day.day AS day ORDER BY error"
    )
    assert [tuple(row.values()) for row in links] == [("cake", "tea", 2), ("sleep", "bed", 1)]
    rows = [(row["cause"], row["origin"], row["origin_day"]) for row in query(store, "mix-ups")]
    assert rows == [("likeness", "bed", 1), ("other_occasion", "cake", 2)]


@pytest.mark.parametrize("trace", [["visit"], ["visit", "meet"], ["visit", "meet", "talk"]])
@pytest.mark.parametrize("secret", [True, False])
def test_a_secret_comes_out_by_no_other_occasion_similar_name_or_choice(agent, trace, secret):
    """Without the secrecy, each of these ways does bring it out."""
    memory = agent(**GRADED)
    memory.record(trace, slots={"person": "Bo"}, day=1, attention=0.2)
    memory.record(trace, slots={"person": "Rex"}, day=2, secret=secret)
    memory.consolidate(10)
    memory.describe(alike={"Rex": {"Max": 0.9}})
    said = [
        stories.tell(memory, day=1).text,
        *(stories.tell(memory, name).text for name in ("Rex", "visit")),
        *(stories.ask(memory, "person", day=day).text for day in (1, 2, None)),
        *(
            stories.ask(memory, "person", day=day, among=[name, "Al"], or_none=True).text
            for day, name in ((1, "Rex"), (2, "Rex"), (2, "Max"), (None, "Rex"), (None, "Max"))
        ),
    ]
    assert ["Rex" in text or "Max" in text for text in said] == [not secret] * len(said), said
