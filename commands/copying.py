"""Commands that save, copy and move agents."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import conclude, listing

app = Typer()


@app.command()
def checkpoint(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="Without it, list them.")] = None,
    delete: Annotated[bool, Option("--delete", help="Delete this checkpoint.")] = False,
    agent: options.Agents = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Save the agents as they are now, in place of any checkpoint of this name."""
    from memgraph import transfer

    if delete and (name is None or agent is not None):
        raise BadParameter("--delete takes a checkpoint's name, and deletes all of it")
    with options.open_store(folder, uri) as store:
        if name is None:
            saved = transfer.checkpoints(store)
            rows = [
                (one.name, listing([f"{a} (day {d})" for a, d in one.days.items()]))
                for one in saved
            ]
            return (
                terminal.show_json(saved)
                if as_json
                else terminal.show(terminal.table(("checkpoint", "agents"), rows))
            )
        if delete:
            transfer.delete_checkpoint(store, name)
            return conclude({"deleted": name}, as_json, f'Deleted the checkpoint "{name}".')
        made = transfer.checkpoint(store, name, agent)
    return conclude(
        made, as_json, f'The checkpoint "{made.name}" holds {listing(list(made.days))}.'
    )


@app.command()
def rollback(
    name: Annotated[str, Argument(metavar="NAME", help="The checkpoint.")],
    delete_newer: Annotated[
        bool, Option("--delete-newer", help="Also delete the agents that were created since.")
    ] = False,
    agent: options.Agents = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Put the agents back as a checkpoint saved them. What they lived after it is gone."""
    from memgraph import transfer

    with options.open_store(folder, uri) as store:
        done = transfer.rollback(store, name, agent, delete_newer=delete_newer)
    later = f" Deleted {listing(done.deleted)}, created since." * bool(done.deleted)
    if done.kept:
        later = f" Kept {listing(done.kept)}, created since; --delete-newer deletes such agents."
    conclude(done, as_json, f'Put {listing(done.restored)} back to "{name}".{later}')


@app.command()
def fork(
    name: Annotated[str, Argument(metavar="NAME", help="The new agent.")],
    settings: Annotated[
        list[str] | None, Option("--set", metavar="NAME=VALUE", help="A parameter. Repeatable.")
    ] = None,
    parameters: Annotated[
        Path | None, Option(metavar="FILE", help="A TOML file of changes.")
    ] = None,
    until: Annotated[Any, options.day("End the log on this day.")] = None,
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Relive an agent's log under a new name, with other parameters or up to an earlier day."""
    from memgraph import transfer
    from memgraph.loaders import load_parameters

    changes = load_parameters(parameters).model_dump(exclude_unset=True) if parameters else {}
    changes |= options.assignments(settings, "--set")
    with options.open_memory(folder, uri, agent) as memory, terminal.progress_bar() as progress:
        twin = transfer.fork(memory, name, changes=changes, until=until, progress=progress).status()
    conclude(
        twin,
        as_json,
        f"{twin.agent} has relived {memory.name}'s log through night {twin.slept_through}.",
    )


@app.command()
def export(
    out: Annotated[Path, Option(metavar="FILE", help="The file to write.")],
    agents: Annotated[list[str] | None, Option("--agent", help="Else all. Repeatable.")] = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Write agents, whole, to a file that `restore` reads."""
    from memgraph import transfer

    with options.open_store(folder, uri) as store, terminal.err.status("Exporting"):
        names = transfer.export(store, out, agents or ())
    conclude({"agents": names}, as_json, f"Wrote {listing(names)} to {out}.")


@app.command()
def restore(
    path: Annotated[Path, Argument(metavar="FILE", help="An export.")],
    agent: Annotated[str | None, Option(help="A new name for the file's only agent.")] = None,
    replace: Annotated[bool, Option("--replace", help="Replace agents of the same name.")] = False,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Create the agents of an export: all of them, or none."""
    from memgraph import transfer

    with options.open_store(folder, uri) as store, terminal.err.status("Restoring"):
        names = transfer.restore(store, path, name=agent, replace=replace)
    conclude({"agents": names}, as_json, f"Restored {listing(names)}.")
