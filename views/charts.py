"""The report's charts, as SVG."""

from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from memgraph.analysis import DayAccuracy, FalseMemory

Rows = Sequence[Mapping[str, Any]]

_POINTS = 25
_BLUE, _GREY, _GREEN = "#0072b2", "#777777", "#009e73"
_CAUSES = {
    "forgotten": "#d55e00",
    "schema_drift": _BLUE,
    "merge": "#cc79a7",
    "intrusion": "#e69f00",
    "hearsay": _GREEN,
    "weak": "#56b4e9",
    "retelling": "#8c564b",
    "implanted": "#000000",
    "routine": "#bcbd22",
}


def retention(days: Sequence[DayAccuracy]) -> bytes:
    axes = _axes("Retention", "days ago", "share of details")
    bands = _bands(days)
    for label, part, whole, style in (
        ("of those recalled, true", "true", "recalled", {"color": _GREEN}),
        ("of those lived, recalled", "true", "lived", {"color": _BLUE}),
        (
            "of those lived, by the schema alone",
            "schema_true",
            "lived",
            {"color": _GREY, "ls": "--"},
        ),
    ):
        shares = [_sum(band, part) / (_sum(band, whole) or float("nan")) for band in bands]
        axes.plot(
            [_age(band) for band in bands], shares, label=label, marker=".", **dict[str, Any](style)
        )
    axes.set_ylim(0, 1.03)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return _svg(axes)


def false_memories(days: Sequence[DayAccuracy], errors: Sequence[FalseMemory]) -> bytes:
    axes = _axes("False memories", "days ago", "for each day lived")
    bands, counts = _bands(days), Counter((error.cause, error.day) for error in errors)
    widths = [band[-1].age - band[0].age + 0.8 for band in bands]
    bottom = [0.0] * len(bands)
    for cause in sorted({error.cause for error in errors}):
        rates = [sum(counts[cause, day.day] for day in band) / len(band) for band in bands]
        ages = [_age(band) for band in bands]
        axes.bar(ages, rates, widths, bottom=bottom, label=cause, color=_CAUSES.get(cause, _GREY))
        bottom = [below + rate for below, rate in zip(bottom, rates, strict=True)]
    if not errors:
        axes.text(0.5, 0.5, "none so far", ha="center", transform=axes.transAxes)
    return _svg(axes)


def size(nights: Rows) -> bytes:
    axes = _axes("Size", "night", "details")
    numbers = [night["night"] for night in nights]
    axes.plot(numbers, [night["lived"] for night in nights], color=_GREY, label="lived so far")
    axes.plot(
        numbers, [night["stored"] for night in nights], color=_BLUE, label="stored, all levels"
    )
    axes.set_ylim(bottom=0)
    return _svg(axes)


def chronobags(bags: Rows, present: int) -> bytes:
    axes = _axes(
        "Chronobags by level and age (a dot marks a landmark)", "days ago", "level", width=13
    )
    boxes = []
    for bag in bags:
        left, right = present - bag["last_day"] - 0.45, present - bag["first_day"] + 0.45
        low, high = bag["level"] - 0.42, bag["level"] + 0.42
        boxes.append([(left, low), (left, high), (right, high), (right, low)])
    colours = colormaps["viridis"]
    held = [
        colours(bag["size"] / bag["size_at_birth"]) if bag["size"] else "#eeeeee" for bag in bags
    ]
    axes.add_collection(PolyCollection(boxes, facecolors=held))
    landmarks = [bag for bag in bags if bag["is_landmark"]]
    middles = [present - (bag["first_day"] + bag["last_day"]) / 2 for bag in landmarks]
    axes.scatter(middles, [bag["level"] for bag in landmarks], s=4, color="white")
    axes.set(xlim=(0.3, max(present - 0.3, 1.7)), ylim=(-0.5, 3.5), yticks=range(4))
    scale = ScalarMappable(cmap=colours)
    axes.figure.colorbar(
        scale, ax=axes, label="held of size at birth", format=PercentFormatter(1), pad=0.01
    )
    return _svg(axes)


def _bands(days: Sequence[DayAccuracy]) -> list[Sequence[DayAccuracy]]:
    ordered = sorted(days, key=lambda day: day.age)
    width = -(-len(ordered) // _POINTS) or 1
    return [ordered[start : start + width] for start in range(0, len(ordered), width)]


def _sum(band: Sequence[DayAccuracy], field: str) -> int:
    return sum(getattr(day, field) for day in band)


def _age(band: Sequence[DayAccuracy]) -> float:
    return (band[0].age + band[-1].age) / 2


def _axes(title: str, x: str, y: str, width: float = 4.4) -> Axes:
    axes = Figure(figsize=(width, 3.3 if width < 10 else 2.4), layout="constrained").subplots()
    axes.set(xlabel=x, ylabel=y)
    axes.set_title(title, loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, nbins="auto"))
    return axes


def _svg(axes: Axes) -> bytes:
    figure, file = axes.figure, BytesIO()
    assert isinstance(figure, Figure)
    if axes.get_legend_handles_labels()[0]:
        figure.legend(loc="outside lower center", ncols=2, frameon=False, fontsize=8)
    figure.savefig(file, format="svg", metadata={"Date": None})
    return file.getvalue()
