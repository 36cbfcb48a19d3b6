"""The commands with their arguments and options, and the fields of the JSON that they print."""

import io
import json
import shlex
from contextlib import chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from typer.main import get_command

from memgraph.cli import app
from tests.release.surface import REQUIRED

_FILES = {
    "ada.csv": """day,trace,slot.to,subject,target,location,feeling,intensity
1,travel > bus,office,,,,,
2,travel > car,office,,,,,
3,travel > bus,office,,,,,
4,travel > bus,office,,,,,
5,push,,Luke,ada,yard,anger,6
""",
    "quick.toml": "grace_days = 0\nmerging = false\nmax_capacity = 1\nsalient_room = 0\n",
    "world.yaml": 'routine: [{do: dinner, at: "19:00"}]\n',
}

_ON_A_STORE = [
    "import ada.csv --agent ada --dry-run --date-order dmy",
    "import ada.csv --agent ada --parameters quick.toml --date-order mdy",
    "consolidate --day 4",
    "status",
    "parameters --agent ada",
    "recall",
    "recognise --action bus",
    "date --action bus",
    "ask to --day 4",
    "schema --of bus",
    "false-memories",
    "accuracy",
    "why --day 2",
    "tell Luke",
    "reminisce Luke",
    "relations",
    "recollect",
    "recollect --remove",
    "query",
    "query size",
    "query size --show",
    "query chronobag --graphml day.graphml",
    "browser --no-open",
    "draw-world world.yaml",
    "report --out report.html",
    "checkpoint saved",
    "checkpoint",
    "fork ben --until 2",
    "compare ada ben",
    "compare ada ben --day 2",
    "export --agent ben --out ben.memgraph",
    "rollback saved",
    "checkpoint saved --delete",
    "restore ben.memgraph",
    "parameters --agent ben --set recall_noise=0.1",
    "erase --agent ben --day 2 --yes",
    "prune --agent ben --yes",
    "delete --agent ben --yes",
    "query --write \"MATCH (n:Schema {memgraph_id: 'ada/bus'}) SET n.count = 9 RETURN 1 AS done\"",
    "check",
    "server start",
    "server status",
    "server credentials",
]
_WITHOUT_A_STORE = ["simulate world.yaml --days 1 --out life.jsonl", "server stop --store unused"]


def command_surface(command=None, name="memgraph"):
    command = command or get_command(app)
    members = {}
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    for one in command.params:
        if one in arguments:
            members[f"argument {arguments.index(one)}"] = _facts(one)
        else:
            kind = "flag" if one.is_flag else "takes a value"
            members |= {flag: [kind, *_facts(one)] for flag in [*one.opts, *one.secondary_opts]}
    surface = {name: members}
    for word, below in getattr(command, "commands", {}).items():
        surface |= command_surface(below, f"{name} {word}")
    return surface


def _facts(parameter):
    default = parameter.default
    default = default.as_posix() if isinstance(default, Path) else default
    return [
        REQUIRED if parameter.required else f"default {default}",
        *["repeatable"] * (parameter.multiple or parameter.nargs == -1),
    ]


def json_surface(store_folder):
    """Runs the commands that are quick. The store must be empty, and its server running."""
    lines = {line: ["--store", str(store_folder)] for line in _ON_A_STORE}
    lines |= {line: [] for line in _WITHOUT_A_STORE}
    with TemporaryDirectory() as folder, chdir(folder):
        for name, text in _FILES.items():
            Path(name).write_text(text, encoding="utf-8")
        return {
            f"memgraph {line} --json": _fields(_printed([*shlex.split(line), *more, "--json"]))
            for line, more in lines.items()
        }


def _printed(arguments):
    with redirect_stdout(io.StringIO()) as out:
        app(arguments, standalone_mode=False)
    document = json.loads(out.getvalue())
    assert document, f"{arguments} shows no fields"
    return document


def _fields(document):
    """Each field as jq would name it, with the types of its values."""
    types = {}
    for path, value in _walk(document, ""):
        types.setdefault(path or ".", set()).update(_type(value))
    return {path: sorted(names) for path, names in types.items()}


def _walk(value, path):
    yield path, value
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _walk(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _walk(inner, f"{path or '.'}[]")


def _type(value):
    names = {bool: "boolean", int: "number", float: "number", str: "string", list: "array"}
    return [] if value is None else [names.get(type(value), "object")]
