"""The Tulving Test's results in a terminal."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from memgraph.commands import terminal
from memgraph.commands.terminal import say

if TYPE_CHECKING:
    from memgraph.tulving import Cell, Tables

_CONDITIONS = 4


def show(subjects: Sequence["Tables"]) -> None:
    """The paper's Table 3, and then its Tables 4 and 5 for each subject."""
    cells = subjects[0].cells
    say("Tulving's people", "bold")
    _grid(cells, [_figure(cell.people) for cell in cells])
    for results in subjects:
        say()
        say(f"{results.subject}, with 95% intervals", "bold")
        _grid(results.cells, [_estimate(cell) for cell in results.cells])
        say()
        _counts([*(c for c in results.cells if c.task == "identification"), *results.ordinal])
        say()
        _summary(results)


def _grid(cells: Sequence["Cell"], texts: Sequence[str]) -> None:
    header = ["cue", *(f"{cell.task}, {cell.delay}" for cell in cells[:_CONDITIONS])]
    starts = range(0, len(cells), _CONDITIONS)
    terminal.show(
        terminal.table(header, ([cells[i].cue, *texts[i:][:_CONDITIONS]] for i in starts))
    )


def _counts(cells: Sequence["Cell"]) -> None:
    header = ("cue", "delay", "read", "any list word", "the target", "cue valence")
    rows = [(c.cue, c.delay, c.trials, c.positives, c.targets, _figure(c.valence)) for c in cells]
    terminal.show(terminal.table(header, rows))


def _summary(results: "Tables") -> None:
    say(f"Ordinal cues: {', '.join(f'{c.delay} {_estimate(c)}' for c in results.ordinal)}")
    say(
        f'Valence of associates against their false "yes": r = {_both(results.valence_correlation)}'
    )
    if any(auc is not None for auc in results.auc.values()):
        say(f'Copies against other cues, by the chance of "yes": AUC = {_both(results.auc)}')
    unread = [cell for cell in (*results.cells, *results.ordinal) if cell.unreadable]
    for cell in unread:
        say(f"Could not be read: {cell.unreadable} in {cell.cue}, {cell.task}, {cell.delay}")
    say(f"Distance from Tulving's people: RMSE {_figure(results.rmse, 3)}", "bold")


def _both(by_delay: Mapping[str, float | None]) -> str:
    return ", ".join(f"{_figure(value)} {delay}" for delay, value in by_delay.items())


def _estimate(cell: "Cell") -> str:
    if cell.proportion is None:
        return "-"
    return f"{_figure(cell.proportion)} ({_figure(cell.low)}-{_figure(cell.high)})"


def _figure(value: float | None, digits: int = 2) -> str:
    return "-" if value is None else f"{value:.{digits}f}"
