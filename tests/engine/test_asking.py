"""Short answers, the cues for roles and times, and what an interview leaves behind."""

import pytest

from memgraph.analysis import check, false_memories
from memgraph.engine import Character, InputError, Record
from memgraph.stories import ask, relations, reminisce, tell
from tests.lives import step


def at(day, hour):
    return day + hour / 24


@pytest.fixture
def witness(store, agent):
    """A week of routine, and on day 9, a Tuesday, a theft at the mill."""
    memory = agent()
    lines = [
        {"trace": trace, "day": at(day, hour), "location": place}
        for day in range(1, 10)
        for trace, hour, place in [(["milk_cows"], 6, "barn"), (["go_to_bed"], 23, "home")]
    ]
    mill = {"location": "mill", "subject": "Piet"}
    lines += [
        {"trace": ["steal"], "day": at(9, 19), "slots": {"item": "cup"}, "target": "ada", **mill},
        {"trace": ["run"], "day": at(9, 19.1), "slots": {"to": "bridge"}, **mill},
        {"trace": ["shout"], "day": at(9, 19.2), "location": "mill", "subject": "ada"},
        {"trace": ["steal"], "day": at(9, 21), "slots": {"item": "purse"}, **mill}
        | {"teller": "Ida", "about": 9},
        {"trace": ["sing"], "day": at(9, 21), "subject": "Piet", "teller": "Bo", "about": 8},
    ]
    store.import_records(Record.of(**line, agent="ada") for line in lines)
    memory.consolidate(9)
    return memory


def test_each_want_has_its_value(witness):
    def value(want, **cue):
        return witness.ask(want, **cue).value

    assert value("item", action="steal") == "cup"
    assert value("location", weekday="Tue", hours=(18, 22)) == "mill"
    assert value("location", day=9, hours=(22, 5)) == "home"
    assert witness.ask("people", location="mill").values == ("Piet",)
    assert [value("subject", action=name) for name in ("run", "shout", "milk_cows")] == [
        "Piet",
        "me",
        "me",
    ]
    assert value("target", subject="Piet") == "me"
    assert witness.ask("action", subject="Piet").values == ("steal", "run")
    assert value("action", subject="ada", location="mill") == "shout"
    assert value("time", target="ada") == "day 9, 19:00"
    assert [value("next", action=name) for name in ("steal", "shout")] == ["run", "go_to_bed"]
    assert value("previous", action="steal") == "milk_cows"
    assert witness.ask("action", weekday="monday", usually=True).values == (
        "milk_cows",
        "go_to_bed",
    )
    assert value("location", goal="milk_cows", usually=True) == "barn"
    assert value("teller", action="sing") == "Bo"


def test_not_remembering_is_told_from_never_having_seen(witness, caplog):
    assert ask(witness, "subject", object="dragon").text == "I never saw such a thing."
    assert ask(witness, "wearing", action="steal").text == "I do not remember."
    assert witness.ask("subject", object="cup", day=3).status == "forgotten"
    assert witness.ask("subject", object="purse").status == "forgotten"
    assert ask(witness, "subject", action="sing").text == "Piet, or so Bo said."
    assert "knows no" not in caplog.text


def test_a_claim_is_believed_unless_the_agent_recalls_it_otherwise(witness):
    claims = witness.ask("hearsay", person="Piet").claims
    assert {(c.action, c.teller, c.about, c.believed) for c in claims} == {
        ("steal", "Ida", 9, False),
        ("sing", "Bo", 8, True),
    }


def test_a_recollection_can_be_asked_about_by_its_id(witness):
    (theft,) = witness.recall(location="mill")
    assert witness.recall(id=theft.id) == [theft]
    assert witness.ask("to", id=theft.id).value == "bridge"
    assert [one.last_day for one in witness.recall(goal="milk_cows", weekday="monday")] == [8, 1]


def test_the_hour_fades_and_then_the_part_of_the_day(store, agent):
    memory = agent(fading=(9, 0, 0, 0))
    store.import_records(
        Record.of([goal], day=at(day, hour), agent="ada", salience=salience)
        for day in range(1, 7)
        for goal, hour, salience in [
            ("swim", 18 if day == 3 else 7, 0),
            ("feast", 12, 0.5 * (day == 3)),
        ]
    )
    times = []
    for night in (3, 10, 12):
        memory.consolidate(night)
        swims = [one for one in memory.recall(day=3) if one.goal == "swim"]
        times += [(one.time.part, one.time.hour, one.time.is_usual) for one in swims]
    assert times == [("evening", 18, False), ("evening", None, False), ("morning", None, True)]


def test_a_merged_bedtime_comes_after_the_evenings_theft(store, agent):
    memory = agent(grace_days=0, fading=(9, 0, 0, 0))
    for day in range(1, 7):
        memory.record(["go_to_bed"], day=at(day, 23))
        memory.record(["wake"], day=at(day, 6))
    memory.record(["steal"], day=at(5, 19), subject="Piet", salience=1)
    memory.consolidate(8)
    day = memory.recall(day=5)
    assert [one.goal for one in day] == ["wake", "scene", "go_to_bed"]
    assert [one.level for one in day[1:]] == [0, 1]


