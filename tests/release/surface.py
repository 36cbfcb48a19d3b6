"""What programs can rely on, as {owner: members}: a command's options, a route's fields."""

import inspect
import io
import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import chdir, redirect_stdout
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import httpx
from typer.main import get_command

from memgraph.analysis import named_queries
from memgraph.cli import app

_PACKAGES = """analysis engine experiments lexicon live.behaviour_trees live.mcp_server live.service
    loaders server simulator stories transfer tulving views"""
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
    "rollback saved --delete-newer",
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


def commands(command=None, name="memgraph"):
    command = command or get_command(app)
    options = [one for one in command.params if one.param_type_name == "option"]
    found = {name: {flag for one in options for flag in [*one.opts, *one.secondary_opts]}}
    for word, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{name} {word}")
    return found


def json_fields(store_folder):
    """Runs the commands that are quick. The store must be empty, and its server running."""
    lines = {line: ["--store", str(store_folder)] for line in _ON_A_STORE}
    lines |= {line: [] for line in _WITHOUT_A_STORE}
    with TemporaryDirectory() as folder, chdir(folder):
        for name, text in _FILES.items():
            Path(name).write_text(text, encoding="utf-8")
        return {line: _printed_keys([*shlex.split(line), *more]) for line, more in lines.items()}


def _printed_keys(arguments):
    keys = set()
    with redirect_stdout(io.StringIO()) as out:
        app([*arguments, "--json"], standalone_mode=False)
    json.loads(out.getvalue(), object_hook=keys.update)
    return keys


def routes(login):
    document = _openapi(login)
    schemas, found = document["components"]["schemas"], {}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            name, sent = f"{method.upper()} {path}", route.get("parameters", ())
            found[name] = {one["name"] for one in sent} | _fields(route.get("requestBody"), schemas)
            found[f"{name} response"] = _fields(route["responses"].get("200"), schemas)
    return found


def _fields(part, schemas):
    """The fields of the objects that a part of an OpenAPI document refers to, at any depth."""
    names = set(re.findall(r"/schemas/([\w-]+)", json.dumps(part))) & schemas.keys()
    if not names:
        return set()
    others = {name: schema for name, schema in schemas.items() if name not in names}
    own = {field for name in names for field in schemas[name].get("properties", ())}
    return own | _fields([schemas[name] for name in names], others)


def _openapi(login):
    command = [sys.executable, "-c", "from memgraph.cli import main; main()", "serve"]
    with subprocess.Popen(
        [*command, "--port", "0", "--uri", login.uri],
        env=os.environ | {"NEO4J_PASSWORD": login.password, "MEMGRAPH_TOKEN": ""},
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            said = process.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+", said)
            assert address, said
            return httpx.get(f"{address[0]}/openapi.json", timeout=120, trust_env=False).json()
        finally:
            process.kill()


def queries(driver):
    """Each named query's parameters and columns."""
    found = {}
    for one in named_queries():
        columns = driver.execute_query(
            f"EXPLAIN {one.cypher}", {"agent": "ada"} | one.defaults
        ).keys
        found[one.name] = {*one.defaults, *columns}
    return found


def python():
    """Each exported name's optional parameters and, for a class, its fields and methods."""
    found = {}
    for package in _PACKAGES.split():
        module = import_module(f"memgraph.{package}")
        for name in module.__all__:
            owner, value = f"{package}.{name}", getattr(module, name)
            members = _members(value)
            found[owner] = _optional_parameters(value) | members.keys()
            for member in filter(lambda one: inspect.isroutine(members[one]), members):
                found[f"{owner}.{member}"] = _optional_parameters(members[member])
    return found


def _members(value):
    bases = [one for one in getattr(value, "__mro__", ()) if one.__module__.startswith("memgraph")]
    names = {name for base in bases for name in [*vars(base), *inspect.get_annotations(base)]}
    return {name: getattr(value, name, None) for name in names if not name.startswith("_")}


def _optional_parameters(value):
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return set()
    names = {one.name for one in parameters if one.default is not one.empty}
    for one in parameters:
        if one.kind is one.VAR_KEYWORD:
            for unpacked in get_args(one.annotation):
                names |= {*getattr(unpacked, "__annotations__", ())}
    return names
