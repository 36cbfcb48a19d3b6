import pytest

from memgraph.court.case import load_case
from memgraph.court.game import Game
from memgraph.court.players import try_cases
from memgraph.engine import InputError
from memgraph.transfer.temporary import temporary_agents

GOSSIP = ("Berta", "Berta, day: 1")


def coat_of(game, suspect):
    return next(one.looks["coat"] for one in game.inquiry().suspects if one.name == suspect)


def versions(truth, witness, topic):
    return next(a.versions for a in truth.accounts if (a.witness, a.topic) == (witness, topic))


def another_coat(seen):
    return min({"red", "blue", "green"} - {seen})


def test_a_close_witness_names_the_culprits_coat_and_the_host_gives_them_no_alibi(game, store):
    played = game()
    said = played.ask("Sharp", "coat")
    (suspect,) = [one.name for one in played.inquiry().suspects if one.looks["coat"] == said.value]
    assert said.text.startswith("It was ")
    assert said.value in said.text
    played.end_day()
    assert played.ask("Rosa", suspect).value is None
    assert played.inquiry().truth is None
    assert played.accuse(suspect).culprit == suspect
    assert temporary_agents(store) == {}


def test_a_leading_question_plants_a_detail_and_the_truth_marks_it(game):
    played = game()
    wrong = another_coat(played.ask("Sharp", "coat").value)
    played.end_day()
    assert played.ask("Vague", "coat", wrong).question == f"A {wrong} one?"
    played.end_day()
    truth = played.accuse("Ann")
    before, after = versions(truth, "Vague", "coat")
    assert (before.value, before.last_day) == (None, 1)
    assert (after.value, after.cause, after.is_planted) == (wrong, "suggestion", True)
    assert [(one.day, one.teller) for one in after.path] == [(2, "the inspector")]
    assert "suggestion" in [one.cause for one in truth.findings]
    assert [one.value for one in versions(truth, "Blind", "coat")] == [None]


def test_a_planted_detail_goes_through_the_newspaper_to_one_who_was_never_asked(game):
    played = game(
        "attention: 10}\n  Vague",
        "attention: 0.01}\n  Vague",
        "Courier",
        "Courier, day: 2",
    )
    wrong = another_coat(coat_of(played, game(seed=0).accuse("Ann").culprit))
    played.ask("Vague", "coat", wrong)
    played.end_day()
    assert played.inquiry().news.printed == {"coat": wrong}
    played.end_day()
    last = versions(played.accuse("Ann"), "Blind", "coat")[-1]
    assert (last.value, last.cause, last.is_planted) == (wrong, "newspaper", True)
    assert [one.listener for one in last.path] == ["Vague", "the Courier", "Blind"]


@pytest.mark.long
def test_a_suggestion_of_what_the_witness_held_already_plants_nothing(game):
    changes = ("usual_visitor: 0", "usual_visitor: 1", "Courier", "Courier, day: 2")
    checked = 0
    for seed in range(3):
        first = versions(game(*changes, seed=seed).accuse("Ann"), "Vague", "coat")[0]
        if first.cause == "usual":
            played, checked = game(*changes, seed=seed), checked + 1
            played.ask("Vague", "coat", first.value)
            played.end_day()
            truth = played.accuse("Ann")
            assert not [one for a in truth.accounts for one in a.versions if one.is_planted]
    assert checked


@pytest.mark.long
def test_a_late_suggestion_is_to_blame_though_the_gossip_said_the_same_in_vain(store):
    with Game(store, load_case("arson"), 7) as played:
        played.prepare()
        for _ in range(7):
            played.end_day()
        assert played.ask("Piet", "coat", "grey cloak").value == "grey cloak"
        *_, before, after = versions(played.accuse("Jost"), "Piet", "coat")
    assert (before.cause, after.cause, after.is_planted) == (None, "suggestion", True)


@pytest.mark.long
def test_a_guess_is_planted_only_in_the_witness_whom_the_line_up_made_guess(game):
    planted = []
    for seed in range(3):
        played = game("sees: [coat, face]", "sees: [coat]", seed=seed)
        played.ask("Sharp", "face")
        played.end_day()
        accounts = played.accuse("Ann").accounts
        planted += [
            (a.witness, one.cause) for a in accounts for one in a.versions if one.is_planted
        ]
    assert set(planted) == {("Sharp", "retelling")}


@pytest.mark.long
def test_gossip_is_traced_to_the_gossip_and_is_not_the_players_fault(game):
    heard = []
    for seed in range(3):
        played = game(*GOSSIP, "days: 3", "days: 5", seed=seed)
        for _ in range(4):
            played.end_day()
        accounts = played.accuse("Ann").accounts
        heard += [one for a in accounts for one in a.versions if one.cause == "hearsay"]
    assert "Berta" in {one.path[0].teller for one in heard}
    assert not any(one.is_planted for one in heard)


@pytest.mark.long
def test_a_witness_who_missed_the_coat_gives_that_of_the_usual_visitor(game):
    accounts = [
        account
        for seed in range(3)
        for account in game("usual_visitor: 0", "usual_visitor: 1", seed=seed)
        .accuse("Ann")
        .accounts
        if account.topic == "coat"
    ]
    assert {one.cause for account in accounts for one in account.versions} == {None, "usual"}


@pytest.mark.long
def test_a_replay_with_the_same_moves_is_the_same_game(game):
    def played(one):
        one.ask("Vague", "face")
        one.end_day()
        one.ask("Blind", "coat", "red")
        one.accuse("Ben")
        return one.inquiry()

    first, second = game(*GOSSIP, seed=5), game(*GOSSIP, seed=5)
    assert played(first) == played(second)


def test_the_rules_of_the_inquiry_hold(game):
    played = game()

    def refused(problem, move, *values):
        before = played.inquiry()
        with pytest.raises(InputError, match=problem):
            move(*values)
        assert played.inquiry() == before

    refused('no witness "Ann"', played.ask, "Ann", "coat")
    refused('no topic for Rosa "coat"', played.ask, "Rosa", "coat")
    refused('no suggestion "pink"', played.ask, "Sharp", "coat", "pink")
    played.ask("Sharp", "coat")
    refused("today's interview is with Sharp", played.ask, "Vague", "coat")
    played.ask("Sharp", "face")
    refused("all of its questions", played.ask, "Sharp", "coat")
    played.end_day()
    played.ask("Vague", "coat")
    played.end_day()
    refused("no interviews left", played.ask, "Blind", "coat")
    refused("the trial is today", played.end_day)
    refused('no suspect "Rosa"', played.accuse, "Rosa")
    played.accuse("Ann")
    refused("verdict has been given", played.accuse, "Ben")


@pytest.mark.long
def test_the_careful_player_beats_the_leading_one(store):
    cases = [load_case(name) for name in ("arson", "poisoning", "robbery")]
    outcomes = try_cases(store, cases, range(15), jobs=2)
    careful, leading = (
        sum(one.correct for one in outcomes if one.player == name)
        for name in ("careful", "leading")
    )
    assert careful >= 10
    assert careful >= leading + 2
