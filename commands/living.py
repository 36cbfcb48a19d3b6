"""Commands that make a life and sleep on it."""

from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Exit, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import counted, say

if TYPE_CHECKING:
    from memgraph.engine import Night

app = Typer()

_NIGHTS_LISTED = 100


@app.command()
def consolidate(
    day: Annotated[int, Option(min=1, help="The last night to sleep.")],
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


def _show_nights(nights: list["Night"], day: int, dry_run: bool) -> None:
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


@app.command()
def status(
    agent: options.Agents = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
) -> None:
    """Show how much each agent has lived, and how much it still holds."""
    from memgraph.engine import Status

    with options.open_store(folder, uri) as store:
        rows = [store.memory(agent).status()] if agent is not None else store.status()
    if terminal.show_data(rows, as_json, as_csv, Status):
        return None
    if not rows:
        return say("This store has no agents yet. Try `memgraph import` or `memgraph demo`.")
    header = ("agent", "days", "actions", "episodes", "lived details", "slept through")
    return terminal.show(terminal.table((*header, "stored details", "objects"), map(astuple, rows)))


@app.command()
def simulate(
    days: Annotated[int, Option(min=1, help="How long the agent lives.")],
    out: Annotated[Path, Option(metavar="FILE", help="The JSON Lines log to write.")],
    world: options.World = None,
    seed: Annotated[int, Option(help="The same seed gives the same life.")] = 0,
    agent: Annotated[str | None, Option(help="A name, in place of the world's.")] = None,
    as_json: options.Json = False,
) -> None:
    """Write the log of an agent that is driven by AND-OR trees."""
    from memgraph import simulator
    from memgraph.loaders import write_log

    if out.suffix.lower() in (".csv", ".tsv", ".yaml", ".yml"):
        raise BadParameter("the log is JSON Lines, so name it like life.jsonl", param_hint="--out")
    life = simulator.simulate(simulator.load_world(world), days=days, seed=seed, agent=agent)
    actions = write_log(life, out)
    if as_json:
        return terminal.show_json({"out": str(out), "days": days, "actions": actions})
    return say(f"Wrote {counted(actions, 'action')} over {counted(days, 'day')} to {out}.")


@app.command()
def parameters(
    agent: Annotated[str | None, Option(help="Show this agent's instead of the defaults.")] = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Print the model's parameters as a TOML file that `import --parameters` takes."""
    from memgraph.engine import Parameters
    from memgraph.loaders.parameter_file import as_toml

    shown = Parameters()
    if agent is not None:
        with options.open_memory(folder, uri, agent) as memory:
            shown = memory.parameters
    if as_json:
        return terminal.show_json(shown.model_dump())
    return print(as_toml(shown), end="")
