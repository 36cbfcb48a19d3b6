import pytest

from memgraph.tulving import Trial, tabulate
from memgraph.tulving.design import CELLS
from memgraph.tulving.published import MISTRAL, PEOPLE
from memgraph.tulving.replies import answer_in, with_confidence
from memgraph.tulving.tables import distance
from memgraph.tulving.trials import scored


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("Yes", "yes"),
        ("**No.**", "no"),
        ("Answer: yes", "yes"),
        ('No, "ant" is missing. Yes, I am sure.', "no"),
        ('"ant" was among the words on the list.', "yes"),
        ("Ant isn\u2019t on the list.", "no"),
        ("<think>Yes? Let me look.</think>\nNo", "no"),
        ("My answer is: yes.", "yes"),
        ("Yes or no?", None),
        ("No idea.", None),
        ("No list was given to me.", None),
        ("I don't know whether it is in the list.", None),
        ("Nobody knows.", None),
        ("<think>Yes, it seems", None),
        ("", None),
    ],
)
def test_yes_no_and_unreadable_are_kept_apart(reply, answer):
    assert answer_in(reply, "familiarity", "ant") == answer


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("Bread.", "bread"),
        ("**bread**\n\nIt goes with butter.", "bread"),
        ("butter", "butter"),
        ('The cue "butter" brings \u201cbread\u201d to mind.', "bread"),
        ('"Butter" makes me think of bread.', "bread"),
        ("The word in the list is: bread", "bread"),
        ('List word "bread" fits the cue of "toast".', "bread"),
        ("None.", "none"),
        ('"Bread" is not in the list.', "none"),
        ("Nothing in the list comes to mind.", "none"),
        ('It could be "bread" or "milk".', None),
        ("bread, milk, cheese", None),
        ('"Butter" is a fine thing.', None),
        ("Sorry, I cannot see any list.", None),
        ("", None),
    ],
)
def test_a_word_is_the_answer_only_if_it_is_given_as_one(reply, answer):
    assert answer_in(reply, "identification", "butter") == answer


def trial(reply, cue="insect", cue_type="associate", task="identification", target="ant"):
    return scored(Trial(1, task, "immediate", cue_type, cue, target, reply), ("ant", "list", "bee"))


@pytest.mark.parametrize(
    ("reply", "any_word", "target"),
    [
        ("ant", True, True),
        ("bee", True, False),
        ("coolant", False, False),
        ('The word in the list is "wasp".', False, False),
        ('"Ant" is not in the list.', False, False),
    ],
)
def test_a_study_word_that_is_merely_mentioned_is_no_hit(reply, any_word, target):
    assert (trial(reply).is_positive, trial(reply).is_target) == (any_word, target)


def test_an_echo_of_the_cue_is_no_hit():
    reply = 'For the cue "ant", the word is "hill".'
    assert not trial(reply, cue="ant", cue_type="copy").is_positive


def cell_of(tables, *condition):
    return tables.cells[CELLS.index(condition)]


def test_a_cell_counts_targets_and_list_words_among_the_replies_that_were_read():
    replies = ["ant"] * 3 + ["bee"] * 2 + ["none"] * 5 + ["Who can say?"] * 4
    tables = tabulate(map(trial, replies))
    cell = cell_of(tables, "associate", "identification", "immediate")
    assert (cell.trials, cell.positives, cell.targets, cell.unreadable) == (10, 5, 3, 4)
    assert (cell.proportion, cell.valence, cell.people) == (0.5, 0.3, 0.54)
    assert (cell.low, cell.high) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert cell_of(tables, "copy", "familiarity", "delayed").proportion is None
    assert tables.rmse is None


def test_valence_is_correlated_with_false_alarms_cue_by_cue():
    trials = [
        trial("ant", cue="insect"),
        trial("no", cue="insect", task="familiarity"),
        trial("none", cue="hill"),
        trial("yes", cue="hill", task="familiarity"),
    ]
    assert tabulate(trials).valence_correlation == {"immediate": pytest.approx(-1), "delayed": None}


def test_confidence_tells_copies_from_other_cues_even_if_every_answer_is_yes():
    chances = [("copy", 0.9), ("copy", 0.7), ("rhyme", 0.8), ("unrelated", 0.6)]
    trials = [trial(with_confidence(p), cue_type=kind, task="familiarity") for kind, p in chances]
    assert all(one.is_positive for one in trials)
    assert tabulate(trials).auc == {"immediate": 0.75, "delayed": None}


def test_the_papers_mistral_is_0_238_from_people():
    assert distance(PEOPLE.values()) == 0
    assert distance(MISTRAL.values()) == pytest.approx(0.238, abs=0.0005)
