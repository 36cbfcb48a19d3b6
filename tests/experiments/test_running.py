import csv
import json
from pathlib import Path

import pytest

from memgraph.engine import InputError, MemgraphError
from memgraph.experiments import Design, Result, ablate, fit, run_experiment
from memgraph.loaders import load_parameters
from memgraph.simulator import load_world

MINE = "experiment,measure,delay,mean\nretention,facts recalled,3,0.4\n"


@pytest.fixture
def quick(small_world):
    return Design.of("output-order", world=load_world(small_world), delays=[2], subjects=2)


def table(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


def test_a_manifest_reruns_exactly_and_the_users_agent_is_left_alone(
    cli, memory, store, small_world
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
    assert store.status() == before
    assert [point.model for point in Result.load("again").points] == [p["model"] for p in first]
    assert "manifest decides" in cli("experiment again/manifest.json --seed 2").err


def test_a_sweep_gives_each_value_the_same_subjects(cli, small_world):
    line = (
        "experiment misinformation --json --subjects 1 --delays 0 --sweep overwriting=0,1 --world"
    )
    rows = cli(line, small_world).json
    effects = {row["value"]: row["model"] for row in rows if "over control" in row["condition"]}
    assert effects[0] == 0
    assert effects[1] > 0.7
    assert len(table("results/misinformation/sweep.csv")) == len(rows)
    items = [[t["item"] for t in table(f"results/misinformation/{n}/trials.csv")] for n in (1, 2)]
    assert items[0] == items[1]


def test_an_interruption_leaves_no_subject(store, quick):
    def interrupt(task, done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_experiment(store, quick.model_copy(update={"seeds": (1, 2, 3, 4)}), progress=interrupt)
    assert store.agents() == []


def test_a_subject_that_someone_else_puts_to_sleep_is_no_result(store, quick, monkeypatch):
    def record_and_sleep(records):
        type(store).record(store, records)
        store.consolidate(2)

    monkeypatch.setattr(store, "record", record_and_sleep)
    with pytest.raises(MemgraphError, match="something else has slept"):
        run_experiment(store, quick, jobs=1)
    assert store.agents() == []


def test_a_world_without_occasional_goals_cannot_be_dated(store, file):
    world = load_world(file("daily.yaml", 'routine: [{do: nap, at: "13:00"}]'))
    with pytest.raises(InputError, match="nothing to date"):
        run_experiment(store, Design.of("dating", world=world))
    assert store.agents() == []


def test_the_ablation_names_a_switch_that_removes_the_effect(store):
    intact, *passes, switch = ablate(store, Design.of("output-order", subjects=1, delays=[3]))
    assert [one.variant for one in passes] == [
        "derivability=false",
        "merging=false",
        "forgetting=false",
    ]
    assert intact.model > 0
    assert (switch.model, switch.is_switch) == (0, True)


def test_a_fit_resumes_as_if_it_had_never_stopped(cli, store, file, small_world):
    human = file("mine.csv", MINE)
    settings = {"human": human, "world": load_world(small_world), "subjects": 1}
    settings["ranges"] = {"fading.0": (1.0, 9.0)}
    whole = fit(store, "whole", candidates=2, **settings)
    first = fit(store, "results/fit", candidates=1, **settings)

    line = f"fit --json --candidates 2 --subjects 1 --human {human} --world {small_world} --vary"
    resumed = cli(line, "fading.0=1:9").json
    assert table("results/fit/candidates.csv") == table("whole/candidates.csv")
    assert resumed["candidates"] == 2
    assert resumed["rmse"] == whole.rmse
    assert whole.rmse["retention"] < first.rmse["retention"]
    assert load_parameters("whole/parameters.toml") == whole.parameters
    rule = Design.of("retention", rules="whole/rules.toml").rule
    assert rule.model_dump() == whole.rules["retention"]
    assert "other settings (ranges)" in cli(line, "fading.0=1:8").err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("experiment recall", 'no experiment "recall"; choose from false-memory'),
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
        ("refit nowhere", "cannot read"),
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
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 2}))
    with pytest.raises(InputError, match="has format 2"):
        Design.load(manifest)
