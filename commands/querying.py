"""Commands that open the graph itself: Cypher, Browser and the report."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import counted, say

app = Typer()

_ROWS_SHOWN = 100
Values = Annotated[
    list[str] | None,
    Option("--param", metavar="NAME=VALUE", help="JSON, or else text. Repeatable."),
]


@app.command()
def query(
    text: Annotated[
        str | None, Argument(metavar="[CYPHER_OR_NAME]", help="Without it, list the names.")
    ] = None,
    values: Values = None,
    write: Annotated[bool, Option("--write", help="Let the query change data.")] = False,
    show: Annotated[
        bool, Option("--show", help="Print its Cypher, to paste into Browser.")
    ] = False,
    graphml: Annotated[
        Path | None, Option(metavar="FILE", help="Write its graph as GraphML.")
    ] = None,
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
) -> None:
    """Run Cypher, or one of the named queries. It is read-only without --write."""
    from memgraph import views
    from memgraph.analysis import queries
    from memgraph.views.browser import pasteable

    if text is None:
        return _list_queries(as_json)
    parameters = options.assignments(values, "--param")
    with options.open_store(folder, uri) as store:
        if show:
            code = pasteable(store, text, parameters, agent)
            return terminal.show_json({"cypher": code}) if as_json else print(code)
        if graphml:
            network = views.to_networkx(store, text, parameters, agent=agent)
            views.write_graphml(network, graphml)
            size = {"nodes": len(network), "relationships": network.number_of_edges()}
            message = f"Wrote {counted(len(network), 'node')} to {graphml}."
            return terminal.show_json(size) if as_json else say(message)
        result = queries.result(store, text, parameters, agent, write=write)
    rows = [record.data() for record in result.records]
    if not terminal.show_data(rows, as_json, as_csv, result.keys):
        _show_rows(rows)
    return None


def _list_queries(as_json: bool) -> None:
    from memgraph.analysis import named_queries

    if as_json:
        return terminal.show_json(named_queries())
    rows = [(one.name, ", ".join(one.defaults), one.purpose) for one in named_queries()]
    return terminal.show(terminal.table(("query", "--param", "gives"), rows))


def _show_rows(rows: list[dict[str, Any]]) -> None:
    if len(rows) > _ROWS_SHOWN or not rows:
        more = f" The first {_ROWS_SHOWN} follow; --json or --csv gives all." * bool(rows)
        say(f"{counted(len(rows), 'row')}.{more}")
    if rows:
        cells = [map(_brief, row.values()) for row in rows[:_ROWS_SHOWN]]
        terminal.show(terminal.table(list(rows[0]), [list(row) for row in cells]))


def _brief(value: Any) -> Any:
    """A path, which comes as nodes with types between them, shows as its nodes' names."""
    if (
        isinstance(value, list)
        and len(value) % 2
        and all(isinstance(n, dict) and "name" in n for n in value[::2])
    ):
        return " > ".join(str(node["name"]) for node in value[::2])
    return (
        json.dumps(value, default=str, ensure_ascii=False)
        if isinstance(value, list | dict)
        else value
    )


@app.command()
def browser(
    text: Annotated[
        str, Argument(metavar="[CYPHER_OR_NAME]", help="The first query.")
    ] = "chronobag",
    values: Values = None,
    launch: Annotated[bool, Option("--open/--no-open", help="Or only print the link.")] = True,
    agent: Annotated[str | None, Option(help="Else the first.")] = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Open Neo4j Browser on this store, with a query ready to run."""
    import webbrowser

    from memgraph.server import Server
    from memgraph.views.browser import pasteable, with_query

    if options.own_server(folder, uri):
        raise BadParameter(
            "your own server has its own Browser; `query NAME --show` gives a query for it"
        )
    parameters = options.assignments(values, "--param")
    with options.open_store(folder, uri) as store:
        chosen = agent or next(iter(store.agents()), None)
        link = with_query(
            Server(folder).status().browser_url or "", pasteable(store, text, parameters, chosen)
        )
    if as_json:
        terminal.show_json({"url": link})
    else:
        say(link)
        terminal.tell(f"The password: memgraph server credentials{options.as_flags(folder, uri)}")
    if launch and not as_json:
        webbrowser.open(link)


@app.command()
def recollect(
    since: options.Since = None,
    until: options.Until = None,
    remove: Annotated[bool, Option("--remove", help="Take them out again.")] = False,
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Write what the agent now recalls, and what it lived, into the graph for use in Cypher."""
    from memgraph import analysis

    with options.open_memory(folder, uri, agent) as memory, terminal.err.status("Recalling"):
        if remove:
            removed = analysis.remove_recollections(memory)
        else:
            written = analysis.recollect(memory, since=since, until=until)
    if remove:
        return terminal.conclude(
            {"removed": removed}, as_json, f"Removed {counted(removed, 'node')}."
        )
    errors = counted(written.false_memories, "false memory", "false memories")
    details = f"{counted(written.details, 'detail')} of {counted(written.days, 'day')}"
    return terminal.conclude(written, as_json, f"Wrote {details}, with {errors}.")


@app.command("draw-world")
def draw_world(
    world: options.World = None,
    day: Annotated[int, Option(min=1, help="The plans as they are on this day.")] = 1,
    remove: Annotated[bool, Option("--remove", help="Take them out again.")] = False,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Put a world's AND-OR trees in the graph, for `memgraph browser world`."""
    from memgraph import simulator

    loaded = simulator.load_world(world)
    with options.open_store(folder, uri) as store:
        plans = simulator.draw_world(store, loaded, day=day, remove=remove)
    terminal.conclude(
        {"plans": plans}, as_json, f"The graph has {counted(plans, 'plan')} of {loaded.agent}."
    )


@app.command()
def report(
    out: Annotated[Path, Option(metavar="FILE", help="The HTML file to write.")],
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Write one HTML page about an agent's memory. It works offline."""
    from memgraph import views

    with options.open_memory(folder, uri, agent) as memory, terminal.err.status("Writing"):
        views.report(memory, out)
    terminal.conclude({"out": str(out)}, as_json, f"Wrote {out}.")
