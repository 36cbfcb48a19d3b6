"""What a release's experiments saved can be read, and run again with the same results."""

import pandas as pd
import pytest

from memgraph.experiments import Design, Result, run_experiment
from memgraph.loaders import load_parameters
from tests.release import experiments, pins

SLOW = ("false-memory", "retention", "misinformation")


@pytest.fixture(params=pins.RELEASES, ids=lambda folder: folder.name)
def saved(request, tmp_path):
    for name, files in pins.read(request.param / "experiments.json.gz").items():
        (tmp_path / name).mkdir()
        for file, text in files.items():
            (tmp_path / name / file).write_text(text, encoding="utf-8")
    return tmp_path


def assert_same_points(result, folder):
    then = pd.read_csv(folder / "points.csv").dropna(subset="model")
    now = {
        point.condition: point.model
        for point in result.points
        if point.condition in {*then.condition}
    }
    assert list(now) == list(then.condition)
    assert list(now.values()) == pytest.approx(list(then.model), abs=1e-5)


@pytest.mark.parametrize("name", experiments.DELAYS)
def test_saved_results_give_the_same_points(saved, name):
    assert_same_points(Result.load(saved / name), saved / name)


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.long] * (n in SLOW)) for n in experiments.DELAYS]
)
def test_a_manifest_gives_the_same_trials(store, saved, name):
    result = run_experiment(store, Design.load(saved / name / "manifest.json"))
    assert result.trials == Result.load(saved / name).trials
    assert_same_points(result, saved / name)


@pytest.mark.parametrize("parameters", [None, "human"])
def test_a_rule_file_of_0_1_gives_the_design_of_0_1(tmp_path, parameters):
    manifest = pins.read(pins.FOLDER / "0.1.0" / "experiments.json.gz")["retention"][
        "manifest.json"
    ]
    (tmp_path / "manifest.json").write_text(manifest)
    (rules := tmp_path / "rules.toml").write_text("[misinformation]\nnoise = 0.4")
    given = {"rules": rules, "parameters": parameters and load_parameters(parameters)}
    design = experiments.design("retention", tmp_path, **given)
    assert design.model_dump() == Design.load(tmp_path / "manifest.json").model_dump()
