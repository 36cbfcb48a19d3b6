import pytest

from memgraph.engine import Character, Record
from memgraph.stories import relations, tell
from tests.stories.cast import born

CHARACTER = Character(
    rules=[{"action": "steal", "desirability": -8, "praiseworthiness": -8}],
    relations={"Fay": {"like": 10, "respect": 10}, "Lex": {"like": -10, "respect": -10}},
)


def theft(day, subject, teller=None, **more):
    return {"trace": ["steal"], "day": day, "subject": subject, "target": "me", **more} | (
        {"teller": teller} if teller else {}
    )


def standing(memory):
    return {one.person: (one.like, one.respect) for one in relations(memory)}


def test_a_rumour_moves_relations_as_far_as_its_teller_is_trusted(store):
    lines = [
        theft(1.1, "Piet", "Fay"),
        theft(1.2, "Piet", "Fay", location="mill", words="I say it again"),
        theft(1.3, "Quin", "Tom"),
        theft(1.4, "Rolf", "Lex"),
        theft(1.5, "someone", "Fay"),
        theft(1.6, "Seen"),
    ]
    john, deaf = born(store, "John", CHARACTER), born(store, "Old", CHARACTER, rumour_weight=0)
    store.record(Record.of(**line, agent=name) for line in lines for name in ("John", "Old"))
    found = standing(john)
    like, respect = found["Seen"]
    assert max(like, respect) < 0
    assert found["Piet"] == (like, respect)
    assert found["Quin"] == pytest.approx((like / 2, respect / 2), abs=1e-5)
    assert found["Rolf"] == (0, 0)
    assert "someone" not in found
    assert standing(deaf) == {name: found[name] for name in ("Fay", "Lex", "Seen")}


def test_trust_is_that_of_the_moment_however_the_lines_arrive(store, cypher):
    lines = [
        theft(1.1, "Piet", "Tom"),
        theft(1.2, "Tom", "Fay"),
        theft(1.3, "Quin", "Tom"),
        theft(1.4, "Rolf", "Quin"),
        theft(2.1, "Piet", "Tom"),
    ]
    imported, live = born(store, "A", CHARACTER), born(store, "B", CHARACTER)
    store.import_records(Record.of(**line, agent="A") for line in lines)
    imported.consolidate(1)
    for line in reversed(lines[:-1]):
        live.record(**line)
        live.status()
    live.consolidate(1)
    live.record(**lines[-1])
    assert standing(live) == standing(imported)
    trust = {name: sum(sides) / 20 for name, sides in standing(live).items()}
    rows = cypher(
        "MATCH (:Agent {name: 'B'})-[:RELATES_TO]->()<-[:MOVED]-(e {emotion: 'reproach'})"
        " RETURN e.belief AS belief ORDER BY e.day, e.number"
    )
    tom, quin = (1 + trust["Tom"]) / 2, (1 + trust["Quin"]) / 2
    assert tom < quin < 0.5
    assert [row["belief"] for row in rows] == pytest.approx([0.5, 1, tom, quin, tom], abs=1e-5)


@pytest.mark.parametrize("has_seen", [False, True])
def test_one_theft_that_tellers_put_on_several_days_is_told_once(human, has_seen):
    ada = human(strength_noise=0, gain=1000)
    for day in (1, 2, 3, 4):
        seen = theft(1.5, "Piet") if has_seen and day == 1 else {"trace": ["wave"], "day": day}
        ada.record(**seen | {"subject": "Piet", "location": "street"})
    for day, teller in enumerate(("Fay", "Lex", "Tom"), 2):
        ada.record(**theft(4.5, "Piet", teller, about=day, location="street"))
    ada.consolidate(5)
    story = tell(ada, "steal")
    assert [claim.subject for claim in story.claims] == ["Piet"]
    assert ("told me" in story.text, "happened" in story.text) == (not has_seen, False)