def test_a_line_up_gets_the_one_who_is_recalled_or_else_a_familiar_face(witness):
    known = witness.ask("subject", action="steal", among=["Bo", "Piet"])
    assert (known.value, known.status) == ("Piet", "recalled")
    witness.record(["wave"], day=10, subject="Cy")
    guessed = witness.ask("subject", action="steal", among=["Al", "Cy", "Zed"])
    assert (guessed.value, guessed.status, guessed.source) == ("Cy", "guessed", "supposed")
    assert sorted(guessed.values) == ["Al", "Cy", "Zed"]
    assert guessed.confidence < known.confidence / 2


def test_a_leading_question_and_a_spoken_guess_become_memories(store, human):
    memory = human(strength_noise=0, gain=5)
    memory.record(["steal"], day=1.5, subject="Piet", location="mill")
    memory.consolidate(2)
    before = memory.status()
    assert memory.ask("wearing", action="steal").value is None
    assert memory.status() == before
    memory.ask("subject", action="steal", claim={"wearing": "cap"}, asker="Judge")
    told = ask(memory, "wearing", action="steal")
    assert (told.source, told.teller, told.text) == ("told", "Judge", "A cap, or so Judge said.")
    guess = memory.ask("carrying", action="steal", among=["sack", "box"], aloud=True)
    again = memory.ask("carrying", action="steal")
    assert (guess.status, again.status, again.value) == ("guessed", "recalled", guess.value)
    assert {(e.recalled, e.cause) for e in false_memories(memory)} == {
        ("cap", "hearsay"),
        (guess.value, "retelling"),
    }
    memory.ask("item", action="juggle", claim={"subject": "Bo"}, asker="Judge", day=1)
    assert [c.subject for c in memory.ask("hearsay", action="juggle").claims] == ["Bo"]
    assert check(memory) == []


def test_a_secret_is_withheld_even_where_the_schema_supplies_it(store, agent):
    memory = agent()
    for day in range(1, 7):
        memory.record(["walk", "stroll"], day=at(day, 20))
        memory.record(["walk", step("visit", person="Lou")], day=at(day, 21), secret=True)
    memory.consolidate(6)
    visit = memory.recall(day=6)[0].tree.children[1]
    assert (visit.source, visit.secret) == ("derived", True)
    for day in (1, 6):
        assert memory.ask("action", goal="walk", day=day).values == ("stroll",)
        assert memory.ask("person", day=day, secrets=True).value == "Lou"
    assert memory.ask("person", goal="walk", usually=True).value is None
    assert check(memory) == []


def test_no_question_or_story_draws_out_a_secret(store, agent, human):
    for memory in (human(strength_noise=0, gain=5), agent("bo", overwriting=1)):
        memory.record(["evening", step("meet", coat="red")], day=1.7)
        kiss = {"people": ["Rosa"], "slots": {"item": "ring"}, "secret": True}
        memory.record(["evening", "kiss"], day=1.72, outcome="done", **kiss)
        memory.consolidate(1)
        whisper = {"teller": "Cy", "about": 1, "secret": True, "attention": 9}
        memory.record(["evening", step("meet", coat="blue")], day=2, **whisper)
        assert [memory.ask("coat", secrets=s).value for s in (False, True)] == ["red", "blue"]
        assert [memory.ask("people", secrets=s).value for s in (False, True)] == [None, "Rosa"]
        guesses = [memory.ask("item", among=["ring", "cup"], trial=t).value for t in range(8)]
        assert "cup" in guesses
        stories = [tell(memory, key).text for key in (None, "Rosa", "kiss", "blue")]
        assert not [text for text in stories if "Rosa" in text or "kiss" in text or "blue" in text]
        assert "Rosa" not in reminisce(memory, "Rosa")
        assert "Rosa" in reminisce(memory, "Rosa", secrets=True)


def test_an_answer_is_found_behind_many_later_episodes_and_within_a_long_one(memory):
    memory.record(["visit", step("give", gift="ring")], day=at(1, 16.5), location="inn")
    memory.record(["visit", "leave"], day=at(1, 18), location="inn")
    for number in range(30):
        memory.record([f"chore {number}", step("eat", food=f"soup {number % 2}")], day=at(1, 23))
    assert memory.ask("gift").value == "ring"
    assert memory.ask("location", day=1, hours=(17, 22)).value == "inn"


def test_what_is_not_usual_enough_to_supply_is_still_the_commonest(memory):
    for number, food in enumerate(["soup", "pie", "soup", "fish"]):
        memory.record(["dinner", step("eat", food=food)], day=1, episode=number)
    assert ask(memory, "food", goal="dinner", usually=True).text == "It varies, but often soup."


def test_a_rumour_is_given_as_the_reason_for_a_dislike(agent):
    rule = {"action": "steal", "desirability": -8, "praiseworthiness": -8}
    memory = agent(character=Character(rules=[rule]))
    memory.record(["steal"], day=1.5, subject="Piet", target="me", teller="Tom")
    assert "Tom told me that Piet stole" in relations(memory, "Piet")[0].why


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"weekday": "t"}, "a weekday is like"),
        ({"hours": (18, 25)}, "hours are two different numbers"),
        ({"hours": "18-22"}, "hours are two different numbers"),
        ({"id": "theft"}, "not the id of a recollection"),
        ({"day": 50}, "has not lived day 50 yet"),
        ({"among": "Piet"}, "takes a list"),
        ({"usually": True, "day": 1}, "what is usual has no day"),
        ({"claim": {"coat": "red"}}, "must name one"),
    ],
)
def test_a_wrong_question_is_refused(memory, question, message):
    with pytest.raises(InputError, match=message):
        memory.ask("subject", **question)
