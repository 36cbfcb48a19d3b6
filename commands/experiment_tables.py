"""The experiments' results in a terminal."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from memgraph.commands import terminal
from memgraph.commands.terminal import counted, say

if TYPE_CHECKING:
    from memgraph.experiments import Ablation, Fit, Point, Result


def show_result(result: "Result", as_json: bool) -> None:
    if as_json:
        return terminal.show_json(result.points)
    design = result.design
    rows = [(p.condition, _figure(p.model), _interval(p), _figure(p.human)) for p in result.points]
    terminal.show(terminal.table(("condition", "model", "95% interval", "people"), rows))
    notes = [f"{counted(len(design.seeds), 'subject')}, {counted(len(result.trials), 'trial')}."]
    if result.rmse is not None:
        notes.append(f"RMSE {result.rmse:.3f}; a straight line gives {result.baseline:.3f}.")
    return say(" ".join(notes), "bold")


def show_all(results: Sequence["Result"], as_json: bool) -> None:
    from memgraph.experiments.results import effects_in, summary_of

    if as_json:
        named = ((one.design.experiment, point) for one in results for point in one.points)
        return terminal.show_json([{"experiment": name, **asdict(point)} for name, point in named])
    rows = [
        (
            one["experiment"],
            one["means"],
            one["attention"],
            one["told_attention"],
            _figure(one["rmse"]),
            one["aim"] or "predicted",
            _figure(one["baseline"]),
        )
        for one in map(summary_of, results)
        if one["means"]
    ]
    header = ("experiment", "means", "attention", "told", "RMSE", "aim", "a line")
    terminal.show(terminal.table(header, rows))
    say()
    effects = [
        (one.design.experiment, point.measure, _figure(point.model), _interval(point))
        for one in results
        for point in effects_in(one)
    ]
    return terminal.show(terminal.table(("experiment", "effect", "size", "95% interval"), effects))


def show_fit(best: "Fit") -> None:
    ending = "It has converged" if best.has_converged else "It has not converged"
    say(f"The best of {counted(best.candidates, 'candidate')}. {ending}.", "bold")
    values = [*best.values.items()]
    values += [
        (f"{name}: {key}", v) for name, own in best.attention.items() for key, v in own.items()
    ]
    terminal.show(terminal.table(("parameter", "value"), values))
    rows = [(name, _figure(error)) for name, error in best.rmse.items()]
    terminal.show(terminal.table(("experiment", "RMSE"), rows))


def show_ablations(found: Sequence["Ablation"]) -> None:
    """For each experiment, a row for each effect, and one for the distance from people."""
    from memgraph.experiments.varying import INTACT, PAPER_ONLY, PASSES

    shared = {INTACT: INTACT, **{f"{name}=false": f"no {name}" for name in PASSES}}
    shared |= {PAPER_ONLY: PAPER_ONLY}
    rows: list[Sequence[object]] = []
    for experiment, own in groupby(found, attrgetter("experiment")):
        for effect, group in groupby(own, attrgetter("effect")):
            variants = {one.variant: one for one in group}
            switches = [
                (one.variant, _figure(one.model)) for one in variants.values() if one.is_switch
            ]
            sizes = (_figure(variants[name].model) for name in shared)
            rows.append((effect, *sizes, *(switches[0] if switches else (None, None))))
        if variants[INTACT].rmse is not None:
            errors = (_figure(variants[name].rmse) for name in shared)
            rows.append((f"RMSE of {experiment}", *errors, None, None))
    terminal.show(terminal.table(("effect", *shared.values(), "its switch", "with that"), rows))


def _interval(point: "Point") -> str | None:
    return None if point.low is None else f"{_figure(point.low)} to {_figure(point.high)}"


def _figure(value: float | None) -> str | None:
    return None if value is None else f"{value:z.3f}"
