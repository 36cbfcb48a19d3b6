"""The results that a release's experiments saved can be read."""

import pandas as pd
import pytest

from memgraph.experiments import Result
from tests.release import pins


@pytest.mark.parametrize("release", pins.RELEASES, ids=lambda folder: folder.name)
def test_saved_results_load_with_their_trials_and_points(release, tmp_path):
    for files in pins.read(release / "experiments.json.gz").values():
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        result = Result.load(tmp_path)
        assert len(result.trials) == len(pd.read_csv(tmp_path / "trials.csv"))
        saved = pd.read_csv(tmp_path / "points.csv").dropna(subset="model")
        loaded = {point.condition: point.model for point in result.points}
        assert [loaded[one] for one in saved.condition] == pytest.approx([*saved.model], abs=1e-5)
