"""What people did: the means in a study's file, or in the user's table."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from memgraph.engine import InputError
from memgraph.experiments.measures import Key, Measure, label, measures_of
from memgraph.experiments.shipped import shipped_names
from memgraph.experiments.study import MAX_DELAY, Study
from memgraph.experiments.tables import number_in, rows
from memgraph.support.errors import located
from memgraph.support.files import origin

Source = str | os.PathLike[str]
_Row = dict[str, str]
_log = logging.getLogger(__name__)


class HumanMean(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    measure: str
    delay: int | None = Field(None, ge=0, le=MAX_DELAY)
    mean: float
    se: float | None = Field(None, ge=0)

    @property
    def key(self) -> Key:
        return self.measure, self.delay


def means_for(experiment: str, study: Study, human: Source | None) -> tuple[HumanMean, ...]:
    """Those of a table in its order, or else the study's own in the order of their delays."""
    measures = measures_of(study)
    if human is None:
        own = (checked_mean(experiment, measures, row) for row in people_rows(study))
        return tuple(sorted(own, key=lambda mean: mean.delay or 0))
    tables, found = rows_by_experiment(human), dict[Key, HumanMean]()
    if plain_name(experiment) not in tables:
        raise InputError(f"{human} has no means for {experiment}, only for {', '.join(tables)}")
    for name in tables.keys() - {plain_name(experiment), *shipped_names()}:
        _log.warning('%s: "%s" is left out, as it is another study', tables[name][0][0], name)
    for where, row in tables[plain_name(experiment)]:
        try:
            mean = checked_mean(experiment, measures, row)
        except InputError as error:
            raise located(where, error) from None
        if found.setdefault(mean.key, mean) is not mean:
            raise located(where, f'"{label(mean.key)}" is there twice')
    return tuple(found.values())


def rows_by_experiment(human: Source) -> dict[str, list[tuple[str, _Row]]]:
    """Each row with its file and line."""
    found: dict[str, list[tuple[str, _Row]]] = {}
    for number, row in rows(Path(human), ("experiment", "measure", "mean")):
        own = found.setdefault(plain_name(row["experiment"]), [])
        own.append((origin(Path(human), number), row))
    if not found:
        raise InputError(f"{human} has no means")
    return found


def plain_name(experiment: str) -> str:
    return re.sub(r"[\s_]+", "-", experiment.lower())


def people_rows(study: Study) -> Iterator[_Row]:
    """A study's `people` as the rows of a table. `0.19 (0.04)` is a mean and its standard error."""
    for measure, means in study.people.items():
        for delay, text in ({"": means} if isinstance(means, str) else means).items():
            mean, _, se = text.removesuffix(")").partition("(")
            row = {"measure": measure, "delay": delay, "se": se.strip()}
            yield {column: cell for column, cell in row.items() if cell} | {"mean": mean.strip()}


def checked_mean(experiment: str, measures: Sequence[Measure], row: _Row) -> HumanMean:
    by_name = {measure.name.lower(): measure for measure in measures}
    if (measure := by_name.get(" ".join(row["measure"].lower().split()))) is None:
        listed = "; ".join(measure.name for measure in measures)
        raise InputError(f'{experiment} has no measure "{row["measure"]}"; it has: {listed}')
    if measure.by_delay and "delay" not in row:
        raise InputError(f'"{measure.name}" needs a "delay"')
    if not measure.by_delay and "delay" in row:
        raise InputError(f'"{measure.name}" is taken over all delays, so leave its "delay" empty')
    mean = number_in(row, "mean", is_signed=bool(measure.minus))
    se = number_in(row, "se") if "se" in row else None
    if measure.is_proportion and max(abs(mean), se or 0) > 1:
        raise InputError(f'"{measure.name}" is a proportion, so write 0.25 or 25%, and not 25')
    return HumanMean(measure=measure.name, delay=_nights(row), mean=mean, se=se)


def _nights(row: _Row) -> int | None:
    if "delay" not in row:
        return None
    days = number_in(row, "delay")
    if days > MAX_DELAY or (days > 1 and not days.is_integer()) or "%" in row["delay"]:
        raise InputError(
            f'"delay" must be under one day, or whole days up to {MAX_DELAY}, not {row["delay"]}'
        )
    return int(days)
