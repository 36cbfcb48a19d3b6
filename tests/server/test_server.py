"""The local server's bad days."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest
from jgo.maven import MavenContext

from memgraph.engine import ServerError
from memgraph.server import Server, download, open_store, process
from memgraph.server.local import NEO4J_VERSION
from memgraph.support.progress import silent


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A cache of its own, whole but for one jar that was cut short."""
    whole = download.library(NEO4J_VERSION, silent)
    folder = tmp_path / "cache" / whole.name
    folder.mkdir(parents=True)
    smallest, *others = sorted(whole.iterdir(), key=lambda jar: jar.stat().st_size)
    for jar in others:
        (folder / jar.name).symlink_to(jar)
    (folder / smallest.name).write_bytes(smallest.read_bytes()[:100])
    monkeypatch.setenv("MEMGRAPH_CACHE", str(folder.parent))
    return folder / smallest.name, smallest


def test_a_download_that_was_cut_short_is_completed(cache):
    cut, whole = cache
    download.library(NEO4J_VERSION, silent)
    assert cut.read_bytes() == whole.read_bytes()


def test_without_a_network_the_message_says_what_to_carry_over(cache, monkeypatch, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nowhere = {"central": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        monkeypatch.setattr(
            "jgo.maven.MavenContext", lambda **given: MavenContext(**given, remote_repos=nowhere)
        )
        with pytest.raises(ServerError, match=r"could not fetch Neo4j.* or copy .*cache"):
            Server(tmp_path / "store").start()


def test_only_our_own_server_is_ever_signalled(tmp_path):
    home = tmp_path / "memgraph-neo4j"
    (home / "run").mkdir(parents=True)
    waiting = [sys.executable, "-c", "input()", f"--home-dir={home}"]
    with subprocess.Popen(waiting, stdin=subprocess.PIPE) as stranger:
        (home / "run" / "neo4j.pid").write_text(str(stranger.pid))
        assert not Server(tmp_path).stop().running
        assert stranger.poll() is None
        stranger.communicate(b"\n")


@pytest.mark.parametrize(
    ("settings", "message"),
    [('{"format": 2}', "from a newer memgraph"), ("{", "is damaged"), (None, "holds the password")],
)
def test_unusable_settings_are_one_clear_message(tmp_path, settings, message):
    (tmp_path / "memgraph-neo4j" / "data" / "databases").mkdir(parents=True)
    if settings:
        (tmp_path / "memgraph-neo4j" / "server.json").write_text(settings)
    with pytest.raises(ServerError, match=message):
        Server(tmp_path).start()


def test_the_server_listens_on_loopback_only(server):
    sockets = process.find(server.folder / "memgraph-neo4j").net_connections()
    listening = [one.laddr.ip for one in sockets if not one.raddr]
    assert len(listening) == 2
    assert {address.removeprefix("::ffff:") for address in listening} == {"127.0.0.1"}


@pytest.mark.long
def test_two_starts_at_once_then_a_crash_and_a_port_since_taken(tmp_path):
    server = Server(tmp_path / "my store")
    home = server.folder / "memgraph-neo4j"
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        stack.callback(server.stop)
        one, other = pool.map(lambda _: Server(server.folder).start(), range(2))
        assert one == other
        with open_store(server.folder) as store:
            store.create("ada").record(["nap"], day=1)
        java = process.find(home)
        java.kill()
        process.end(java)
        taken = json.loads((home / "server.json").read_text())["bolt"]
        stack.enter_context(socket.create_server(("127.0.0.1", taken)))
        with open_store(server.folder) as store:
            assert store.memory().status().actions == 1
        assert server.status().bolt_uri != one.bolt_uri
    assert not [p for p in psutil.process_iter(["cmdline"]) if str(home) in str(p.info["cmdline"])]
