"""From strengths to points. These need no store."""

import numpy as np
import pytest

from memgraph.engine import InputError
from memgraph.experiments import Design, Trial, refit
from memgraph.experiments.earlier.responding import Rule
from memgraph.experiments.results import scored


def result(name, trials, rule, subjects=1):
    changes = {"seeds": tuple(range(subjects)), "rule": rule} | ({"study": None} if trials else {})
    return scored(Design.of(name).model_copy(update=changes), trials)


def test_an_interval_is_students_over_the_subjects_means():
    trials = [
        Trial(seed, "misled", 8, 0, "gun", False, float(n < endorsed))
        for seed, endorsed in enumerate((1, 2, 3))
        for n in range(10)
    ]
    points = result("misinformation", trials, Rule(criterion=0.5), subjects=3).points
    assert (points[1].condition, points[1].subjects) == ("misled, at once", 3)
    assert (points[1].model, points[1].high) == pytest.approx(
        (0.2, 0.2 + 4.3027 * 0.1 / 3**0.5), 1e-4
    )
    assert (points[0].model, points[0].human) == (None, 0.11)


@pytest.mark.parametrize(("name", "line"), [("retention", 0.042), ("output-order", 0.032)])
def test_the_baseline_is_a_line_through_peoples_means(name, line):
    assert result(name, [], Rule()).baseline == pytest.approx(line, abs=0.001)


def test_a_forgotten_fact_cannot_be_guessed():
    trials = [Trial(0, "fact", 4, 0, "q", True, strength) for strength in (0.0, 1.0)]
    chances = [trial.chance for trial in result("retention", trials, Rule(noise=1)).trials]
    assert chances == pytest.approx([0, 0.8413], abs=1e-4)


@pytest.mark.parametrize("noise", [0, 0.3])
def test_the_chances_of_the_fifths_are_those_of_sorting_by_noisy_strength(noise):
    strengths = np.repeat([1.0, 0.9, 0.7], [30, 15, 5])
    trials = [Trial(0, "free recall", 1, 1, "x", True, float(one)) for one in strengths]
    found = result("output-order", trials, Rule(noise=noise)).trials
    luck = np.random.default_rng(0).normal(size=(20_000, 50))
    fifths = (-strengths - (noise or 1e-6) * luck).argsort().argsort() // 10
    for detail in (0, 30, 49):
        sampled = np.bincount(fifths[:, detail], minlength=5) / len(fifths)
        assert found[detail].fifths == pytest.approx(sampled, abs=0.02)


def test_refit_finds_the_rule_behind_the_means(cli, file):
    trials = [
        Trial(0, "changed", 22, 0, "mitt", False, 0.0, 1.0),
        Trial(0, "changed", 22, 3, "mitt", False, 0.9, 0.0),
    ]
    wanted = result("false-memory", trials, Rule(noise=0.7, criterion=0.3)).points
    rows = [f"false-memory,{p.measure},{p.delay},{p.model}" for p in (wanted[0], wanted[2])]
    human = file("mine.csv", "\n".join(["experiment,measure,delay,mean", *rows]))
    result("false-memory", trials, Rule(noise=2)).save("saved")
    found = cli("refit saved --json --human", human).json
    assert found["rule"] == pytest.approx({"noise": 0.7, "criterion": 0.3}, abs=0.01)


def test_refit_refuses_a_delay_that_was_not_lived(file):
    human = file("mine.csv", "experiment,measure,delay,mean\nretention,facts recalled,5,0.7")
    with pytest.raises(InputError, match='lack "facts recalled, 5 days"'):
        refit(result("retention", [], Rule()), human)
