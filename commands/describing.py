"""The command that says which names are alike."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import counted, say

if TYPE_CHECKING:
    from memgraph.engine import Description

app = Typer()

_TABLE = "CSV or Excel: `name` and a column for each feature, or `name`, `like` and `likeness`."
_NEAR = "Keep what stems, meaning or sound say of the table's names, or else of the log's."
_LISTED = 40


@app.command()
def describe(
    path: Annotated[Path | None, Argument(metavar="[TABLE]", help=_TABLE)] = None,
    near: Annotated[str | None, Option(metavar="HOW[,HOW]", help=_NEAR)] = None,
    clear: Annotated[bool, Option("--clear", help="First take away all earlier ones.")] = False,
    agent: options.Agents = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Say which names are like each other, so that they can be mixed up. Or list what was said."""
    from memgraph.engine import InputError
    from memgraph.loaders.description_file import DescriptionTable, load_descriptions

    table = load_descriptions(path) if path else DescriptionTable()
    features = table.features if any(table.features.values()) else {}
    if path and not (near or table.alike or features):
        raise InputError(f"{path} has only names; add a column for each feature, or give --near")
    matcher, is_change = options.matcher(near), bool(path or near or clear)
    with options.open_store(folder, uri) as store:
        memories = store.memories() if agent is None else [store.memory(agent)]
        if not memories:
            raise InputError("this store has no agents yet; `memgraph import` a log first")
        if is_change:
            names = table.names if matcher else ()
            (store if agent is None else memories[0]).describe(
                features, alike=table.alike, near=matcher, names=names, clear=clear
            )
        found = {memory.name: memory.descriptions() for memory in memories}
    if as_json:
        return terminal.show_json(found)
    for name, own in found.items():
        say(f"{name} has descriptions of {counted(len(own), 'name')}.", "bold")
        if own and not is_change:
            _list(own)
    return None


def _list(descriptions: list["Description"]) -> None:
    if len(descriptions) > _LISTED:
        say(f"The first {_LISTED} follow; --json gives all.")
    rows = [
        (one.name, ", ".join(one.features) or None, _nearest_first(one.alike) or None)
        for one in descriptions[:_LISTED]
    ]
    terminal.show(terminal.table(("name", "features", "like"), rows))


def _nearest_first(alike: Mapping[str, float]) -> str:
    names = sorted(alike, key=lambda name: -alike[name])
    return ", ".join(f"{name} {alike[name]:.2f}" for name in names)
