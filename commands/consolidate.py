"""The command that sleeps nights."""

from dataclasses import astuple
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import counted, say

if TYPE_CHECKING:
    from memgraph.engine import Night

app = Typer()

_NIGHTS_LISTED = 100


@app.command()
def consolidate(
    day: Annotated[Any, options.day("The last night to sleep.")],
    agent: options.Agents = None,
    jobs: Annotated[int, Option(min=1, max=64, help="How many agents sleep at a time.")] = 1,
    dry_run: options.DryRun = False,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
) -> None:
    """Sleep every night that is still due, through night --day."""
    from memgraph.engine import ConsolidationError, Night

    with options.open_store(folder, uri) as store, terminal.progress_bar() as progress:
        sleep = (
            store.memory(agent).consolidate
            if agent is not None
            else partial(store.consolidate, jobs=jobs)
        )
        try:
            nights, failures = sleep(day, dry_run=dry_run, progress=progress), {}
        except ConsolidationError as error:
            nights, failures = error.nights, error.failures
    if not terminal.show_data(nights, as_json, as_csv, Night) and (nights or not failures):
        _show_nights(nights, day, dry_run)
    for name, failure in failures.items():
        terminal.tell(f"Error: {name} could not sleep: {failure}", style="red")
    if failures:
        raise Exit(1)


def _show_nights(nights: list["Night"], day: object, dry_run: bool) -> None:
    if not nights:
        return say(f"No night is due through night {day}.")
    say(
        f"{'Would sleep' if dry_run else 'Slept'} {counted(len(nights), 'night')}:"
        f" {counted(sum(night.lived for night in nights), 'detail')} lived,"
        f" {sum(night.derived for night in nights):,} dropped as derivable,"
        f" {sum(night.forgotten for night in nights):,} forgotten over all levels."
    )
    if len(nights) > _NIGHTS_LISTED:
        say(f"The last {_NIGHTS_LISTED} follow; --json gives all.")
    header = ("agent", "night", "lived", "derived", "episodes merged", "forgotten", "landmarks")
    return terminal.show(terminal.table(header, map(astuple, nights[-_NIGHTS_LISTED:])))
