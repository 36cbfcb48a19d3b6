"""An experiment's result, and its folder."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter

from memgraph.engine import InputError
from memgraph.experiments.design import Design, manifest_of
from memgraph.experiments.human import Source
from memgraph.experiments.measures import effects_of
from memgraph.experiments.scoring import Point, baseline, points_of, rmse
from memgraph.experiments.tables import as_csv, rows
from memgraph.experiments.trials import Trial
from memgraph.support.files import origin, written_whole
from memgraph.support.validation import validated

MANIFEST = "manifest.json"


@dataclass(frozen=True, slots=True)
class Result:
    """What `run_experiment` gives."""

    design: Design
    points: tuple[Point, ...]
    trials: tuple[Trial, ...] = field(repr=False)

    @property
    def rmse(self) -> float | None:
        """The root mean square distance from the human means, or None if there are none."""
        return rmse((point.model, point.human) for point in self.points)

    @property
    def baseline(self) -> float | None:
        """The same for a straight line that is fitted to those means, and has no memory model."""
        return baseline(self.design)

    def save(self, folder: Source) -> None:
        """Write `points.csv`, `trials.csv`, `plot.png` and `manifest.json`."""
        from memgraph.experiments.plots import plot  # slow to import

        files = {
            "points.csv": as_csv(self.points),
            "trials.csv": as_csv(self.trials, Trial),
            "plot.png": plot(self.design, self.points),
            MANIFEST: manifest_of(self.design),
        }
        write_all(Path(folder), files)

    @classmethod
    def load(cls, folder: Source) -> Self:
        """A result that was saved."""
        design, file = Design.load(Path(folder, MANIFEST)), Path(folder, "trials.csv")
        trials = tuple(_trials(file))
        if not {trial.seed for trial in trials} <= set(design.seeds):
            raise InputError(f"{file} has subjects that its manifest lacks")
        return cls(design, points_of(design, trials), trials)


def _trials(file: Path) -> Iterator[Trial]:
    adapter = TypeAdapter(Trial)
    for number, row in rows(file, ("seed", "condition", "strength")):
        lists = {
            key: row[key].strip("[]").split(",") for key in ("fifths", "open_lags") if key in row
        }
        yield validated(adapter, row | lists, origin(file, number))


def scored(design: Design, trials: Sequence[Trial]) -> Result:
    return Result(design, points_of(design, trials), tuple(trials))


def summary_of(result: Result) -> dict[str, Any]:
    study = result.design.study
    return {
        "experiment": result.design.experiment,
        "source": study.source,
        "means": len(result.design.human),
        "subjects": len(result.design.seeds),
        "attention": study.attention,
        "told_attention": study.told_attention,
        "aim": study.aim,
        "rmse": result.rmse,
        "baseline": result.baseline,
    }


def effects_in(result: Result) -> list[Point]:
    names = {effect.name for effect in effects_of(result.design.study)}
    return [point for point in result.points if point.measure in names]


def save_summary(results: Sequence[Result], folder: Path) -> None:
    """Write `summary.csv`, with a row for each experiment, and `effects.csv`."""
    effects = [
        {"experiment": result.design.experiment, "effect": point.measure}
        | {field: getattr(point, field) for field in ("model", "low", "high")}
        for result in results
        for point in effects_in(result)
    ]
    summary = map(summary_of, results)
    write_all(folder, {"summary.csv": as_csv(summary), "effects.csv": as_csv(effects)})


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from error


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write some files, and replace the old ones only when all the new ones are complete."""
    make_folder(folder)
    with ExitStack() as stack:
        for name, content in files.items():
            file = stack.enter_context(written_whole(folder / name))
            file.write(content)
            file.flush()
