"""From trials to points. These need no store."""

import pytest

from memgraph.experiments import Design, Trial
from memgraph.experiments.results import scored


def result(name, trials, subjects=1):
    return scored(Design.of(name).model_copy(update={"seeds": tuple(range(subjects))}), trials)


def test_an_interval_is_students_over_the_subjects_means():
    trials = [
        Trial(seed, "misled", 8, 0, "gun", False, 0, chance=float(n < endorsed))
        for seed, endorsed in enumerate((1, 2, 3))
        for n in range(10)
    ]
    points = result("misinformation", trials, subjects=3).points
    assert (points[1].condition, points[1].subjects) == ("misled, at once", 3)
    assert (points[1].model, points[1].high) == pytest.approx(
        (0.2, 0.2 + 4.3027 * 0.1 / 3**0.5), 1e-4
    )
    assert points[1].low == 0
    assert (points[0].model, points[0].human) == (None, 0.11)


def test_free_recall_is_measured_by_its_precision(file):
    text = "schedule: [{day: 1, live: {trace: walk}}, {day: 1, recall: {day: 1}}]"
    assert [one.measure for one in result(file("mine.yaml", text), []).points] == ["precision"]


@pytest.mark.parametrize(("name", "line"), [("retention", 0.042), ("output-order", 0.032)])
def test_the_baseline_is_a_line_through_peoples_means(name, line):
    assert result(name, []).baseline == pytest.approx(line, abs=0.001)
