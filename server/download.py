"""Neo4j's jars: one verified download, shared by all stores.

Neo4j Community is GPL-3, so it is fetched and never shipped. `jars/VERSION.txt` pins each jar.
"""

import hashlib
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from filelock import FileLock
from platformdirs import user_cache_path

from memgraph.engine import ServerError
from memgraph.support.progress import Progress

_THREADS = 8
_TIMEOUT_SECONDS = 60


class Jar(NamedTuple):
    sha256: str
    group: str
    artifact: str
    version: str
    classifier: str

    @property
    def file_name(self) -> str:
        return "-".join(filter(None, self[1:])) + ".jar"


def library(version: str, progress: Progress) -> Path:
    """The folder of a version's jars, after fetching any that it lacks."""
    cache = Path(os.environ.get("MEMGRAPH_CACHE") or user_cache_path("memgraph-episodic"))
    folder = cache.absolute() / f"neo4j-{version}"
    jars = _pinned(version)
    if _lacking(jars, folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "download.lock"):
            _fetch_all(_lacking(jars, folder), folder, progress)
    return folder


def _pinned(version: str) -> list[Jar]:
    pins = resources.files("memgraph.server") / "jars" / f"{version}.txt"
    if not pins.is_file():
        raise ServerError(f"this release of memgraph cannot run Neo4j {version}")
    return [Jar(*line.replace(" ", ":").split(":")) for line in pins.read_text().splitlines()]


def _lacking(jars: list[Jar], folder: Path) -> list[Jar]:
    return [jar for jar in jars if not _is_whole(folder / jar.file_name, jar)]


def _is_whole(path: Path, jar: Jar) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == jar.sha256


def _fetch_all(jars: list[Jar], folder: Path, progress: Progress) -> None:
    pool = ThreadPoolExecutor(_THREADS)
    try:
        for done, _ in enumerate(pool.map(lambda jar: _fetch(jar, folder), jars), 1):
            progress("Fetching Neo4j, once for all stores", done, len(jars))
    finally:
        pool.shutdown(cancel_futures=True)


def _fetch(jar: Jar, folder: Path) -> None:
    from jgo.maven import MavenContext  # slow to import, and needed only once

    # jgo trusts any file that it finds in its cache, so it gets an empty one.
    with TemporaryDirectory() as scratch:
        maven = MavenContext(repo_cache=Path(scratch), timeout=_TIMEOUT_SECONDS)
        release = maven.project(jar.group, jar.artifact).at_version(jar.version)
        try:
            fetched = release.artifact(classifier=jar.classifier).resolve()
        except (OSError, RuntimeError) as error:
            raise ServerError(
                f"could not fetch Neo4j ({type(error).__name__} on {jar.file_name}). Check the"
                f" network and try again, or copy {folder} from a machine that has it"
            ) from error
        if not _is_whole(fetched, jar):
            raise ServerError(f"{jar.file_name} arrived damaged (wrong SHA-256); try again")
        shutil.move(fetched, folder / jar.file_name)
