"""Small runs of each experiment, as a release saves them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from memgraph.experiments import Design, run_experiment
from memgraph.simulator import load_world

FILES = ("manifest.json", "trials.csv", "points.csv")
DELAYS = {
    "false-memory": [0, 3],
    "retention": [0, 7],
    "dating": [7],
    "output-order": [8],
    "misinformation": [0, 7],
}
WORLD = """
routine:
  - {do: dinner, at: "19:00", slots: {food: {soup: 4, pie: 1}}}
  - {do: swim, at: "08:00", days: [tue]}
"""


def design(name, folder, **settings):
    (folder / "world.yaml").write_text(WORLD)
    world = load_world(folder / "world.yaml")
    return Design.of(name, subjects=1, delays=DELAYS[name], world=world, **settings)


def saved_runs(store):
    runs = {}
    for name in DELAYS:
        with TemporaryDirectory() as folder:
            run_experiment(store, design(name, Path(folder))).save(folder)
            runs[name] = {file: Path(folder, file).read_text(encoding="utf-8") for file in FILES}
    return runs
