"""Write the pages of docs/ that come from the code. `make docs` runs this, and a test checks it."""

import json
from collections.abc import Iterator
from pathlib import Path

from typer.main import get_command

from memgraph.analysis import named_queries
from memgraph.cli import app
from memgraph.cypher import reads_snapshot
from memgraph.engine import Parameters

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- Below here, written by `make docs`. -->\n"
SHARED = {"--store", "--uri", "--json", "--help"}


def commands(group=None, prefix: str = "memgraph") -> Iterator[str]:
    for name, command in (group or get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
            continue
        yield f"\n## {prefix} {name}\n\n{command.help}\n"
        rows = [_option(one) for one in command.params if one.opts[0] not in SHARED]
        yield from ["\n| | |\n|---|---|\n", *rows] if rows else []


def _option(option) -> str:
    is_flag = option.opts[0].startswith("--")
    name = "/".join([*option.opts, *option.secondary_opts]) if is_flag else option.metavar
    default = (
        f" Default: {option.default}." if option.default and option.default is not True else ""
    )
    required = " Required." if option.required and is_flag else ""
    return f"| `{name}` | {option.help or ''}{required}{default} |\n"


def parameters() -> Iterator[str]:
    yield "\n| parameter | default | meaning |\n|---|---|---|\n"
    for name, value in Parameters().model_dump().items():
        meaning = " ".join(Parameters.model_fields[name].description.split())
        shown = f"{value:.4g}" if isinstance(value, float) else json.dumps(value)
        yield f"| `{name}` | `{shown}` | {meaning} |\n"


def queries() -> Iterator[str]:
    yield "\n| query | parameters | gives |\n|---|---|---|\n"
    for one in named_queries():
        link = f"[`{one.name}`](../cypher/queries/{one.name}.cypher)"
        star = " *" if reads_snapshot(one.cypher) else ""
        purpose = one.purpose.replace("|", "\\|")
        yield f"| {link}{star} | {', '.join(one.defaults)} | {purpose} |\n"


def pages() -> dict[Path, str]:
    parts = {"commands.md": commands(), "parameters.md": parameters(), "queries.md": queries()}
    return {
        DOCS / name: (DOCS / name).read_text("utf-8").partition(MARK)[0] + MARK + "".join(part)
        for name, part in parts.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
