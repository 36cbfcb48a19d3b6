"""The model beside people, as PNG."""

import math
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy.optimize import least_squares

from memgraph.experiments.scoring import Point
from memgraph.experiments.study import Panel, Study

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_Curve = list[tuple[float, Point]]


def plot(study: Study, points: Sequence[Point]) -> bytes:
    figure = _figure(len(study.panels), f"{study.name}: means with 95% intervals")
    for panel, axes in zip(study.panels, figure.axes, strict=True):
        _draw(panel, points, axes)
    return _png(figure)


def plot_sweep(parameter: str, points: Mapping[str, Sequence[Point]]) -> bytes:
    """Draw one panel for each condition, with the parameter's values along its x axis."""
    conditions = list(zip(*points.values(), strict=True))
    figure = _figure(len(conditions), f"A sweep of {parameter}: means with 95% intervals")
    for across, axes in zip(conditions, figure.axes, strict=True):
        _model(axes, list(enumerate(across)), "model", _COLOURS[0])
        if across[0].human is not None:
            axes.axhline(across[0].human, color=_COLOURS[1], ls="--", label="people")
        axes.set_xticks(range(len(points)), list(points), parse_math=False)
        axes.set_title(across[0].condition, loc="left", fontsize=10)
        axes.legend(frameon=False, fontsize=8)
    return _png(figure)


def _draw(panel: Panel, points: Sequence[Point], axes: Axes) -> None:
    curves = {name: _curve(measures, points) for name, measures in panel.curves.items()}
    for (name, curve), colour in zip(curves.items(), cycle(_COLOURS)):
        _model(axes, curve, name, colour)
        if known := [(x, point) for x, point in curve if point.human is not None]:
            _people(axes, known, f"people: {name}" if len(curves) > 1 else "people", colour)
        if panel.has_power_law and len(known) > 3:
            _power_law(axes, known, end=curve[-1][0])
    _scale(axes, sorted({x for curve in curves.values() for x, _ in curve}))
    axes.set(xlabel=panel.x, ylabel=panel.y)
    axes.set_ylim(bottom=panel.floor)
    axes.set_title(panel.title, loc="left", fontsize=10)
    axes.legend(frameon=False, fontsize=8, loc="upper center", bbox_to_anchor=(0.5, -0.2), ncols=2)


def _curve(measures: str | Mapping[int, str], points: Sequence[Point]) -> _Curve:
    if isinstance(measures, str):
        own = [(point.delay or 0, point) for point in points if point.measure == measures]
        return [*sorted(own, key=lambda pair: pair[0])]
    return [(x, point) for x in measures for point in points if point.measure == measures[x]]


def _model(axes: Axes, curve: Sequence[tuple[float, Point]], name: str, colour: str) -> None:
    xs = [x for x, _ in curve]
    mean, low, high = (
        _floats(getattr(point, field) for _, point in curve) for field in ("model", "low", "high")
    )
    axes.plot(xs, mean, color=colour, marker=".", label=name)
    axes.fill_between(xs, low, high, color=colour, alpha=0.2, linewidth=0)


def _people(axes: Axes, known: _Curve, name: str, colour: str) -> None:
    means = _floats(point.human for _, point in known)
    reach = 1.96 * _floats(point.human_se for _, point in known)
    style: dict[str, Any] = {"color": colour, "mfc": "white", "capsize": 3, "elinewidth": 0.8}
    axes.errorbar([x for x, _ in known], means, reach, fmt="s", label=name, **style)


def _power_law(axes: Axes, known: _Curve, end: float) -> None:
    """a(bt + 1)^-c, fitted to the people."""

    def law(terms: Any, days: Any) -> Any:
        return terms[0] * (terms[1] * days + 1) ** -terms[2]

    days, means = _floats(x for x, _ in known), _floats(point.human for _, point in known)

    def misses(terms: Any) -> Any:
        return law(terms, days) - means

    best = least_squares(misses, [0.9, 0.1, 0.5], bounds=(0, 100))
    name = f"power law, RMSE {math.sqrt(np.mean(best.fun**2)):.3f}"
    grid = np.geomspace(1, end + 1) - 1
    axes.plot(grid, law(best.x, grid), color="#777777", ls="--", linewidth=1, label=name)


def _scale(axes: Axes, xs: Sequence[float]) -> None:
    if xs and xs[-1] > 100:
        axes.set_xscale("symlog", linthresh=1, linscale=0.4)
        axes.minorticks_off()
    if len(xs) <= 10:
        axes.set_xticks(xs, [f"{x:g}" for x in xs])
    elif axes.get_xscale() == "linear":
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 7, 10], nbins=5))


def _floats(values: Iterable[float | None]) -> Any:
    return np.array(list(values), dtype=float)


def _figure(panels: int, title: str) -> Figure:
    columns = 2 if panels == 4 else min(panels, 3)
    rows = math.ceil(panels / columns)
    figure = Figure(figsize=(max(4.2 * columns, 6), 3.7 * rows + 0.3), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left", fontweight="bold", parse_math=False)
    for number in range(1, panels + 1):
        figure.add_subplot(rows, columns, number).spines[["top", "right"]].set_visible(False)
    return figure


def _png(figure: Figure) -> bytes:
    file = BytesIO()
    figure.savefig(file, format="png", dpi=100)
    return file.getvalue()
