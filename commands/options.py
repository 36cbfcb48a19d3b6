"""The options that many commands share, and the store that they name."""

import csv
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import oslex
from typer import Argument, BadParameter, Option

from memgraph.commands import terminal

if TYPE_CHECKING:
    from memgraph.engine import Memory, Naming, Store
    from memgraph.engine.log import Matcher

Folder = Annotated[
    Path | None,
    Option("--store", metavar="DIR", help="A folder whose Neo4j memgraph runs. Or MEMGRAPH_STORE."),
]
Uri = Annotated[str | None, Option("--uri", metavar="URI", help="Your own Neo4j. Or NEO4J_URI.")]
Agent = Annotated[str | None, Option("--agent", help="The agent, if the store has several.")]
Agents = Annotated[str | None, Option("--agent", help="One agent instead of all.")]
Aloud = Annotated[bool, Option("--aloud", help="Log what is said, which strengthens it.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Csv = Annotated[bool, Option("--csv", help="Print a CSV table.")]
World = Annotated[
    Path | None, Argument(metavar="[WORLD]", help="A YAML file. Else the shipped town.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Say what would happen, and change nothing.")]


def day(help: str) -> Any:
    """An option that takes a day's number or its date."""
    return Option(parser=_day_or_date, metavar="DAY|DATE", help=help)


def _day_or_date(text: object) -> int | date:
    with suppress(ValueError):
        if "-" in str(text):
            return date.fromisoformat(str(text))
        if (number := int(str(text))) >= 1:
            return number
    raise BadParameter(f"give a day from 1 or a date like 2024-03-04, not {text!r}")


Day = Annotated[Any, day("On this day.")]
Since = Annotated[Any, day("On this day or later.")]
Until = Annotated[Any, day("On this day or earlier.")]
Goal = Annotated[str | None, Option(help="With this top-level goal.")]
Near = Annotated[
    str | None,
    Option(metavar="HOW[,HOW]", help="Match near misses too: by stems, meaning or sound."),
]

Aliases = Annotated[
    Path | None, Option(metavar="FILE", help="A table of stable names for wordings.")
]
Embeddings = Annotated[bool, Option("--embeddings", help="Give wordings of like meaning one name.")]
Similarity = Annotated[
    float, Option(min=0.01, max=1, help="The cosine from which --embeddings calls two alike.")
]
SIMILARITY = 0.6


def naming(
    aliases: Path | None, embeddings: bool, similarity: float = SIMILARITY
) -> "Naming | None":
    from memgraph.engine import Naming
    from memgraph.loaders import load_aliases

    if not (aliases or embeddings):
        return None
    table = load_aliases(aliases) if aliases else {}
    return Naming(table, matcher("meaning" if embeddings else None), similarity)


def matcher(ways: str | None) -> "Matcher | None":
    if not ways:
        return None
    from memgraph import lexicon

    known = lexicon.MATCHERS
    chosen = names([ways.lower()])
    if not chosen or set(chosen) - known.keys():
        raise BadParameter(f"choose from {', '.join(known)}, not {ways!r}", param_hint="--near")
    return lexicon.any_of(*(known[way]() for way in chosen))


def assignments(pairs: list[str] | None, option: str) -> dict[str, Any]:
    """From NAME=VALUE. A value that is not JSON is text."""
    values = {}
    for pair in pairs or ():
        name, has_value, text = pair.partition("=")
        if not has_value:
            raise BadParameter(f"write NAME=VALUE, not {pair!r}", param_hint=option)
        try:
            values[name.strip()] = json.loads(text)
        except ValueError:
            values[name.strip()] = text
    return values


def names(lists: list[str]) -> list[str]:
    """Names are separated by commas. One that holds a comma goes in double quotes."""
    rows = csv.reader((text.replace("\n", " ") for text in lists), skipinitialspace=True)
    return [name.strip() for row in rows for name in row if name.strip()]


def as_flags(folder: Path | None, uri: str | None) -> str:
    """The options that name the same store, for a command that we suggest."""
    flags = {"--store": folder, "--uri": uri}
    return "".join(f" {flag} {oslex.quote(value)}" for flag, value in flags.items() if value)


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
