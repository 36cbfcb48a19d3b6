from random import Random

import pytest

from memgraph.analysis import check, false_memories
from memgraph.engine import InputError, Naming, Parameters, Record
from memgraph.lexicon import Meaning
from memgraph.stories import tell
from tests.unmet import unmet

WORDINGS = {
    "have breakfast": ["having breakfast", "eating breakfast", "eating her morning breakfast"],
    "make coffee": ["making coffee", "brewing coffee", "preparing a cup of coffee"],
    "wash dishes": ["washing the dishes", "doing the dishes", "cleaning the dirty dishes"],
    "go to work": ["going to work", "heading to work", "commuting to work"],
    "take bus": ["taking the bus", "riding the bus", "catching the bus"],
    "drive car": ["driving the car", "driving her car"],
}
ENDINGS = ["", " again", " today", " as planned", " now", " quickly", " once more"]
ALIASES = {w + end: name for name, some in WORDINGS.items() for w in some for end in ENDINGS}
QUICK = Parameters(grace_days=2)


def life(agent, word, days=21):
    for day in range(1, days + 1):
        means = "drive car" if day == 6 else "take bus"
        traces = [
            ("have breakfast", "make coffee"),
            ("have breakfast", "wash dishes"),
            ("go to work", means),
        ]
        worded = {name: word(name) for trace in traces for name in trace}
        yield from (Record.of([worded[n] for n in trace], day=day, agent=agent) for trace in traces)


def paraphrased(agent, days=21):
    dice = Random(0)
    return life(agent, lambda name: dice.choice(WORDINGS[name]) + dice.choice(ENDINGS), days)


def fate(store, records, naming=None):
    parameters = QUICK
    (name,) = store.import_records(records, parameters=parameters, naming=naming).agents
    nights = store.memory(name).consolidate(21)
    counts = [(night.derived, night.merged, night.forgotten) for night in nights]
    return counts, [(error.day, error.cause) for error in false_memories(store.memory(name))]


def test_with_aliases_a_paraphrased_life_derives_merges_and_errs_as_the_plain_one(store):
    plain = fate(store, life("plain", str))
    assert plain[1] == [(6, "forgotten")]
    assert fate(store, paraphrased("worded"), Naming(ALIASES)) == plain
    assert check(store.memory("worded")) == []


@pytest.mark.long
def test_embeddings_bring_back_much_of_that_and_with_neither_no_schema_forms(store):
    plain, worded, raw = (
        fate(store, life("plain", str)),
        fate(store, paraphrased("worded"), Naming(near=Meaning())),
        fate(store, paraphrased("raw")),
    )
    derived = [sum(night[0] for night in counts) for counts, _ in (plain, worded, raw)]
    assert derived[0] >= derived[1] > derived[0] / 2 > derived[2] == 0
    assert [(6, "forgotten") in errors for _, errors in (plain, raw)] == [True, False]


@pytest.mark.long
@unmet("its three false memories, on days 7, 11 and 14, are one wording for another")
def test_with_embeddings_the_forgotten_car_comes_back_as_the_bus(store):
    _, errors = fate(store, paraphrased("worded"), Naming(near=Meaning()))
    assert (6, "forgotten") in errors


def test_a_wording_is_a_detail_that_fades_before_any_other(store):
    store.import_records(paraphrased("ada", days=1), naming=Naming(ALIASES))
    ada = store.memory()
    ada.consolidate(1)
    (trip,) = ada.recall(goal="Heading to work")
    assert (trip.goal, ALIASES[trip.tree.wording]) == ("go to work", "go to work")
    ada.consolidate(4)
    assert [node.wording for node in ada.recall(goal="go to work")[0].tree.walk()] == [None, None]
    assert "I went to work" in tell(ada).text


def test_a_wording_keeps_its_name_whatever_comes_later(store, caplog):
    first = [Record.of(["nap"], day=1, agent="ada")]
    store.import_records(first, naming=Naming({"nap": "sleep"}))
    later = [*first, Record.of(["NAP"], day=1.5, agent="ada")]
    imported = store.import_records(later, naming=Naming({"nap": "rest"}))
    assert (imported.added, imported.already_present) == (1, 1)
    assert '"nap" stays "sleep"' in caplog.text
    store.memory().record(["nap"], day=1.9)
    assert [episode.goal for episode in store.memory().recall()] == ["sleep"] * 3
    with pytest.raises(InputError, match="threshold"):
        Naming(threshold=0)


def test_a_wording_never_takes_the_name_of_its_contrary(store):
    contraries = [
        ("getting ready for bed", "getting out of bed"),
        ("opening the door", "closing the door"),
        ("lock_chest", "unlock_chest"),
        ("turn the lamp on", "turn the lamp off"),
        ("sold bread", "buys bread"),
        ("dog chases cat", "cat chases dog"),
    ]
    alike = [("working out", "exercising"), ("shutting the door", "closing the door")]
    naming = Naming(near=lambda cue, names: [1.0] * len(names))
    for number, pair in enumerate(contraries + alike):
        records = [Record.of([one], day=1, agent=f"a{number}") for one in pair]
        store.import_records(records, naming=naming)
        goals = {one.goal for one in store.memory(f"a{number}").recall()}
        assert goals == set(pair[: 1 if pair in alike else 2])
