"""Commands that show an agent's size and its parameters."""

from dataclasses import astuple
from typing import Annotated

from typer import Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import say

app = Typer()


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
    stored = ("stored details", "objects", "texts")
    return terminal.show(terminal.table((*header, *stored), map(astuple, rows)))


@app.command()
def parameters(
    agent: Annotated[str | None, Option(help="Show this agent's instead of the defaults.")] = None,
    settings: Annotated[
        list[str] | None,
        Option(
            "--set",
            metavar="NAME=VALUE",
            help="First change one of the agent's that acts only at recall. Repeatable.",
        ),
    ] = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Print the model's parameters as a TOML file that `import --parameters` takes."""
    from memgraph.engine import Parameters
    from memgraph.loaders.parameter_file import as_toml

    shown = Parameters()
    changes = options.assignments(settings, "--set")
    if agent is not None or changes:
        with options.open_memory(folder, uri, agent) as memory:
            shown = memory.change_parameters(**changes) if changes else memory.parameters
    if as_json:
        return terminal.show_json(shown.model_dump())
    return print(as_toml(shown), end="")
