"""Pin a release in tests/release: `python -m scripts.pin_release VERSION`.

For a new version, this writes a store and an export into its folder, and replaces the pins of what
the manual shows. For a version that has a folder, it lives that folder's life again, which needs
that release's code first on the path:

    git archive COMMIT --prefix=old/memgraph/ | tar -x -C /tmp
    PYTHONPATH=/tmp/old python -m scripts.pin_release VERSION
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import neo4j

from memgraph.engine import Store
from memgraph.server import Server
from memgraph.transfer import export
from tests.release import calls, dumps, pins, surface
from tests.release.contents import contents, contents_of_checkpoints

DOCS = Path(__file__).parent.parent / "docs"


def pin_store(folder: Path, store: Store, driver: neo4j.Driver) -> None:
    for call in pins.read(folder / "life.json.gz"):
        calls.make(store, call)
    pins.write(folder / "store.json.gz", dumps.dump(driver))
    export(store, folder / "agents.memgraph")
    pins.write(folder / "contents.json.gz", contents(store))
    pins.write(folder / "checkpoints.json.gz", contents_of_checkpoints(store))


def pin_manual(server: Server, driver: neo4j.Driver) -> None:
    """Keep the examples, and the part of the surface whose names the manual shows as code."""
    pages = {page.name: page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md"))}
    del pages["developing.md"]
    examples = {
        name: "\n".join(blocks)
        for name, text in pages.items()
        if (blocks := re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    }
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", " ".join(pages.values()), re.DOTALL))
    shown = {*re.findall(r"\w+", code), *re.findall(r"-[\w-]+", code)}
    python = surface.python()
    kinds = {
        "commands": surface.commands(),
        "json": surface.json_fields(server.folder),
        "routes": surface.routes(server.credentials()),
        "queries": surface.queries(driver),
        "python": {name: python[name] for name in python if {*name.split(".")} <= shown},
    }
    documented = {
        kind: {
            owner: " ".join(sorted(members & shown)) for owner, members in sorted(owners.items())
        }
        for kind, owners in kinds.items()
    }
    pins.write(pins.FOLDER / "surface.yaml", documented)
    pins.write(pins.FOLDER / "examples.json.gz", examples)


def pin(folder: Path, server: Server) -> None:
    login = server.credentials()
    auth = (login.username, login.password)
    with neo4j.GraphDatabase.driver(login.uri, auth=auth, telemetry_disabled=True) as driver:
        if not folder.exists():
            from tests.release import story  # An earlier release cannot import it.

            pin_manual(server, driver)
            driver.execute_query("MATCH (n) DETACH DELETE n")
            folder.mkdir()
            pins.write(folder / "life.json.gz", story.life())
        with Store(login.uri, *auth) as store:
            pin_store(folder, store, driver)


def main(version: str) -> None:
    with TemporaryDirectory() as store_folder:
        server = Server(store_folder)
        try:
            server.start()
            pin(pins.FOLDER / version, server)
        finally:
            server.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
