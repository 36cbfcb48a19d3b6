"""Write the pages of docs/ that come from the code. `make docs` runs this, and a test checks it."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from typer.main import get_command

from memgraph.analysis import named_queries
from memgraph.cli import app
from memgraph.cypher import reads_snapshot
from memgraph.engine import Parameters
from memgraph.engine.intake.parameter_changes import CHANGEABLE

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- Below here, written by `make docs`. -->\n"
EVERYWHERE = {"--store", "--uri", "--json", "--help"}
_SHARED_FROM = 3
"""An option that so many commands have, with the same help, is explained only once."""


class Option(NamedTuple):
    name: str
    meaning: str

    @property
    def shown(self) -> str:
        return self.name if self is _CUES else f"`{self.name}`"

    @property
    def item(self) -> str:
        return f"- {self.shown}: {self.meaning}\n" if self.meaning else f"- {self.shown}\n"


_CUES = Option("the cues", "")


def commands() -> Iterator[str]:
    found = dict(_commands(get_command(app), "memgraph"))
    options = {
        name: [_option(one) for one in command.params if one.opts[0] not in EVERYWHERE]
        for name, command in found.items()
    }
    cues = [one for one in options["memgraph recall"] if one.name.lstrip("-") in _cue_names()]
    for own in options.values():
        if set(cues) <= set(own):
            own[:] = [_CUES, *(one for one in own if one not in cues)]
    shared: dict[str, Option] = {}
    for one, count in Counter(chain(*options.values())).most_common():
        if count >= _SHARED_FROM:
            shared.setdefault(one.name, one)
    yield "\n"
    yield from (shared[name].item for name in sorted(shared) if name != _CUES.name)
    for name, command in found.items():
        also = [one.shown for one in options[name] if one in shared.values()]
        items = [one.item for one in options[name] if one not in shared.values()]
        yield f"\n## {name.removeprefix('memgraph ')}\n\n{command.help}\n"
        yield from ["\n", *items] if items else []
        yield f"\nAlso {', '.join(also)}.\n" if also else ""


def _commands(group, prefix: str) -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def _cue_names() -> set[str]:
    """Those that the table of cues explains."""
    table = (DOCS / "questions.md").read_text("utf-8").partition("## Cues")[2].partition("##")[0]
    return set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))))


def _option(option) -> Option:
    is_flag = option.opts[0].startswith("--")
    flags = "/".join([*option.opts, *option.secondary_opts])
    default = (
        f" Default: {option.default}." if option.default and option.default is not True else ""
    )
    required = " Required." if option.required and is_flag else ""
    name = flags if is_flag else option.metavar or option.name.upper()
    return Option(name, f"{option.help or ''}{required}{default}")


def parameters() -> Iterator[str]:
    yield "\n"
    for name, value in Parameters().model_dump().items():
        meaning = " ".join(Parameters.model_fields[name].description.split())
        shown = f"{value:.4g}" if isinstance(value, float) else json.dumps(value)
        star = "\\*" if name in CHANGEABLE else ""
        yield f"- `{name}`{star} (`{shown}`): {meaning}\n"


def queries() -> Iterator[str]:
    yield "\n"
    for one in named_queries():
        link = f"[`{one.name}`](../cypher/queries/{one.name}.cypher)"
        star = "\\*" if reads_snapshot(one.cypher) else ""
        takes = f" ({', '.join(one.defaults)})" if one.defaults else ""
        yield f"- {link}{star}{takes}: {one.purpose}\n"


def pages() -> dict[Path, str]:
    parts = {"commands.md": commands(), "parameters.md": parameters(), "queries.md": queries()}
    return {
        DOCS / name: (DOCS / name).read_text("utf-8").partition(MARK)[0] + MARK + "".join(part)
        for name, part in parts.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
