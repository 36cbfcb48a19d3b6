"""Each experiment with the shipped preset and rules, on seeds that no fit has seen."""

import pytest

from memgraph.experiments import Design, ablate, run_experiment


def model(store, name, **settings):
    result = run_experiment(store, Design.of(name, **{"seed": 1, "subjects": 1} | settings))
    return {point.condition: point.model for point in result.points}


def test_the_usual_setting_and_typical_objects_intrude_as_time_passes(store):
    found = model(store, "false-memory")
    assert found["usual setting falsely recalled, at once"] == 0
    assert found["usual setting falsely recalled, 3 days"] > 0.2
    assert found["schema-consistent errors, 3 days"] > found["schema-neutral errors, 3 days"]
    assert found["schema-neutral errors, 3 days"] > found["schema-neutral errors, at once"]
    alarms = [found[f"false alarms to typical objects, {when}"] for when in ("at once", "7 days")]
    assert alarms[0] == 0 < alarms[1]
    assert found["atypical objects are told apart better, 7 days"] > 0
    assert found["intrusions grow from 1 to 16 earlier visits"] > 0


def test_facts_fade_while_free_recall_stays_mostly_true(store):
    found = model(store, "retention", delays=[1, 7, 21])
    curve = [found[f"facts recalled, {when}"] for when in ("1 day", "7 days", "21 days")]
    assert 1 > curve[0] > curve[1] > curve[2] > 0
    assert 0.9 <= found["true of details recalled, 21 days"] < 1


def test_dating_errors_peak_at_a_week_only_with_a_weekly_routine(store):
    found = model(store, "dating", delays=[7, 21, 28])
    routine, control = (
        [found[f"{life}: error = {days}"] for days in (6, 7, 8)] for life in ("routine", "control")
    )
    assert routine[1] > 0.2 > max(routine[0], routine[2], *control)
    assert (
        found["routine: mean error in days, 28 days"] > found["routine: mean error in days, 7 days"]
    )
    assert found["routine: weekday right, 28 days"] > 0.7 > found["control: weekday right, 28 days"]


def test_errors_come_late_in_the_output(store):
    found = model(store, "output-order", delays=[7])
    shares = [found[f"share of errors in fifth {fifth}"] for fifth in range(1, 6)]
    assert shares == sorted(shares)
    assert shares[-1] > 1.5 * shares[0]
    assert sum(shares) == pytest.approx(1, abs=1e-4)


def test_the_misled_endorse_more_false_details(store):
    found = model(store, "misinformation", subjects=2)
    assert found["misled, at once"] > found["control, at once"]
    assert found["misled, 7 days"] > found["control, 7 days"] > found["control, at once"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "limit"),
    [("false-memory", 0.05), ("retention", 0.04), ("output-order", 0.05), ("misinformation", 0.04)],
)
def test_the_preset_is_close_to_people(store, name, limit):
    assert run_experiment(store, Design.of(name)).rmse < limit


@pytest.mark.long
def test_a_deaf_subject_is_not_misled(store):
    found = ablate(store, Design.of("misinformation", subjects=2))
    at_once = {one.variant: one for one in found if one.effect.endswith("at once")}
    assert [name for name, one in at_once.items() if one.model == 0] == [
        "suggestibility=0, overwriting=0"
    ]
    assert [one.is_switch for one in at_once.values()] == [False] * 4 + [True]
