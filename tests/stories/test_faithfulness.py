"""A story says what is remembered, and nothing else."""

import re
from random import Random

import pytest

from memgraph.engine import InputError, Record
from memgraph.stories import ask, pass_on, reconstruct, reminisce, tell
from memgraph.stories.hedging import SURE
from tests.lives import commute, days_of, log

PEOPLE = ["Tom", "Zoë", "王芳", "Ann2b", "carmen", "Nora Field"]
PAST = {"steal": "stole", "hide": "hid", "drop": "dropped", "mend": "mended"}
NAMES = {
    "item": ["purse", "silver cup", "keycard"],
    "wearing": ["cloak", "apron"],
    "carrying": ["sack", "lantern"],
    "under": ["flowerpot", "bench"],
    "mood": ["grim", "jolly"],
    "location": ["mill", "forge"],
    "people": ["Greta", "Ida"],
    "in_sight": ["bucket"],
}
IN_ROLE = {
    "item": "(stole|hid|dropped|mended) the {}",
    "wearing": "wearing an? {}",
    "carrying": "carrying a {}",
    "under": "under the {}",
    "mood": "mood: {}",
    "location": "[Aa]t the {}",
    "people": r"{}( and \w+)? (was |were )?there",
    "in_sight": "the {} in sight",
}


def generated(dice, agent):
    for day in (1, 2, 3):
        for hour in range(4):
            fields = {role: dice.choice(NAMES[role]) for role in NAMES if dice.random() < 0.5}
            around = {r: [fields.pop(r)] for r in ("people", "in_sight") if r in fields}
            subject, action = dice.choice([None, *PEOPLE]), dice.choice(list(PAST))
            yield Record.of(
                [action] if subject else ["do_chores", action],
                day=day + 0.3 + hour / 8,
                agent=agent,
                subject=subject,
                location=fields.pop("location", None),
                slots=fields,
                **around,
            )


def assert_only_recalled(story, events):
    for role, names in NAMES.items():
        for name in names:
            assert story.text.count(name) == len(re.findall(IN_ROLE[role].format(name), story.text))
            recalled = (
                name in (event.narrative.location, *detail.slots.values())
                for event in events
                for detail in event.narrative.details
            )
            assert name not in story.text or any(recalled), story.text
    for name in PEOPLE:
        for verb in re.findall(rf"{name} (\w+)", story.text):
            acts = {PAST.get(claim.action) for claim in story.claims if claim.subject == name}
            assert verb in acts | {"and", "was", "were"}, story.text
    for claim in story.claims:
        assert all(name in story.text for name in claim.slots.values()), story.text
        assert any(
            (detail.subject, detail.action) == (claim.subject, claim.action)
            and claim.slots.items() <= {**event.narrative.details[0].slots, **detail.slots}.items()
            for event in events
            for detail in event.narrative.details
        ), claim


@pytest.mark.parametrize("seed", [0, 1])
def test_every_name_is_recalled_in_its_role_and_every_key_is_said(store, agent, human, seed):
    dice, memory = Random(seed), (agent, human)[seed]("wren")
    listener = agent("osk")
    store.import_records(generated(dice, "wren"))
    memory.consolidate(2)
    for day in (1, 2, 3):
        assert_only_recalled(tell(memory, day=day, length=12), reconstruct(memory, day=day))
    passed_on = []
    for key in [*dice.sample(PEOPLE, 3), *(dice.choice(names) for names in NAMES.values())]:
        story = tell(memory, key, seed=seed, length=dice.choice([None, 1]))
        events = reconstruct(memory, key)
        assert_only_recalled(story, events)
        claimed = {n for c in story.claims for n in (c.subject, c.location, *c.slots.values())}
        assert bool(events) == (key in story.text) == (key in claimed), (key, story.text)
        if events:
            pass_on(store, story, "osk")
            passed_on.append(key)
    assert len(passed_on) > 6
    for key in passed_on:
        assert key in tell(listener, key, length=1).text


