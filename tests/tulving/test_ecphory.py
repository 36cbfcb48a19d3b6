import numpy as np
import pytest

from memgraph.engine import InputError
from memgraph.tulving import Ecphory, load_ecphory, write_ecphory
from memgraph.tulving.ecphory import Probes, convert
from memgraph.tulving.senses import Senses, norms

PLAIN = {
    "nights": 9,
    "context": 0.0,
    "meaning_floor": 0.4,
    "meaning_range": 0.4,
    "listening": 0.5,
    "identification_threshold": 0.4,
    "familiarity_ratio": 0.5,
    "leniency": 0.0,
}


def said(score, meaning=0, *, rhymes=False, copy=False, retained=1, inattention=0, **changes):
    """Whether a cue is familiar, and whether it identifies the only word."""
    words = (np.array([[value]]) for value in (score, meaning, rhymes, copy))
    probes = Probes(*words, np.array([retained]), np.array([inattention]))
    result = convert(Ecphory(**PLAIN | changes), probes)
    return bool(result.is_familiar[0]), bool(result.is_identified[0])


def test_a_copy_can_be_familiar_without_being_identified():
    assert [said(score, copy=True) for score in (0.1, 0.3, 0.5)] == [
        (False, False),
        (True, False),
        (True, True),
    ]


def test_a_strong_trace_makes_up_for_a_weak_cue_and_neither_works_alone():
    identified = [said(*pair)[1] for pair in ((0.9, 0.6), (0.45, 0.8), (0.45, 0.6), (0, 1), (1, 0))]
    assert identified == [True, True, False, False, False]


def test_an_associate_is_falsely_familiar_only_while_its_target_is_not_recalled():
    assert said(0.3, 0.8) == (True, False)
    assert said(0.9, 0.8) == (False, True)
    assert said(0.9, 0.8, recall_to_reject=False) == (True, True)


def test_a_rhyme_informs_only_when_it_is_heard():
    assert said(0.9, rhymes=True, inattention=0.4) == (False, True)
    assert said(0.9, rhymes=True, inattention=0.6) == (False, False)


def test_a_half_forgotten_list_weakens_traces_and_lowers_the_familiarity_threshold():
    assert said(0.5, copy=True, retained=0.5, context=1.0) == (True, False)
    assert said(0.15, copy=True, retained=0.5) == (False, False)
    assert said(0.15, copy=True, retained=0.5, leniency=1.0) == (True, False)


def test_the_model_has_8_fitted_parameters():
    assert len(load_ecphory().model_dump(exclude_defaults=True)) == 8


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("nights = 9", "nights = 0", "line 2: nights: .* greater than or equal to 1"),
        ("context", "contxt", "line 3: contxt: no such parameter"),
        ("nights = 9\n", "", "nights: Field required"),
        ("nights = 9", "nights 9", "line 2"),
        ("format = 1", "format = 2", "from a newer memgraph"),
    ],
)
def test_parameters_are_saved_and_their_faults_named(tmp_path, old, new, problem):
    file = tmp_path / "fit.toml"
    write_ecphory(Ecphory(**PLAIN), file)
    assert load_ecphory(file) == Ecphory(**PLAIN)
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(InputError, match=rf"fit\.toml.*{problem}"):
        load_ecphory(file)


def test_the_norms_cover_the_shipped_list(materials):
    cues = (*materials.words, *materials.cues)
    assert set(norms()) == {(cue, word) for cue in cues for word in materials.words}


@pytest.mark.long
def test_the_norms_are_what_the_matchers_give():
    senses = Senses()
    for (cue, word), (cosine, rhymes) in norms().items():
        assert senses.measure(cue, word) == (pytest.approx(cosine, abs=2e-4), rhymes)
