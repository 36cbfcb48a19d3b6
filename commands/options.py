"""The options that many commands share, and the store that they name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from memgraph.commands import terminal

if TYPE_CHECKING:
    from memgraph.engine import Memory, Store

Folder = Annotated[
    Path | None,
    Option("--store", metavar="DIR", help="A folder whose Neo4j memgraph runs. Or MEMGRAPH_STORE."),
]
Uri = Annotated[str | None, Option("--uri", metavar="URI", help="Your own Neo4j. Or NEO4J_URI.")]
Agent = Annotated[str | None, Option("--agent", help="The agent, if the store has several.")]
Agents = Annotated[str | None, Option("--agent", help="One agent instead of all.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
DryRun = Annotated[bool, Option("--dry-run", help="Say what would happen, and change nothing.")]

Day = Annotated[int | None, Option(min=1, help="On this day.")]
Since = Annotated[int | None, Option(min=1, help="On this day or later.")]
Until = Annotated[int | None, Option(min=1, help="On this day or earlier.")]
Goal = Annotated[str | None, Option(help="With this top-level goal.")]


def own_server(folder: Path | None, uri: str | None) -> str | None:
    """The URI of the user's own server, if that is the store. A flag beats the environment."""
    if folder and uri:
        raise BadParameter("give either --store or --uri, not both")
    if uri or folder or os.environ.get("MEMGRAPH_STORE"):
        return uri
    return os.environ.get("NEO4J_URI") or None


def open_store(folder: Path | None, uri: str | None) -> "Store":
    if address := own_server(folder, uri):
        from memgraph.engine import Store

        username, password, database = (
            os.environ.get(f"NEO4J_{name}") or None for name in ("USERNAME", "PASSWORD", "DATABASE")
        )
        return Store(address, username or "neo4j", password, database=database)

    from memgraph import server

    with terminal.progress_bar() as progress:
        return server.open_store(folder, progress=progress)


@contextmanager
def open_memory(folder: Path | None, uri: str | None, agent: str | None) -> Iterator["Memory"]:
    with open_store(folder, uri) as store:
        yield store.memory(agent)
