"""Pictures of a table of picks. `by` names a column, and each of its values gets a curve."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from memgraph.eyewitness.curves import accuracy_by_confidence, require, roc
from memgraph.views.pictures import COLOURS, save

_DIAGONAL: dict[str, Any] = {"color": "#777777", "linestyle": ":", "linewidth": 1}


def plot_roc(picks: pd.DataFrame, path: str | os.PathLike[str], *, by: str | None = None) -> None:
    """Hits against false alarms, from the surest picks to all. A higher curve is better."""
    with _picture(path) as axes:
        for group, style in _groups(picks, by):
            curve = roc(group)
            xs, ys = [0, *curve["false_alarms"]], [0, *curve["hits"]]
            axes.plot(xs, ys, marker="o", markevery=[-1], clip_on=False, **style)
        axes.set(xlim=(0, max(0.05, axes.get_xlim()[1])), ylim=(0, 1))
        axes.axline((0, 0), slope=1, label="chance", **_DIAGONAL)
        axes.set_xlabel("false alarms: an innocent suspect is picked")
        axes.set_ylabel("hits: the culprit is picked")


def plot_confidence(
    picks: pd.DataFrame, path: str | os.PathLike[str], *, by: str | None = None, bins: int = 5
) -> None:
    """How often a pick is right, by the witness's confidence, with 95% intervals."""
    with _picture(path) as axes:
        for group, style in _groups(picks, by):
            curve = accuracy_by_confidence(group, bins)
            axes.plot(curve["confidence"], curve["accuracy"], marker="o", clip_on=False, **style)
            axes.vlines(curve["confidence"], curve["low"], curve["high"], style["color"], alpha=0.4)
        axes.axline((0, 0), slope=1, label="as right as sure", **_DIAGONAL)
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="confidence", ylabel="picks that are right")


def _groups(picks: pd.DataFrame, by: str | None) -> Iterator[tuple[pd.DataFrame, dict[str, Any]]]:
    require(picks, *filter(None, [by]))
    groups = picks.groupby(by, dropna=False, observed=True) if by else [("all line-ups", picks)]
    for (value, group), colour in zip(groups, cycle(COLOURS), strict=False):
        yield group, {"label": f"{by}: {value!s}" if by else value, "color": colour}


@contextmanager
def _picture(path: str | os.PathLike[str]) -> Iterator[Axes]:
    with rc_context({"text.parse_math": False}):
        figure = Figure(figsize=(5, 4.6), layout="constrained")
        axes = figure.subplots()
        yield axes
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False)
        save(figure, path)
