"""The service's routes with their request and response fields, from its OpenAPI document."""

import json
import os
import re
import subprocess
import sys

import httpx

from tests.release.surface import REQUIRED


def http_surface(login):
    document = _served_document(login)
    surface = {}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            surface |= _route(f"{method.upper()} {path}", route, document["components"]["schemas"])
    return surface


def _served_document(login):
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


def _route(name, route, schemas):
    members = {
        f"{one['in']} {one['name']}": _facts(one["schema"], schemas, one.get("required"))
        for one in route.get("parameters", ())
    }
    surface = {name: members}
    parts = {f"response {status}": part for status, part in route["responses"].items()}
    if "requestBody" in route:
        parts = {"body": route["requestBody"]} | parts
    for title, part in parts.items():
        schema = part.get("content", {}).get("application/json", {}).get("schema", {})
        members[title] = _facts(schema, schemas, part.get("required"))
        surface |= _objects(f"{name} {title}", schema, schemas, is_request=title == "body")
    return surface


def _objects(owner, schema, schemas, *, is_request, above=()):
    """One owner for each object within a schema. A tree is followed until it repeats."""
    surface = {}
    for choice in _choices(schema, schemas):
        if choice in above:
            continue
        fields = choice.get("properties", {})
        required = choice.get("required", ()) if is_request else ()
        if fields:
            surface[owner] = {n: _facts(one, schemas, n in required) for n, one in fields.items()}
        inner = {f"{owner}.{name}": one for name, one in fields.items()}
        inner[f"{owner}[]"] = choice.get("items")
        inner[f"{owner}.*"] = choice.get("additionalProperties")
        for path, one in inner.items():
            if isinstance(one, dict):
                within = (*above, choice)
                surface |= _objects(path, one, schemas, is_request=is_request, above=within)
    return surface


def _choices(schema, schemas):
    if "$ref" in schema:
        return _choices(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    return [c for one in schema.get("anyOf", ()) for c in _choices(one, schemas)] or [schema]


def _facts(schema, schemas, is_required):
    choices = _choices(schema, schemas)
    facts = [choice["type"] for choice in choices if choice.get("type", "null") != "null"]
    facts += [f"choice {v}" for c in choices for v in c.get("items", c).get("enum", ())]
    if "default" in schema:
        facts.append(f"default {json.dumps(schema['default'])}")
    return facts + [REQUIRED] * bool(is_required)
