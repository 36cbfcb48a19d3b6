"""Pictures of the results, and of the ecphoric space."""

import os
from collections.abc import Sequence
from itertools import cycle, product
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from memgraph.engine import InputError, Store
from memgraph.support.files import written_whole
from memgraph.tulving.design import CUE_TYPES, DELAYS, TASKS
from memgraph.tulving.ecphory import Conversion, Ecphory
from memgraph.tulving.ecphory_file import load_ecphory
from memgraph.tulving.materials import Materials
from memgraph.tulving.published import MISTRAL, PEOPLE
from memgraph.tulving.samples import take_sample
from memgraph.tulving.tables import Tables
from memgraph.tulving.word_files import load_materials

SPACE_SESSIONS = 12

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_MARKERS = "o^sx"
_FORMATS = ("png", "svg", "pdf")


def plot(tables: Sequence[Tables], path: str | os.PathLike[str]) -> None:
    """Draw some subjects' 16 cells beside Tulving's people and the paper's Mistral-7B."""
    with rc_context({"text.parse_math": False}):
        figure = Figure(figsize=(9, 6.4), layout="constrained")
        panels = figure.subplots(2, 2, sharey=True).flat
        for axes, (task, delay) in zip(panels, product(TASKS, DELAYS), strict=True):
            _bars(axes, tables, task, delay)
        names = ["people", *(one.subject for one in tables), "Mistral-7B, as published"]
        bars = figure.axes[0].patches[:: len(CUE_TYPES)]
        figure.legend(bars, names, loc="outside lower center", ncols=2, frameon=False)
        _save(figure, Path(path))


def plot_ecphory(
    store: Store,
    path: str | os.PathLike[str],
    materials: Materials | None = None,
    *,
    ecphory: Ecphory | None = None,
    seed: int = 0,
    sessions: int = SPACE_SESSIONS,
) -> None:
    """Draw our memory's ecphoric space: each cue, at the word that it evokes most."""
    picture_format(path)
    ecphory = ecphory or load_ecphory()
    sample = take_sample(store, materials or load_materials(), [seed], sessions, [ecphory.nights])
    figure = Figure(figsize=(9, 4.9), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for axes, delay, conversion in zip(panels, DELAYS, sample.conversions(ecphory), strict=True):
        _space(axes, conversion, sample.cue_types, ecphory.identification_threshold)
        _frame(axes, delay.capitalize())
    panels[0].set_ylabel("cue information")
    handles_and_labels = panels[0].get_legend_handles_labels()
    figure.legend(*handles_and_labels, loc="outside lower center", ncols=3, frameon=False)
    _save(figure, Path(path))


def picture_format(path: str | os.PathLike[str]) -> str:
    """The format that a file's ending asks for. Call it before long work, to fail early."""
    file = Path(path)
    if (kind := file.suffix.lower().removeprefix(".")) not in _FORMATS:
        raise InputError(f"cannot draw {file}: end its name in .png, .svg or .pdf")
    if not file.parent.is_dir():
        raise InputError(f"cannot write {file}: there is no folder {file.parent}")
    return kind


def _bars(axes: Axes, tables: Sequence[Tables], task: str, delay: str) -> None:
    width = 0.8 / (len(tables) + 2)
    places = np.arange(len(CUE_TYPES))
    left = places - 0.4 + width / 2
    axes.bar(left, [PEOPLE[cue, task, delay] for cue in CUE_TYPES], width, color="#222222")
    for number, (one, colour) in enumerate(zip(tables, cycle(_COLOURS)), 1):
        cells = [cell for cell in one.cells if (cell.task, cell.delay) == (task, delay)]
        middle, low, high = np.array([(c.proportion, c.low, c.high) for c in cells], float).T
        axes.bar(left + number * width, middle, width, color=colour)
        axes.vlines(left + number * width, low, high, color="#222222", linewidth=0.8)
    mistral = [MISTRAL[cue, task, delay] for cue in CUE_TYPES]
    axes.bar(left + (len(tables) + 1) * width, mistral, width, color="#bbbbbb")
    axes.set_xticks(places, CUE_TYPES)
    axes.set_ylim(0, 1.02)
    if delay == DELAYS[0]:
        axes.set_ylabel('said "yes"' if task == "familiarity" else "named a word of the list")
    _frame(axes, f"{task.capitalize()}, {delay}")


def _space(axes: Axes, conversion: Conversion, cue_types: NDArray[np.intp], upper: float) -> None:
    """Plot each cue by its trace and cue information. One that evokes no word is left out."""
    trace, cue = conversion.trace_information, conversion.cue_information
    for number, name in enumerate(CUE_TYPES):
        shown = (cue_types == number) & (trace * cue > 0)
        lift = 0.02 * (name == "copy") * (cue[shown] == 1)  # Or other cues at 1 hide them.
        axes.scatter(
            trace[shown], cue[shown] + lift, s=16, alpha=0.7, label=name,
            color=_COLOURS[number], marker=_MARKERS[number], linewidths=0.8,
        )  # fmt: skip
    lower = float(conversion.familiarity_threshold.mean())
    for name, threshold, style in (("familiarity", lower, "--"), ("identification", upper, "-")):
        traces = np.linspace(max(threshold, 1e-3), 1, 200)
        axes.plot(traces, threshold / traces, style, color="#222222", label=f"{name} threshold")
    axes.set(xlim=(0, 1.02), ylim=(0, 1.05), xlabel="trace information")


def _frame(axes: Axes, title: str) -> None:
    axes.set_title(title, loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)


def _save(figure: Figure, path: Path) -> None:
    kind = picture_format(path)
    with written_whole(path) as file:
        figure.savefig(file, format=kind, dpi=110)
