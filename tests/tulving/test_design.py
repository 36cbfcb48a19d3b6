from collections import Counter
from dataclasses import replace

import pytest

from memgraph.engine import InputError
from memgraph.tulving import flaws
from memgraph.tulving.design import TRIALS_A_SESSION, draw_sessions


def test_the_shipped_list_has_48_words_and_no_flaw(materials):
    assert (len(materials.words), len(materials.associates), len(materials.rhymes)) == (48, 48, 48)
    assert len(materials.unrelated) == 16
    assert flaws(materials) == []


def test_a_session_has_8_cues_of_each_type_and_no_target_twice(materials):
    for session in draw_sessions(materials, seed=3, count=20):
        assert sorted(session.words) == sorted(materials.words)
        assert set(Counter(cue.type for cue in session.cues).values()) == {8}
        assert len({cue.target for cue in session.cues if cue.target}) == 24
        tables = {"associate": materials.associates, "rhyme": materials.rhymes}
        for cue in session.cues:
            assert (cue.word in session.words) == (cue.type == "copy")
            assert cue.type not in tables or tables[cue.type][cue.target] == cue.word


def test_both_tasks_get_the_same_cues_at_both_delays_and_20_ordinals_follow(materials):
    (session,) = draw_sessions(materials, seed=0, count=1)
    tests = {(test[0][0].task, test[0][0].delay): test for test in session.tests()}
    assert sum(map(len, tests.values())) == TRIALS_A_SESSION == 168
    for (task, _), test in tests.items():
        cues = tuple(cue for _, cue in test)
        if task == "ordering":
            assert tuple(cue.target for cue in cues) == session.words[:20]
            assert cues[2].word == "third"
        else:
            assert cues == session.cues


def test_a_seed_fixes_each_session_however_many_follow(materials):
    first, second = draw_sessions(materials, seed=0, count=2)
    assert draw_sessions(materials, seed=0, count=1) == [first]
    assert first.cues != second.cues != draw_sessions(materials, seed=1, count=2)[1].cues
    assert first.words[:3] == ("mouse", "bee", "gold"), (
        "saved runs depend on the draw; raise journal.FORMAT"
    )


def test_the_smallest_materials_that_are_accepted_can_always_be_drawn_from(materials):
    words = materials.words[:24]
    associates = {word: materials.associates[word] for word in words[:16]}
    rhymes = {word: materials.rhymes[word] for word in words[:8]}
    least = replace(materials, words=words, associates=associates, rhymes=rhymes)
    assert {len(session.cues) for session in draw_sessions(least, 0, 20)} == {32}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda m: {"words": ("Apple", *m.words)}, 'write "Apple" in lower case'),
        (lambda m: {"words": ("bread", *m.words)}, '"bread" is in the list twice'),
        (lambda m: {"words": m.words[1:]}, '"bread" has a cue, but is no study word'),
        (lambda m: {"rhymes": {}}, "at least 8 rhymes, not 0"),
        (lambda m: {"unrelated": ("king", *m.unrelated)}, '"king" is itself a study word'),
    ],
)
def test_materials_that_would_be_misscored_are_refused(materials, change, problem):
    with pytest.raises(InputError, match=problem):
        replace(materials, **change(materials))
