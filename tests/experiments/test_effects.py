"""A quick form of each shipped study shows its direction, on a seed that no fit has seen."""

import pytest

from memgraph.experiments import Design, ablate, run_experiment
from memgraph.experiments.shipped import SHIPPED
from memgraph.experiments.study_file import study_called
from tests.unmet import unmet, wanted


def model(store, name, delays=None, *, subjects=1, only=None, **changes):
    """`only` keeps some conditions, and `changes` are to the study."""
    design = Design.of(name, seed=1, subjects=subjects, delays=delays)
    if only:
        changes |= {"conditions": {key: design.study.conditions[key] for key in only}}
        changes |= {"measures": {}}
    study = design.study.model_copy(update={"also": [], "effects": {}} | changes)
    result = run_experiment(store, design.model_copy(update={"study": study, "human": ()}))
    return {point.condition: point.model for point in result.points}


def test_facts_fade(store):
    found = model(store, "retention", [0, 7, 21], items=50)
    curve = [found[f"facts recalled, {when}"] for when in ("at once", "7 days", "21 days")]
    assert curve[0] > curve[1] > curve[2] > 0.2


@pytest.mark.long
def test_free_recall_stays_mostly_true(store):
    assert 0.9 <= model(store, "ordinary-days", [7])["true of details recalled, 7 days"] < 1


@pytest.mark.long
def test_a_gap_before_the_review_helps(store):
    found = model(store, "spacing", [35], only=["gap 0", "gap 7"], items=200)
    assert found["gap 7, 35 days"] > found["gap 0, 35 days"] + 0.05


@pytest.mark.long
def test_testing_is_ahead_of_restudy_at_a_week(store):
    found = model(store, "testing", [7], subjects=12)
    assert found["tested, 7 days"] > found["studied twice, 7 days"] + 0.07


@pytest.mark.long
@pytest.mark.parametrize(
    ("delays", "subjects", "times"),
    [([1, 8], 4, 1), ([8], 2, 1.5)],
)
def test_errors_come_late_in_the_output(store, delays, subjects, times):
    found = model(store, "output-order", delays, subjects=subjects)
    shares = [found[f"share of errors in fifth {fifth}"] for fifth in range(1, 6)]
    assert shares[-1] > times * shares[0]
    assert sum(shares) == pytest.approx(1, abs=1e-4)


@pytest.mark.long
def test_the_misled_endorse_more_false_details(store):
    found = model(store, "misinformation", [0])
    assert found["misled, at once"] > found["control, at once"] > 0


def test_late_misinformation_does_more_harm(store):
    only = ["misleading early", "misleading late"]
    found = model(store, "misinformation-timing", [7], only=only, items=60)
    assert found["misleading early, 7 days"] > found["misleading late, 7 days"] + 0.1


@pytest.mark.long
def test_the_schema_pulls_at_once_and_more_after_three_days(store):
    found = model(store, "false-memory", [0, 3], items=50)
    for when in ("at once", "3 days"):
        assert found[f"schema-consistent errors, {when}"] > found[f"schema-neutral errors, {when}"]
    assert found["schema-consistent errors, 3 days"] > found["schema-consistent errors, at once"]


def test_typical_objects_intrude_in_a_known_room(store):
    found = model(store, "rooms", [7])
    assert (
        found["intrusions with earlier visits = 16"] > found["intrusions with earlier visits = 1"]
    )


@pytest.mark.long
def test_atypical_objects_are_told_apart_better(store):
    """One subject has too few rooms to show it."""
    found = model(store, "rooms", [7], subjects=8)
    sorts = [found[f"discrimination of {sort} objects, 7 days"] for sort in ("typical", "atypical")]
    assert sorts[0] < sorts[1]


def test_confident_picks_are_more_often_right(store):
    found = model(store, "confidence", [0], items=60)
    assert found["right at confidence 4, at once"] > found["right at confidence 1, at once"] + 0.3


@pytest.mark.long
def test_similar_fillers_are_picked_more(store):
    found = model(store, "line-ups", subjects=3)
    assert found["high: filler picked"] > found["low: filler picked"] > 0


def test_a_lure_is_taken_for_old_the_more_the_nearer_it_is(store):
    found = model(store, "similar-lures", only=["bin 1", "bin 5", "new"], items=40)
    assert found["bin 1, at once"] > found["bin 5, at once"] > found["new, at once"]


def test_a_long_list_is_recalled_less_and_recall_moves_on_to_the_next_word(store):
    found = model(store, "word-lists")
    assert found["recalled of 10"] > found["recalled of 40"] + 0.2
    assert found["lag 1 in 20 words"] > max(found[f"lag {lag} in 20 words"] for lag in (-1, 2))


