"""The server of one store folder: its ports, password and life cycle."""

import json
import logging
import os
import secrets
import socket
import time
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, field, replace
from importlib import resources
from pathlib import Path
from string import Template

import oslex
import psutil
from filelock import FileLock
from platformdirs import user_data_path

from memgraph.engine import ServerError, Store, access
from memgraph.engine.database import Disk
from memgraph.server import download, logs, process
from memgraph.support.errors import DatabaseOfflineError
from memgraph.support.progress import Progress, silent

NEO4J_VERSION = "5.26.30"
_FORMAT = 1
_START_SECONDS = 300
_MIN_FREE_MB = 500
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServerStatus:
    running: bool
    bolt_uri: str | None
    browser_url: str | None


@dataclass(frozen=True)
class Credentials:
    uri: str
    username: str
    password: str = field(repr=False)


@dataclass(frozen=True)
class _Settings:
    """What a folder remembers of its server, in `server.json`."""

    format: int
    neo4j: str
    password: str
    bolt: int = 0
    http: int = 0


class Server:
    """The Neo4j server of a store folder. It keeps running until it is stopped.

    The folder defaults to `MEMGRAPH_STORE`, and then to one in the user's data directory.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        chosen = folder or os.environ.get("MEMGRAPH_STORE")
        self.folder = Path(chosen or user_data_path("memgraph-episodic")).expanduser().resolve()
        self._store_option = f" --store {oslex.quote(self.folder)}" if chosen else ""
        self._home = self.folder / "memgraph-neo4j"
        self._settings_file = self._home / "server.json"
        self._console = self._home / "console.log"

    def start(self, progress: Progress = silent) -> ServerStatus:
        """Start the server unless it runs already, and wait until its database answers."""
        self._open(progress).close()
        return self._status(running=True)

    def recover(self, progress: Progress = silent) -> ServerStatus:
        """Restart the server, and let it drop the damaged end of its transaction log.

        Commits from the damage on are lost. Copy the folder first, and run `check` afterwards.
        """
        self.credentials()  # Refuses a folder that has no server.
        self.stop()
        self._open(progress, strict=False).close()
        return self._status(running=True)

    def stop(self) -> ServerStatus:
        if self._home.is_dir():
            with self._lock():
                if running := process.find(self._home):
                    process.end(running)
        return self.status()

    def status(self) -> ServerStatus:
        return self._status(running=process.find(self._home) is not None)

    def credentials(self) -> Credentials:
        if not self._settings_file.exists():
            raise ServerError(
                f"{self.folder} has no server yet; run: memgraph server start{self._store_option}"
            )
        settings = self._settings()
        return Credentials(f"bolt://127.0.0.1:{settings.bolt}", "neo4j", settings.password)

    def _open(self, progress: Progress, *, strict: bool = True) -> Store:
        disk = Disk(self.folder, _min_free_mb(), self._home / "data" / "transactions" / "neo4j")
        self._run(progress, strict=strict)
        login = self.credentials()
        try:
            return access.store_on_disk(login.uri, (login.username, login.password), "neo4j", disk)
        except DatabaseOfflineError as error:
            self.stop()  # So that the next command tries to open it anew.
            raise self._failure("could not open its database", "logs/debug.log") from error

    def _run(self, progress: Progress, *, strict: bool) -> None:
        heap = process.heap_flag()
        self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(PermissionError):  # Some file systems have no modes.
            self._home.chmod(0o700)  # A copy, as from a backup, may have lost it.
        with self._lock():
            running = process.find(self._home)
            self._await(running or self._launch(progress, strict=strict))
        stop = f"memgraph server stop{self._store_option}"
        if not running:
            _log.info("Neo4j keeps running between commands. Stop it with: %s", stop)
        elif os.environ.get("MEMGRAPH_HEAP") and heap not in running.cmdline():
            _log.warning("Neo4j runs with another heap. MEMGRAPH_HEAP applies after: %s", stop)

    def _failure(self, what: str, log_name: str) -> ServerError:
        log = self._home / log_name
        remedy = (
            f"Its transaction log is damaged. Copy {self.folder}, make sure that its disk has"
            f" room, and run: memgraph server recover{self._store_option}"
            if logs.blames_transaction_log(log)
            else "Put that right, and try again"
        )
        return ServerError(f"Neo4j {what}. {log} says: {logs.last_failure(log)}. {remedy}")

    def _status(self, *, running: bool) -> ServerStatus:
        if not running:
            return ServerStatus(False, None, None)
        settings = self._settings()
        browser = f"http://localhost:{settings.http}/browser/"
        login = f"?dbms=bolt://neo4j@localhost:{settings.bolt}"
        return ServerStatus(True, self.credentials().uri, browser + login)

    def _lock(self) -> FileLock:
        return FileLock(self._home / "server.lock")

    def _settings(self) -> _Settings:
        try:
            saved = json.loads(self._settings_file.read_text())
            if saved["format"] > _FORMAT:
                raise ServerError(f"{self.folder} is from a newer memgraph; upgrade to open it")
            return _Settings(**saved)
        except (ValueError, KeyError, TypeError) as error:
            raise ServerError(f"{self._settings_file} is damaged: {error}") from error

    def _launch(self, progress: Progress, *, strict: bool) -> psutil.Process:
        is_new = not self._settings_file.exists()
        if is_new and (self._home / "data" / "databases").exists():
            raise ServerError(f"{self._settings_file}, which holds the password, is missing")
        settings = _new_settings() if is_new else self._settings()
        library = download.library(settings.neo4j, progress)
        _log.info("Starting Neo4j %s in %s", settings.neo4j, self.folder)
        if is_new:
            self._configure(settings, strict=strict)
            process.set_password(self._home, library, settings.password)
        bolt, http = _free_ports(settings.bolt, settings.http)
        settings = replace(settings, bolt=bolt, http=http)
        self._configure(settings, strict=strict)
        draft = self._settings_file.with_suffix(".new")
        draft.write_text(json.dumps(asdict(settings), indent=2))
        draft.replace(self._settings_file)
        return process.launch(self._home, library, settings.neo4j, self._console)

    def _configure(self, settings: _Settings, *, strict: bool) -> None:
        for folder in ("conf", "web"):
            (self._home / folder).mkdir(exist_ok=True)
        files = ["neo4j.conf"] + ["neo4j-2026.conf"] * (not settings.neo4j.startswith("5."))
        template = Template("".join((resources.files(__package__) / f).read_text() for f in files))
        more = {"strict": str(strict).lower(), "cache_mb": max(process.heap_mb() // 4, 16)}
        text = template.substitute(asdict(settings), **more)
        (self._home / "conf" / "neo4j.conf").write_text(text)

    def _await(self, server: psutil.Process) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while b" Started." not in self._console.read_bytes():
            if not process.is_alive(server):
                raise self._failure("stopped while starting", self._console.name)
            if time.monotonic() > deadline:
                raise ServerError(f"Neo4j is not up after {_START_SECONDS} s; see {self._console}")
            time.sleep(0.1)


def _new_settings() -> _Settings:
    return _Settings(
        _FORMAT, os.environ.get("MEMGRAPH_NEO4J") or NEO4J_VERSION, password=secrets.token_hex(16)
    )


def _min_free_mb() -> int:
    megabytes = os.environ.get("MEMGRAPH_MIN_FREE_MB") or str(_MIN_FREE_MB)
    if not megabytes.isdecimal():
        raise ServerError(f'MEMGRAPH_MIN_FREE_MB is "{megabytes}"; give a whole number, as 200')
    return int(megabytes)


def _free_ports(*wanted: int) -> list[int]:
    """The wanted ports where they are free, so that bookmarks last, and else any others."""
    with ExitStack() as held:
        return [held.enter_context(_listen(port)).getsockname()[1] for port in wanted]


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError:
        return socket.create_server(("127.0.0.1", 0))


def open_store(
    folder: str | os.PathLike[str] | None = None, *, progress: Progress = silent
) -> Store:
    """Open the store in a folder, fetching and starting its server if need be."""
    return Server(folder)._open(progress)
