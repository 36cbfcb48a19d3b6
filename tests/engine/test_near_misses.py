import pytest

from memgraph.engine import InputError, Parameters, Record
from memgraph.lexicon import Meaning, Sound, Stems, any_of
from memgraph.lexicon.sound import RHYME
from tests.commands.conftest import cli  # noqa: F401
from tests.lives import commute, live


@pytest.fixture
def ada(store):
    days = [
        (["dinner", "eat"], {"food": "soup", "with": "Jack"}),
        (["dinner", "eat"], {"food": "lobster", "with": "Jill"}),
        (["gardening", "dig_holes"], {"tool": "scoop"}),
    ]
    store.import_records(
        Record.of(trace, day=day, slots=slots, agent="ada")
        for day, (trace, slots) in enumerate(days, 1)
    )
    store.consolidate(2)
    return store.memory("ada")


def by(**weights):
    """A matcher that gives the same weights for any cue."""
    return lambda cue, names: [weights.get(name, 0) for name in names]


def found(episodes):
    return [(episode.last_day, episode.weight) for episode in episodes]


def test_a_rhyme_or_another_form_of_a_word_finds_what_an_exact_cue_does_not(ada):
    assert ada.recall(object="loop") == []
    assert found(ada.recall(object="loop", near=Sound())) == [(3, RHYME), (1, RHYME)]
    assert found(ada.recall(goal="winner", person="Bill", near=Sound())) == [(2, 0.64)]
    assert found(ada.recall(action="digging a hole", near=Stems())) == [(3, 1)]
    assert found(ada.recall(action="meat", near=any_of(Stems(), Sound()), day=1)) == [(1, RHYME)]


def test_the_weightiest_come_first(ada):
    near = by(lobster=0.5, scoop=0.9)
    assert found(ada.recall(object="soup", near=near)) == [(1, 1), (3, 0.9), (2, 0.5)]
    assert found(ada.recall(object="soup", near=near, limit=2)) == [(1, 1), (3, 0.9)]


def test_near_misses_add_up_and_those_below_the_threshold_count_for_nothing(ada):
    assert ada.recognise(object="stew", near=by(soup=0.5)).confidence == 0.5
    ada.change_parameters(near_threshold=0.7)
    assert not ada.recognise(object="stew", near=by(soup=0.5, lobster=0.6)).recognised
    ada.change_parameters(near_threshold=0.1, gain=10)
    assert not ada.recognise(object="stew", near=by(soup=0.5)).recognised
    both = ada.recognise(object="stew", near=by(soup=0.5, lobster=0.52))
    assert (both.recognised, both.judgement, both.mistaken_for) == (True, "know", "lobster")
    assert ada.recognise(object="soup", near=by(lobster=0.6)) == ada.recognise(object="soup")


def test_no_number_of_near_misses_crowds_out_the_exact_match(memory):
    for number in range(12):
        memory.record([f"task_{number:02}"], day=1)
    episodes = memory.recall(goal="task_10", near=lambda cue, names: [1] * len(names))
    assert len(episodes) == 8
    assert "task_10" in [episode.goal for episode in episodes]


def test_a_name_that_was_only_heard_is_found_too(agent):
    memory = agent(overwriting=1)
    memory.record(["go_to_work", "travel", "car"], day=1)
    memory.record(["go_to_work", "travel", "bus"], day=2, teller="Luke", about=1)
    memory.consolidate(2)
    assert found(memory.recall(action="bus")) == [(1, 1)]
    assert found(memory.recall(action="bus", near=Sound())) == [(1, 1)]
    assert found(memory.recall(action="fuss", near=Sound())) == [(1, RHYME)]


def test_of_equal_weights_a_limit_keeps_the_latest(ada):
    assert found(ada.recall(object="loop", near=Sound(), limit=1)) == [(3, RHYME)]


def test_an_episode_comes_once_with_its_best_weight_and_a_far_miss_not_at_all(ada):
    assert found(ada.recall(object="x", near=by(soup=0.5, Jack=0.7, scoop=0.39))) == [(1, 0.7)]


def test_recognition_is_as_sure_as_the_cue_is_near(ada):
    answer = ada.recognise(object="mobster", near=Sound())
    assert (answer.recognised, answer.confidence) == (True, RHYME)
    assert not ada.recognise(object="table", near=Sound()).recognised
    assert [one.day for one in ada.date(object="mobster", near=Sound())] == [2]


def test_a_near_miss_finds_what_the_schema_supplies_and_not_what_is_forgotten(store):
    store.create("ada", Parameters(grace_days=0, max_capacity=1, merging=False))
    memory = live(store, (4, commute("bus")), (1, commute("car")))
    assert memory.recall(day=5, action="jar", near=Sound()) == []
    (episode,) = memory.recall(day=5, action="fuss", near=Sound())
    assert [(node.name, node.source) for node in episode.tree.walk()][-1] == ("bus", "derived")


@pytest.mark.parametrize("near", [lambda cue, names: [], by(soup=1.5), by(soup=float("nan"))])
def test_a_matcher_must_give_each_name_a_weight_from_0_to_1(ada, near):
    with pytest.raises(InputError, match="a weight from 0 to 1"):
        ada.recall(object="loop", near=near)


def test_the_command_line_takes_near_misses(ada, cli):  # noqa: F811
    assert "weight 0.80" in cli("recall --object mobster --near stems,sound").out
    assert "choose from stems, meaning, sound" in cli("recall --object x --near smell").err


@pytest.mark.long
def test_a_word_of_like_meaning_finds_the_episode(ada):
    first, *_ = ada.recall(object="crab", near=Meaning())
    assert first.last_day == 2
    assert 0.4 < first.weight < 1