@pytest.mark.long
def test_an_odd_step_stands_out_only_where_the_usual_ones_are_derived(store):
    design = Design.of("isolation", seed=1, subjects=1)
    intact, underived = (
        run_experiment(store, one).points[-1].model
        for one in (design, design.changed({"derivability": False}))
    )
    assert intact > 0.3 > 0.15 > underived


def test_an_earlier_partner_intrudes(store):
    found = model(store, "earlier-pairs", items=30)
    assert found["first partner, repeated cue"] > found["first partner, new cue"] == 0


@pytest.mark.long
def test_words_intrude_most_from_the_last_list(store):
    found = model(store, "earlier-lists", subjects=6)
    assert found["words from 1 back"] > found["words from 3 back"]


@pytest.mark.long
def test_the_next_day_and_the_same_weekday_are_confused_most(store):
    found = model(store, "whereabouts")
    day, days, week = (found[f"the place of {days} days off"] for days in (1, 3, 7))
    assert min(day, week) > days


@pytest.mark.long
def test_a_lure_outlasts_the_studied_words(store):
    found = model(store, "lasting-lures", [0, 14], subjects=6)
    assert found["lure less studied word, 14 days"] > found["lure less studied word, at once"]


def test_a_text_shrinks_along_a_chain_and_gossip_less(store):
    found = model(store, "serial-reproduction", items=6)
    left = [found[f"individual in generation {n}"] for n in range(1, 5)]
    assert left == sorted(left, reverse=True)
    assert left[0] > left[-1]
    assert found["gossip in generation 4"] > left[-1]


@pytest.mark.long
def test_wrong_sources_lean_to_the_expected_one(store):
    found = model(store, "source-guessing", subjects=3)
    assert found["unexpected source: doctor"] > found["expected source: lawyer"]


@pytest.mark.long
def test_told_events_become_memories_once_the_teller_fades(store):
    found = model(store, "implanted-events", [0, 7, 28])
    told, never = (f"remembered as lived: {how}" for how in ("told", "never told"))
    assert found[f"{told}, 7 days"] > found[f"{told}, at once"] + 0.1
    assert found[f"{told}, 28 days"] > found[f"{never}, 28 days"]
    assert found[f"{never}, 7 days"] == found[f"{never}, 28 days"] == 0


@pytest.mark.long
def test_dating_errors_peak_at_a_week_only_with_a_weekly_routine(store):
    found = model(store, "dating", [21, 28])
    routine, control = (
        [found[f"{life}: error = {days}"] for days in (6, 7, 8)] for life in ("routine", "control")
    )
    assert routine[1] > 5 * max(routine[0], routine[2])
    assert routine[1] > control[1]
    assert found["routine: weekday right, 28 days"] > 0.7 > found["control: weekday right, 28 days"]


@pytest.mark.long
def test_no_other_dating_error_around_a_week_is_common(store):
    found = model(store, "dating", [21, 28])
    peak, *others = (
        found[f"{life}: error = {days}"] for life in ("routine", "control") for days in (7, 6, 8)
    )
    assert peak > 0.2 > max(others)


@pytest.mark.long
def test_episodes_of_the_new_plans_are_recalled_for_an_old_week(store):
    found = model(store, "changed-plans", [42])
    false = [found[f"week {week}: false episodes a day, 42 days"] for week in (3, 4)]
    assert false[0] > 0.2 > false[1]


@unmet("no episode is invented for so recent a week")
def test_episodes_of_the_old_plans_are_recalled_for_the_changed_week(store):
    found = model(store, "changed-plans", [1])
    false = [found[f"week {week}: false episodes a day, 1 day"] for week in (3, 4)]
    assert false[0] < 0.2 < false[1]


def test_a_lure_is_recognised_more_often_the_more_associates_were_studied(store):
    found = model(store, "lures", subjects=2)
    assert found["lure, of 8"] > found["lure, of 2"] > found["lure, of 1"]


@pytest.mark.long
@pytest.mark.parametrize(
    "name",
    [
        wanted(name, measured="0.107 against 0.084") if name == "false-memory" else name
        for name in SHIPPED
        if study_called(name)[1].aim
    ],
)
def test_the_preset_is_close_to_people(store, name):
    """With half of the subjects, so with more chance in it than the page's figure has."""
    study = study_called(name)[1]
    design = Design.of(name, seed=1, subjects=study.subjects // 2)
    design = design.model_copy(update={"study": study.model_copy(update={"also": []})})
    assert run_experiment(store, design).rmse < 1.4 * study.aim


@pytest.mark.long
def test_the_papers_passes_alone_are_not_misled(store):
    found = ablate(store, Design.of("misinformation", subjects=1))
    sizes = {one.variant: one.model for one in found if one.effect.endswith("7 days")}
    assert sizes["only the paper's"] < sizes["intact"] > sizes["told_gain=0, suggestibility=0"]
    assert [one.is_switch for one in found] == 2 * ([False] * 5 + [True])
