"""What is said in answering is logged in the answer's own transaction."""

from datetime import datetime

import pytest

from memgraph import stories
from memgraph.analysis import check
from memgraph.engine import Record
from memgraph.lexicon import Stems
from memgraph.transfer import checkpoint, fork, rollback
from tests.engine.test_birth import CHARACTER
from tests.snapshot import snapshot

ALOUD = {
    "recall": lambda memory: memory.recall(aloud=True),
    "ask": lambda memory: stories.ask(memory, "loot", aloud=True),
    "claim": lambda memory: memory.ask("loot", action="rob", claim={"loot": "gold"}),
    "tell": lambda memory: stories.tell(memory, aloud=True),
    "search": lambda memory: stories.search(memory, "rob", aloud=True, near=Stems()),
}
LOGGED = "MATCH (day:LogDay)-[:HAS_PAGE]->(page) UNWIND page.trace AS trace RETURN day.day, trace"


@pytest.mark.parametrize("say", ALOUD.values(), ids=ALOUD)
def test_a_rollback_takes_back_what_is_being_said(store, memory, cypher, before, say):
    memory.record(["nap"], day=1)
    checkpoint(store, "noon")
    memory.record(["rob"], day=1, slots={"loot": "ring"})
    with before("log/append", lambda: rollback(store, "noon"), waits=True) as result:
        say(memory)
    result()
    assert cypher(LOGGED) == [{"day.day": 1, "trace": "nap"}]


@pytest.mark.parametrize("say", ALOUD.values(), ids=ALOUD)
def test_a_night_sleeps_what_is_being_said(store, memory, cypher, before, say):
    memory.record(["rob"], day=1, slots={"loot": "ring"})
    memory.status()
    with before("log/append", lambda: memory.consolidate(1), waits=True) as result:
        say(memory)
    assert [night.day for night in result()] == [1]
    assert [row["day.day"] for row in cypher(LOGGED)] == [1, 1]
    assert check(store) == []


@pytest.mark.parametrize("when", [{"day": 35.5}, {"time": datetime(2024, 3, 6, 12)}], ids=str)
def test_a_question_before_the_first_action_moves_to_the_birth(store, agent, cypher, when):
    def question(memory):
        memory.recall(aloud=True)
        memory.ask("target", action="steal", claim={"subject": "Bo"}, asker="Cy")

    early, late = agent("early", character=CHARACTER), agent("late", character=CHARACTER)
    question(early)
    fork(early, "twin")
    for memory in store.memories():
        memory.record(["work"], **when)
    born = int(when.get("day", 1))
    assert [one.last_day for one in early.recall(goal="work")] == [born]
    assert [(one.action, one.day) for one in early.ask("hearsay").claims] == [("steal", born)]
    assert late.ask("hearsay").claims == ()
    assert [night.day for night in store.consolidate(born)] == [born] * 3
    assert snapshot(cypher, "early") == snapshot(cypher, "twin")
    assert check(store) == []


def test_a_question_after_empty_nights_is_no_birth_either(store, memory):
    memory.consolidate(3)
    memory.ask("target", action="steal", claim={"subject": "Bo"})
    store.record([Record.of(["work"], day=9, agent="ada")])
    assert sorted((one.goal, one.last_day) for one in memory.recall()) == [
        ("hear_story", 9),
        ("work", 9),
    ]
