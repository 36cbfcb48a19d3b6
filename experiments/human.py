"""What people did: a table of means, ours or the user's."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from memgraph.engine import InputError
from memgraph.experiments.catalogue import study_called
from memgraph.experiments.study import Key, label
from memgraph.experiments.tables import rows
from memgraph.support.errors import located
from memgraph.support.files import origin

MAX_DELAY = 10_000
Source = str | os.PathLike[str]


class HumanMean(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    measure: str
    delay: int | None = Field(None, ge=0, le=MAX_DELAY)
    mean: float
    se: float | None = Field(None, ge=0)

    @property
    def key(self) -> Key:
        return self.measure, self.delay


def load_human(path: Source | None = None) -> dict[str, tuple[HumanMean, ...]]:
    """Each experiment's means, in the file's order. Without a file, those that we ship."""
    file = Path(__file__).with_name("human.csv") if path is None else Path(path)
    found: dict[str, dict[Key, HumanMean]] = {}
    for number, experiment, mean in _means(file):
        if found.setdefault(experiment, {}).setdefault(mean.key, mean) is not mean:
            raise located(origin(file, number), f'"{label(mean.key)}" is there twice')
    if not found:
        raise InputError(f"{file} has no means")
    return {experiment: tuple(means.values()) for experiment, means in found.items()}


def _means(file: Path) -> Iterator[tuple[int, str, HumanMean]]:
    for number, row in rows(file, ("experiment", "measure", "mean")):
        try:
            experiment = re.sub(r"[\s_]+", "-", row["experiment"].lower())
            yield number, experiment, _checked(experiment, row)
        except InputError as error:
            raise located(origin(file, number), error) from None


def _checked(experiment: str, row: dict[str, str]) -> HumanMean:
    measures = {measure.name: measure for measure in study_called(experiment).measures}
    name = " ".join(row["measure"].lower().split())
    if name not in measures:
        listed = "; ".join(measures)
        raise InputError(f'{experiment} has no measure "{row["measure"]}"; it has: {listed}')
    if measures[name].by_delay != ("delay" in row):
        raise InputError(f'"{name}" needs a "delay"' if "delay" not in row else _pooled(name))
    mean, se = _number(row, "mean"), _number(row, "se") if "se" in row else None
    if measures[name].is_proportion and max(mean, se or 0) > 1:
        raise InputError(f'"{name}" is a proportion, so write 0.25 or 25%, and not 25')
    return HumanMean(measure=name, delay=_nights(row), mean=mean, se=se)


def _pooled(name: str) -> str:
    return f'"{name}" is taken over all delays, so leave its "delay" empty'


def _nights(row: dict[str, str]) -> int | None:
    if "delay" not in row:
        return None
    days = _number(row, "delay")
    if days > MAX_DELAY or (days > 1 and not days.is_integer()) or "%" in row["delay"]:
        raise InputError(
            f'"delay" must be under one day, or whole days up to {MAX_DELAY}, not {row["delay"]}'
        )
    return int(days)


def _number(row: dict[str, str], column: str) -> float:
    """Read 0.25, 0,25 or 25%. A number like 1,250 is refused, since its comma is ambiguous."""
    text = row[column]
    found = re.fullmatch(r"\+?((?:\d{1,9}[.,]?|[.,]\d)\d{0,20}(?:[eE][+-]?\d\d?)?)\s*(%?)", text)
    if not found or re.match(r"[1-9]\d{0,2},\d{3}$", text):
        raise InputError(f'"{column}" must be a number from 0 up, like 0.25, not "{text}"')
    return float(found[1].replace(",", ".")) / (100 if found[2] else 1)
