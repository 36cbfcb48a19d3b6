"""The `memgraph` command."""

import atexit
import gc
import sys
from contextlib import suppress
from importlib import import_module

import typer

from memgraph.commands import (
    analysing,
    asking,
    consolidate,
    copying,
    court,
    deleting,
    demo,
    describing,
    experimenting,
    explaining,
    importing,
    querying,
    remembering,
    server,
    serving,
    simulate,
    status,
    telling,
    terminal,
    tulving,
)
from memgraph.support.errors import MemgraphError
from memgraph.support.extras import hidden_modules

_WITH_TABLES = ("import", "experiment", "ablate", "fit", "tulving")
"""These commands need pandas or numpy anyway, and may hand their numbers to the driver."""
_SERVERS = {"serve": "live.service", "mcp": "live.mcp_server", "court": "court.service"}
"""The commands that run for long, with their modules."""

app = typer.Typer(
    name="memgraph",
    help="An episodic memory for simulated agents that remembers, forgets and misremembers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for family in (
    *(demo, importing, describing, consolidate, status, simulate, remembering, asking, analysing),
    *(explaining, querying, copying, deleting, telling, experimenting, serving, court),
):
    app.add_typer(family.app)
app.add_typer(server.app, name="server")
app.add_typer(tulving.app, name="tulving")


@app.callback()
def _prepare(context: typer.Context) -> None:
    _import_the_driver(context.invoked_subcommand)
    if module := _SERVERS.get(context.invoked_subcommand or ""):
        _collect_in_short_steps(module)


def _import_the_driver(command: str | None) -> None:
    """Neo4j's driver imports pandas and numpy if it finds them, which takes over a second."""
    if command not in _WITH_TABLES:
        with hidden_modules("numpy", "pandas", "pyarrow"):
            import_module("neo4j")


def _collect_in_short_steps(server_module: str) -> None:
    """Collecting garbage stops all of a server's requests, so do it often, and skip the modules."""
    with suppress(MemgraphError):  # An extra is missing. The command says so if it needs it.
        import_module(f"memgraph.{server_module}")
    gc.freeze()
    gc.set_threshold(700)


def main() -> None:
    gc.set_threshold(100_000)  # By default, collecting takes a fifth of a short command's time.
    atexit.register(gc.freeze)  # And a tenth goes to the collection with which Python ends.
    terminal.set_up()
    try:
        app()
    except (MemgraphError, OSError) as error:
        terminal.tell(f"Error: {error}", style="red")
        sys.exit(1)
