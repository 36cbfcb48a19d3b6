"""The `memgraph` command."""

import gc
import sys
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
from memgraph.support.extras import hidden_modules

_WITH_TABLES = ("import", "experiment", "ablate", "fit", "refit", "tulving")
"""These commands need pandas or numpy anyway, and may hand their numbers to the driver."""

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
    *(demo, importing, consolidate, status, simulate, remembering, asking, analysing),
    *(explaining, querying, copying, deleting, telling, experimenting, serving, court),
):
    app.add_typer(family.app)
app.add_typer(server.app, name="server")
app.add_typer(tulving.app, name="tulving")


@app.callback()
def _import_the_driver(context: typer.Context) -> None:
    """Neo4j's driver imports pandas and numpy if it finds them, which takes over a second."""
    if context.invoked_subcommand not in _WITH_TABLES:
        with hidden_modules("numpy", "pandas", "pyarrow"):
            import_module("neo4j")


def main() -> None:
    gc.set_threshold(100_000)  # By default, collecting takes a fifth of a short command's time.
    terminal.set_up()
    try:
        app()
    except Exception as error:
        from memgraph.support.errors import MemgraphError

        if not isinstance(error, MemgraphError | OSError):
            raise
        terminal.tell(f"Error: {error}", style="red")
        sys.exit(1)
