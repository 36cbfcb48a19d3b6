"""A day that is read after each action ends as one that is never read, and at no growing cost."""

from collections import Counter
from random import Random

import pytest

from memgraph.analysis import check
from memgraph.engine import Character, Record, Store
from memgraph.engine.database import Transaction
from memgraph.engine.hearsay import later_traces, rumours
from tests.lives import QUICK, fields_of, random_life, with_feelings
from tests.snapshot import snapshot

JUDGE = Character(rules=[{"action": "steal", "desirability": -5, "praiseworthiness": -7}])


def rumour(number, agent="ada"):
    """Each person tells five, and they are about the first seven people."""
    people = {"teller": f"person {number // 5}", "subject": f"person {(number + 1) % 7}"}
    slots = {"item": f"thing {number}"}
    return Record.of(["steal"], day=1 + number / 1000, agent=agent, slots=slots, **people)


@pytest.mark.parametrize("seed", [1, 2])
def test_reading_after_each_action_changes_nothing(store, login, human, cypher, seed):
    read, unread = human("read", **QUICK), human("unread", **QUICK)
    life = with_feelings(random_life(seed, days=3), seed)
    with Store(login.uri, login.username, login.password) as other_process:
        for day, episodes in enumerate(life, 1):
            lines = [*fields_of(day, episodes), {"trace": ["wake"], "day": day}]
            lines.insert(1, {"trace": ["win"], "day": day + 0.5, "subject": "Bo", "teller": "Cy"})
            for number, fields in enumerate(lines):
                read.record(**fields)
                unread.record(**fields)
                (read if number % 5 else other_process.memory("read")).recall(limit=1)
            assert read.recall() == unread.recall()
            assert snapshot(cypher, "read") == snapshot(cypher, "unread")
            store.consolidate(day)
    assert snapshot(cypher, "read") == snapshot(cypher, "unread")
    assert check(store) == []


def test_one_more_action_reads_and_writes_only_itself(memory, monkeypatch):
    for number in range(30):
        memory.record(["cook", f"step {number % 3}"], day=1, episode=number // 3)
    memory.recall()
    memory.record(["cook", "step 0"], day=1, episode=9)
    run, rows, drafts = Transaction.run, Counter(), []

    def watched(transaction, query, /, **parameters):
        drafts.extend(parameters.get("drafts", ()))
        found = run(transaction, query, **parameters)
        rows[query] += len(found)
        return found

    monkeypatch.setattr(Transaction, "run", watched)
    (episode,) = memory.recall(limit=1)
    assert len(episode.tree.children) == 4
    assert (rows["log/read"], rows["log/read_new"], len(drafts)) == (0, 1, 1)


def test_the_300th_rumour_of_a_day_sends_no_more_than_the_30th(store, human, monkeypatch):
    memory, run, sent = human(character=JUDGE), Transaction.run, []

    def watched(transaction, query, /, **parameters):
        sent[-1] += len(repr(parameters))
        return run(transaction, query, **parameters)

    monkeypatch.setattr(Transaction, "run", watched)
    for first, last in ((0, 28), (28, 29), (29, 30), (30, 299), (299, 300)):
        sent.append(0)
        store.record(map(rumour, range(first, last)))
        memory.status()
    assert sent[4] < 1.5 * sent[2]


def test_a_claim_is_not_tried_against_each_hearing_of_its_day(store, human, monkeypatch):
    memory, tried, meant = human(), [], later_traces._meant_episode
    monkeypatch.setattr(
        later_traces, "_meant_episode", lambda *given: tried.append(given[2]) or meant(*given)
    )
    memory.record(["nap"], day=1)
    store.record(map(rumour, range(50)))
    memory.status()
    assert {len(episodes) for episodes in tried} == {1}


def test_one_more_rumour_is_the_only_one_to_be_appraised_and_placed(store, human, monkeypatch):
    memory, calls = human(character=JUDGE), Counter()
    store.record(map(rumour, range(50)))
    memory.status()
    for module, name in ((later_traces, "_meant_episode"), (rumours, "_events")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, f=real, n=name: calls.update([n]) or f(*a))
    store.record([rumour(50)])
    memory.status()
    assert calls == {"_meant_episode": 1, "_events": 1}


@pytest.mark.parametrize("seed", [1, 2])
def test_talk_that_is_read_line_by_line_leaves_the_same_memory(store, human, cypher, seed):
    """Lines share their times, come late, and tell of episodes that are lived only afterwards."""
    read, unread = (human(name, character=JUDGE) for name in ("read", "unread"))
    dice = Random(seed)
    for day in (1, 2):
        for number in range(16):
            people = dice.sample(["Bo", "Cy", "Di"], 2)
            scene = dice.choice(
                [
                    {},
                    {"subject": people[0]},
                    {"teller": people[0], "about": dice.randint(1, day)},
                    {"teller": people[0], "subject": people[1]},
                ]
            )
            trace = dice.choice([["steal"], ["shop", "steal"], ["shop", "pay"]])
            time = day + (number // 2 - 3 * (number == 11)) / 10
            for memory in (read, unread):
                memory.record(trace, day=time, slots={"item": f"thing {number % 3}"}, **scene)
            read.status()
        assert read.recall() == unread.recall()
        assert snapshot(cypher, "read") == snapshot(cypher, "unread")
        store.consolidate(day)


def test_rumours_that_are_read_one_by_one_move_relations_as_if_read_at_once(store, human, cypher):
    read, unread = (human(name, character=JUDGE) for name in ("read", "unread"))
    for number in (0, 1, 2, 7, 3, 8, 14, 9, 15):
        store.record([rumour(number, name) for name in ("read", "unread")])
        read.status()
    unread.status()
    query = """MATCH (agent:Agent {name: $name})
        RETURN COLLECT { MATCH (agent)-[:HEARD]->(claim)
            RETURN properties(claim) ORDER BY claim.number } AS claims,
          COLLECT { MATCH (agent)-[now:RELATES_TO]->(person)<-[moved:MOVED]-(event)
            RETURN [person.name, properties(now), properties(moved), properties(event)]
            ORDER BY event.number } AS moves"""
    (one_by_one,), (at_once,) = (cypher(query, name=name) for name in ("read", "unread"))
    assert one_by_one == at_once
    assert len(at_once["claims"]) == 9 <= len(at_once["moves"])


def test_tellings_and_cover_stories_keep_their_time_pointers_however_they_are_read(memory):
    for scene in ({"teller": "Bo"}, {"cover_story": {"trace": ["walk"]}}, {"teller": "Cy"}):
        memory.record(["steal"], day=1, **scene)
        memory.status()
        assert not check(memory)
