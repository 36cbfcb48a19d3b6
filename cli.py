"""The `memgraph` command."""

import sys

import typer

from memgraph.commands import (
    analysing,
    asking,
    consolidate,
    copying,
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
    *(explaining, querying, copying, deleting, telling, experimenting, serving),
):
    app.add_typer(family.app)
app.add_typer(server.app, name="server")
app.add_typer(tulving.app, name="tulving")


def main() -> None:
    terminal.set_up()
    try:
        app()
    except Exception as error:
        from memgraph.support.errors import MemgraphError

        if not isinstance(error, MemgraphError | OSError):
            raise
        terminal.tell(f"Error: {error}", style="red")
        sys.exit(1)
