"""Commands for the Neo4j that memgraph runs for a store folder."""

from typing import TYPE_CHECKING

from typer import Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import say

if TYPE_CHECKING:
    from memgraph.server import ServerStatus

app = Typer(help="Run the Neo4j of a store folder.", no_args_is_help=True)


@app.command()
def start(folder: options.Folder = None, as_json: options.Json = False) -> None:
    """Start the server. Any command that needs it does this too."""
    from memgraph.server import Server

    with terminal.progress_bar() as progress:
        started = Server(folder).start(progress)
    _report(started, as_json)


@app.command()
def stop(folder: options.Folder = None, as_json: options.Json = False) -> None:
    """Stop the server. The store stays in its folder."""
    from memgraph.server import Server

    _report(Server(folder).stop(), as_json)


@app.command()
def recover(folder: options.Folder = None, as_json: options.Json = False) -> None:
    """Open a store whose transaction log is damaged, by dropping the commits from the damage on."""
    from memgraph.server import Server

    with terminal.progress_bar() as progress:
        started = Server(folder).recover(progress)
    _report(started, as_json)
    terminal.tell(f"Now check the store with: memgraph check{options.as_flags(folder, None)}")


@app.command()
def status(folder: options.Folder = None, as_json: options.Json = False) -> None:
    """Say whether the server runs, and where."""
    from memgraph.server import Server

    _report(Server(folder).status(), as_json)


@app.command()
def credentials(folder: options.Folder = None, as_json: options.Json = False) -> None:
    """Print the login, for Browser and your own tools."""
    from memgraph.server import Server

    login = Server(folder).credentials()
    if as_json:
        terminal.show_json(login)
    else:
        print(f"URI:      {login.uri}\nUsername: {login.username}\nPassword: {login.password}")


def _report(status: "ServerStatus", as_json: bool) -> None:
    if as_json:
        terminal.show_json(status)
    elif status.running:
        say(f"Neo4j is running at {status.bolt_uri}")
        say(f"Browser: {status.browser_url}")
    else:
        say("Neo4j is not running.")