def test_a_half_known_key_gives_nothing_or_says_that_it_matches_in_part(memory):
    memory.record(["greet"], day=1.4, target="Zoë Field")
    memory.record(["fix"], day=1.6, slots={"thing": "red bicycle", "bell": "brass"})
    for key in ("red wine", "Zoe Smith"):
        assert (tell(memory, key).claims, reminisce(memory, key)) == ((), "")
    for key in ("Zoe", "what do you remember about Zoe?"):
        assert tell(memory, key).text == "Today, I greeted Zoë Field."
    assert tell(memory, "brass bell").text == "Today, I fixed the red bicycle (bell: brass)."
    assert tell(memory, "who had the red wine?").text.startswith("I do not remember exactly that")
    assert reminisce(memory, "the red wine").startswith("Day 1 (a partial match): I fixed")


def test_there_is_no_echo_no_cut_speech_and_no_failure_told_as_done(memory):
    speech = "and so on " * 30 + "to the end"
    memory.record(["take_walk", "walk"], day=1.1, location="river")
    memory.record(["breakfast", "eat"], day=1.2)
    memory.record(["mend_roof", "climb"], day=1.3, outcome="failed")
    memory.record(["say"], day=1.4, words=speech)
    story = tell(memory, day=1, length=8).text
    assert ("took a walk" in story, "walked" in story, " ate" in story) == (True, False, False)
    assert speech in story
    assert "to mend the roof, but" in tell(memory, "roof").text


def test_a_failed_act_is_only_tried_in_a_story_an_answer_and_gossip(store, memory):
    memory.record(["kill"], day=1.5, subject="Bo", target="Al", outcome="failed")
    story, listener = tell(memory, "Bo"), store.create("cy")
    pass_on(store, story, "cy")
    for text in (story.text, ask(memory, "action", subject="Bo").text, tell(listener, "Bo").text):
        assert "Bo tried to kill Al" in text


def test_a_story_is_as_long_as_is_asked(memory):
    for hour, item in enumerate(["cup", "pan", "jug", "mat", "rug", "pot", "lid"]):
        memory.record(["clean_house", "wash"], day=1 + hour / 99, slots={"item": item})
    for asked in ({}, {"day": 1}, {"key": "wash"}):
        assert [len(tell(memory, length=n, **asked).claims) for n in (1, 2, 6)] == [1, 2, 6]
    with pytest.raises(InputError, match="length must be"):
        tell(memory, length=0)


def test_yesterdays_routine_is_not_hedged_however_faint(store, agent):
    memory, faintest = agent(gain=0.3, score_gain=0, strength_noise=1, routine_episodes=True), 1.0
    log(store, days_of((12, commute("bus"))))
    for day in range(3, 12):
        memory.consolidate(day)
        assert re.search("think|as far|suppose|expect", tell(memory, day=day).text) is None
        faintest = min([faintest, *(one.tree.confidence for one in memory.recall(day=day))])
    assert faintest < SURE


def test_hedges_follow_confidence_and_not_the_source(store, agent):
    ada = agent(grace_days=0)
    log(store, days_of((8, commute("bus")))).consolidate(8)
    assert "derived" in {node.source for node in ada.recall(day=8)[0].tree.walk()}
    assert re.search("think|remember", tell(ada, day=8).text) is None
    bo = agent("bo", gain=1.5, score_gain=0, strength_noise=1)
    goals = [f"visit_Ann{n}" for n in range(14)]
    store.import_records(Record.of([g], day=1 + n / 50, agent="bo") for n, g in enumerate(goals))
    bo.consolidate(3)
    hedged = set()
    for goal in goals:
        for event in (one for one in reconstruct(bo, goal) if one.goal == goal):
            is_hedged = bool(re.search("think|remember", tell(bo, goal).text))
            assert is_hedged == (event.narrative.details[0].confidence < SURE)
            hedged.add(is_hedged)
    assert hedged == {True, False}
