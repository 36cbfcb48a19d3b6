"""Old days, and choices, in sentences."""

import re

import pytest

from memgraph.engine import Record
from memgraph.stories import ask, tell

HAZY, SUPPOSING = "much of that day|Little of that day", "I (suppose|expect)"
GRADED = {"score_gain": 0, "strength_noise": 0.5}


def test_yesterday_is_told_plainly_and_an_old_days_routine_is_only_supposed(store, agent):
    memory = agent(**GRADED, gain=20, decay=1.5, routine_episodes=True, gist=False)
    goals = {0.3: "have_breakfast", 0.4: "go_to_work", 0.8: "cook_dinner"}
    store.import_records(
        Record.of([goal], day=day + time, agent="ada")
        for day in range(1, 31)
        for time, goal in goals.items()
    )
    memory.consolidate(30)
    assert re.search(f"{HAZY}|{SUPPOSING}|think", tell(memory, day=30).text) is None
    old = tell(memory, day=3)
    assert re.fullmatch(rf".*({HAZY}).*\. {SUPPOSING} I .* and .*", old.text), old.text
    said = [claim.action for claim in old.claims]
    assert said == [goal for goal in goals.values() if goal in said]
    assert len(tell(memory, day=3, length=1).claims) == 1


@pytest.mark.parametrize(
    ("status", "judgement", "is_sure", "sentence"),
    [
        ("recalled", "remember", True, r"(Red|Pink)\."),
        ("recalled", "know", False, r"(Red|Pink), I think\.( That seems familiar\.)?"),
        ("guessed", "guess", False, r"I am not sure\. Perhaps (red|pink|green)\."),
        ("rejected", None, True, r"None of them\.|It was none of those\."),
        ("rejected", None, False, r"None of them, I think\."),
    ],
)
def test_each_kind_of_choice_has_its_sentence(agent, status, judgement, is_sure, sentence):
    memory = agent(
        **GRADED, gain=2 if judgement == "remember" else 0.8, floor=0.6, source_confusion=0.5
    )
    memory.record(["party"], slots={"colour": "Red"}, day=1)
    memory.consolidate(1)
    memory.describe(alike={"Red": {"Pink": 0.95}})
    replies = (
        ask(memory, "colour", among=among, or_none=True, trial=trial)
        for trial in range(100)
        for among in (["Red", "Green"], ["Pink", "Green"], ["Green"])
    )
    kind = (status, judgement, is_sure)
    reply = next(r for r in replies if (r.status, r.judgement, r.confidence > 2 / 3) == kind)
    assert re.fullmatch(sentence, reply.text, re.IGNORECASE), reply.text
