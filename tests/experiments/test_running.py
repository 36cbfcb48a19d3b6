import csv
import json
from pathlib import Path

import pytest

from memgraph.engine import InputError
from memgraph.experiments import Design, Result, ablate, fit, run_experiment
from memgraph.experiments.running import trials_for
from memgraph.experiments.scoring import misses
from memgraph.experiments.slopes import differences
from memgraph.loaders import load_parameters
from memgraph.simulator import load_world
from memgraph.support.progress import silent
from tests.experiments.conftest import STUDY, all_agents


@pytest.fixture
def quick(small_world):
    return Design.of("output-order", world=load_world(small_world), delays=[2], subjects=2)


def table(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


def test_a_manifest_reruns_exactly_and_the_users_agent_is_left_alone(
    cli, memory, store, cypher, small_world
):
    memory.record(["nap"], day=1)
    before = store.status()
    first = cli("experiment output-order --json --subjects 2 --delays 2 --world", small_world).json
    assert [point["human"] for point in first[:6]] == [0.104, 0.161, 0.182, 0.203, 0.35, None]
    assert Path("results/output-order/plot.png").read_bytes().startswith(b"\x89PNG")

    small_world.unlink()
    again = cli("experiment results/output-order/manifest.json --json --jobs 1 --out again").json
    assert again == first
    assert table("again/trials.csv") == table("results/output-order/trials.csv") != []
    assert (store.status(), all_agents(cypher)) == (before, ["ada"])
    assert [point.model for point in Result.load("again").points] == [p["model"] for p in first]
    assert "manifest decides" in cli("experiment again/manifest.json --seed 2").err


def test_a_study_of_ones_own_needs_only_its_manifest_to_run_again(cli, file):
    study = file("Mine.yaml", STUDY)
    first = cli("experiment --json", study).json
    assert [(point["condition"], point["human"]) for point in first] == [
        ("answer, at once", 0.5),
        ("answer, 3 days", 0.2),
        ("it fades", None),
    ]
    said = [float(row["chance"]) for row in table("results/Mine/trials.csv") if row["delay"] == "3"]
    assert first[1]["model"] == pytest.approx(sum(said) / 20)
    study.unlink()
    assert cli("experiment results/Mine/manifest.json --json --out again").json == first


def test_a_sweep_gives_each_value_the_same_subjects(cli, file):
    rows = cli("experiment --json --sweep attention=0.01,100", file("mine.yaml", STUDY)).json
    at_once = {row["value"]: row["model"] for row in rows if "at once" in row["condition"]}
    assert at_once[0.01] < 0.2
    assert at_once[100] == 1
    assert len(table("results/mine/sweep.csv")) == len(rows)
    items = [[t["item"] for t in table(f"results/mine/{n}/trials.csv")] for n in (1, 2)]
    assert items[0] == items[1]


def test_all_saves_each_study_and_a_summary(cli, file, monkeypatch):
    studies = [str(file("one.yaml", STUDY)), str(file("two.yaml", STUDY))]
    monkeypatch.setattr("memgraph.experiments.shipped.SHIPPED", studies)
    assert "it fades" in cli("experiment all --subjects 1").out
    assert [row["experiment"] for row in table("results/summary.csv")] == ["one", "two"]
    assert len(table("results/effects.csv")) == len(list(Path("results").glob("*/plot.png"))) == 2


def test_an_interruption_leaves_no_subject(store, cypher, quick):
    def interrupt(task, done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_experiment(store, quick.model_copy(update={"seeds": (1, 2, 3, 4)}), progress=interrupt)
    assert all_agents(cypher) == []


def test_the_ablation_names_a_switch_that_removes_the_effect(store, file):
    design = Design.of(file("mine.yaml", STUDY), subjects=1).changed({"decay": 3})
    intact, *passes, papers, switch = ablate(store, design)
    assert [one.variant for one in passes] == [
        "derivability=false",
        "merging=false",
        "forgetting=false",
    ]
    assert (papers.variant, switch.is_switch) == ("only the paper's", True)
    assert papers.rmse > intact.rmse
    assert intact.model > papers.model == switch.model == 0


def test_a_fit_that_nothing_moves_has_not_converged(store, file, caplog, tmp_path):
    study = file("mine.yaml", STUDY)
    settings = {"studies": [study], "ranges": {"told_gain": (1, 3)}, "subjects": 1}
    found = fit(store, tmp_path / "flat", candidates=30, **settings)
    assert not found.has_converged
    assert "cannot tell which way" in caplog.text


def test_a_table_of_near_misses_may_be_in_another_letter_case(store, file):
    file("near.csv", "Cue,Name,Weight\nOCEAN,Sea,0.9\n")
    text = """
    items: 1
    near: near.csv
    attention: 10
    schedule:
      - {day: 1, live: {trace: read, slots: {word: sea}}}
      - {day: 1, recognise: {object: ocean}, test: near}
      - {day: 1, recognise: {object: chair}, test: far}
    """
    trials = run_experiment(store, Design.of(file("mine.yaml", text), subjects=1)).trials
    assert {one.test: one.chance for one in trials} == {"near": 1, "far": 0}


def test_what_was_lived_outside_a_cues_span_is_not_true(store, file):
    text = """
    items: 1
    schedule:
      - {day: 1, live: {trace: dinner}}
      - {day: 6, recognise: {goal: dinner, since: 4}, test: later}
      - {day: 6, recognise: {goal: dinner, until: 3}, test: earlier}
    """
    trials = run_experiment(store, Design.of(file("mine.yaml", text), subjects=1)).trials
    assert {one.test: one.is_true for one in trials} == {"later": False, "earlier": True}


def test_a_subject_can_be_told_of_a_day_before_the_schedules_first(store, file):
    text = """
    items: 10
    schedule:
      - {day: 3, tell: {trace: fall $item, about: 2}}
      - {day: 20, recognise: {goal: fall $item, day: 2}}
    """
    trials = run_experiment(store, Design.of(file("mine.yaml", text), subjects=1)).trials
    assert {(one.answer, one.is_true) for one in trials} == {("yes", False), ("no", False)}


@pytest.mark.long
def test_a_fit_finds_the_attention_and_resumes_as_if_it_had_never_stopped(cli, store, file):
    study = file("mine.yaml", STUDY.replace("attention: 0.5", "attention: 2"))
    settings = {"studies": [study], "ranges": {"attention": (0.02, 5)}, "subjects": 1}
    whole = fit(store, "whole", candidates=20, **settings)
    first = fit(store, "results/fit", candidates=1, **settings)
    assert (whole.has_converged, first.has_converged) == (True, False)
    assert whole.rmse["mine"] < first.rmse["mine"] / 2

    line = f"fit {study} --json --subjects 1 --vary"
    assert cli(line, "attention=0.02:5").json["rmse"] == whole.rmse
    assert table("results/fit/candidates.csv") == table("whole/candidates.csv")
    assert "other settings (ranges)" in cli(line, "attention=0.02:4").err

    found = {"parameters": load_parameters("whole/parameters.toml"), "rules": "whole/rules.toml"}
    design = Design.of(study, seed=1000, subjects=1, **found)
    assert design.study.attention == whole.attention["mine"]["attention"] < 0.5
    assert run_experiment(store, design).rmse == pytest.approx(whole.rmse["mine"], abs=1e-5)


@pytest.mark.parametrize(
    ("name", "value"), [("attention", 0.1), ("decay", 3), ("capacity_multiple", 0.5)]
)
def test_a_slope_that_is_taken_without_living_again_is_that_of_living_again(
    store, file, name, value
):
    design = Design.of(file("mine.yaml", STUDY), subjects=1)
    lives = []

    def run(design, probes=()):
        lives.append(design)
        return trials_for(store, design, ["answer"], 1, silent, probes)

    found = differences(run, design, {name: value})[name]
    assert len(lives) == (2 if name == "capacity_multiple" else 1)
    before, after = (misses(design, run(one)[0]) for one in (design, design.changed({name: value})))
    assert found == pytest.approx([b - a for a, b in zip(before, after, strict=True)])
    assert any(found)


def test_a_fit_does_not_replace_parameters_that_it_has_not_written(store, file, tmp_path):
    mine = file("parameters.toml", "decay = 1")
    with pytest.raises(InputError, match="give another folder"):
        fit(store, tmp_path, candidates=1, studies=[file("mine.yaml", STUDY)], subjects=1)
    assert mine.read_text() == "decay = 1"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("experiment recall", 'no experiment "recall"; give a .yaml file'),
        ("experiment dating --delays 7,7", "delays: one is given twice"),
        ("experiment dating --delays 1.5", "whole days"),
        ("experiment dating --delays -1", "greater than or equal to 0"),
        ("experiment dating --set fading.4=1", 'fading has no item "4"'),
        ("experiment dating --set seed=1", "each subject has its own"),
        ("experiment dating --sweep dating_noise=0,2", "dating_noise: Input should be less"),
        ("experiment dating --sweep dating_noise", "needs values"),
        ("experiment gone.json", "cannot read gone.json"),
        ("fit --vary fading.0=2:1", "from low to high"),
        ("fit --vary merging=0:1", "is a switch"),
        ("fit --vary grace=0:1", "no such parameter"),
        ("fit dating", "no human means"),
        ("experiment all --sweep decay=1,2", "one experiment"),
        ("experiment dating --set attention=0", "attention: Input should be greater"),
    ],
)
def test_bad_input_is_named(cli, line, message):
    outcome = cli(line)
    assert outcome.code != 0
    assert message in outcome.err
    assert outcome.out == ""


def test_a_manifest_of_a_later_format_is_refused(tmp_path):
    Result(Design.of("dating"), (), ()).save(tmp_path)
    manifest = tmp_path / "manifest.json"
    assert Design.load(manifest) == Design.of("dating")
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 4}))
    with pytest.raises(InputError, match="has format 4"):
        Design.load(manifest)
