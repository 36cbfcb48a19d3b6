"""Pin the installed release in tests/release/VERSION: its surface, a store and its answers.

Run `python -m scripts.pin_release` with the release's code, once. The tests of every later release
are held to these files, so they are never written again.
"""

import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import neo4j

from memgraph.engine import Store
from memgraph.server import Server
from memgraph.transfer import export
from tests.release import calls, dumps, experiments, graph, pins, story
from tests.release.answers import plain
from tests.release.command_surface import command_surface, json_surface
from tests.release.http_surface import http_surface
from tests.release.python_surface import python_surface
from tests.release.query_surface import query_surface


def pin_store(folder: Path, store: Store, driver: neo4j.Driver) -> None:
    life = story.life()
    for call in life:
        calls.make(store, call)
    dumped = dumps.dump(driver)
    counts = graph.census(dumped)
    if missing := [part for part in graph.documented() if not counts[part]]:
        sys.exit(f"the life in tests/release/story.py leaves no {', '.join(missing)}")
    pins.write(folder / "life.json.gz", life)
    pins.write(folder / "store.json.gz", dumped)
    pins.write(folder / "graph.yaml", {part: counts[part] for part in graph.documented()})
    export(store, folder / "agents.memgraph")


def pin_answers(folder: Path, store: Store) -> None:
    def answered(call: list) -> list:
        answer = plain(calls.make(store, call), story.unpinned_fields(call))
        if call[0] == "check" and answer:
            sys.exit(f"the release finds problems in its own store: {answer}")
        return [call, answer]

    stages = {stage: list(map(answered, asked)) for stage, asked in story.stages().items()}
    pins.write(folder / "answers.json.gz", stages)


def pin(folder: Path, server: Server) -> None:
    login = server.credentials()
    auth = (login.username, login.password)
    with neo4j.GraphDatabase.driver(login.uri, auth=auth, telemetry_disabled=True) as driver:
        with Store(login.uri, *auth) as store:
            pin_store(folder, store, driver)
            pin_answers(folder, store)
            pins.write(folder / "experiments.json.gz", experiments.saved_runs(store))
        driver.execute_query("MATCH (n) DETACH DELETE n")
        pins.write(folder / "queries.yaml", query_surface(driver))
    pins.write(folder / "python.yaml", python_surface())
    pins.write(folder / "commands.yaml", command_surface())
    pins.write(folder / "json.yaml", json_surface(server.folder))
    pins.write(folder / "http.yaml", http_surface(login))


def main() -> None:
    target = pins.FOLDER / version("memgraph-episodic")
    if target.exists():
        sys.exit(f"{target.name} is pinned already; raise the version in pyproject.toml")
    with TemporaryDirectory() as files, TemporaryDirectory() as store_folder:
        server = Server(store_folder)
        try:
            server.start()
            pin(Path(files), server)
        finally:
            server.stop()
        shutil.copytree(files, target)
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
