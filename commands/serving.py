"""The commands that serve a store, over HTTP and over the Model Context Protocol."""

import gc
import os
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option, Typer

from memgraph.commands import options

app = Typer()


@app.command()
def serve(
    host: Annotated[
        str, Option(help="Any but loopback needs a token in MEMGRAPH_TOKEN.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65_535, help="0 takes a free one.")] = 8765,
    aliases: options.Aliases = None,
    embeddings: options.Embeddings = False,
    similarity: options.Similarity = options.SIMILARITY,
    templates: Annotated[
        Path | None, Option(metavar="FILE", help="Your own sentences and phrases, for stories.")
    ] = None,
    origins: Annotated[
        list[str] | None,
        Option(
            "--allow-origin",
            metavar="ORIGIN",
            help="Let the web pages of this origin use it, for a browser game. Repeatable.",
        ),
    ] = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
) -> None:
    """Offer recording, nights, recall and checkpoints over HTTP, for game engines."""
    from memgraph.live import service
    from memgraph.stories import load_templates

    token = os.environ.get("MEMGRAPH_TOKEN") or None
    naming = options.naming(aliases, embeddings, similarity)
    sentences = load_templates(templates) if templates else None
    gc.freeze()  # Collecting stops all requests, so do it in short steps, and skip the modules.
    gc.set_threshold(700)
    with options.open_store(folder, uri) as store:
        service.serve(
            store,
            host,
            port,
            token=token,
            naming=naming,
            templates=sentences,
            allow_origins=origins or (),
        )


@app.command()
def mcp(
    agent: Annotated[
        str | None, Option(help="Whose memory it is. Else the store's only agent. It can be new.")
    ] = None,
    all_agents: Annotated[
        bool, Option("--all-agents", help="Let each call name any agent of the store.")
    ] = False,
    parameters: Annotated[
        Path | None,
        Option(metavar="FILE", help="For a new agent: a file, or a preset such as human."),
    ] = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
) -> None:
    """Offer an agent's memory to a language model, as MCP tools on standard input and output."""
    if all_agents and agent is not None:
        raise BadParameter("give --agent or --all-agents, not both")
    from memgraph.live.mcp_server import serve_mcp
    from memgraph.loaders import load_parameters

    chosen = load_parameters(parameters) if parameters else None
    with options.open_store(folder, uri) as store:
        if agent is None and not all_agents:
            agent = store.memory().name
        serve_mcp(store, agent, chosen)
