"""Neo4j's jars: one verified download, shared by all stores.

Neo4j Community is GPL-3, so it is fetched and never shipped. `jars/VERSION.txt` pins each jar.
"""

import hashlib
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from filelock import FileLock
from platformdirs import user_cache_path

from memgraph.engine import ServerError
from memgraph.support.progress import Progress

_THREADS = 8
_RETRIES = 4
"""For each jar, after pauses of 1, 2, 3 and 4 s."""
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

    @property
    def maven_path(self) -> str:
        name = self.file_name.removeprefix(f"{self.group}-")
        return "/".join([*self.group.split("."), self.artifact, self.version, name])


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
    import pooch  # These two are slow to import, and needed only once.
    from jgo.constants import MAVEN_CENTRAL_URL

    repository = (os.environ.get("MEMGRAPH_MAVEN_URL") or MAVEN_CENTRAL_URL).rstrip("/")
    pooch.get_logger().setLevel(logging.WARNING)
    files = pooch.Pooch(
        folder,
        repository,
        registry={jar.file_name: jar.sha256 for jar in jars},
        urls={jar.file_name: f"{repository}/{jar.maven_path}" for jar in jars},
        retry_if_failed=_RETRIES,
    )

    downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS, stream=False)

    def fetch(jar: Jar) -> None:
        try:
            files.fetch(jar.file_name, downloader=downloader)
        except (OSError, ValueError) as error:
            host = urlsplit(repository).netloc.rpartition("@")[2]  # Without any password.
            raise ServerError(
                f"could not fetch Neo4j from {host or repository} ({jar.file_name}:"
                f" {_cause(error)}). Try again, which keeps what has arrived; or set"
                f" MEMGRAPH_MAVEN_URL to a Maven mirror; or copy {folder} from a machine that"
                " has it"
            ) from error

    pool = ThreadPoolExecutor(_THREADS)
    try:
        for done, _ in enumerate(pool.map(fetch, jars), 1):
            progress("Fetching Neo4j, once for all stores", done, len(jars))
    finally:
        pool.shutdown(cancel_futures=True)


def _cause(error: BaseException) -> str:
    """Such as "HTTP 503 Service Unavailable" or "[Errno 111] Connection refused"."""
    if (response := getattr(error, "response", None)) is not None:
        return f"HTTP {response.status_code} {response.reason}"
    if type(error) is ValueError:
        return "it arrived with the wrong SHA-256"
    while inner := error.__cause__ or error.__context__:
        error = inner
    return str(error)
