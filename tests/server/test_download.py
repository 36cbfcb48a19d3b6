"""Fetching the jars, from a mirror on loopback that can be told to fail."""

import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from memgraph.engine import ServerError
from memgraph.server import Server, download
from memgraph.server.local import NEO4J_VERSION
from memgraph.support.progress import silent


@pytest.fixture
def jar(tmp_path, monkeypatch):
    """The one jar that was cut short in a cache of its own, and its true content."""
    whole = download.library(NEO4J_VERSION, silent)
    folder = tmp_path / "cache" / whole.name
    folder.mkdir(parents=True)
    smallest, *others = sorted(whole.glob("*.jar"), key=lambda jar: jar.stat().st_size)
    for other in others:
        (folder / other.name).symlink_to(other)
    (folder / smallest.name).write_bytes(smallest.read_bytes()[:100])
    monkeypatch.setenv("MEMGRAPH_CACHE", str(folder.parent))
    monkeypatch.setattr("pooch.core.time", type("NoPauses", (), {"sleep": float}))
    return folder / smallest.name, smallest.read_bytes()


@pytest.fixture
def mirror(jar, monkeypatch):
    """The replies to come: each a status, "cut" or "damaged". Then it sends the jar."""
    replies, content = [], jar[1]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = replies.pop(0) if replies else 200
            self.send_response(reply if isinstance(reply, int) else 200)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write({"cut": content[:9], "damaged": content[::-1]}.get(reply, content))

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        monkeypatch.setenv("MEMGRAPH_MAVEN_URL", f"http://me:secret@127.0.0.1:{http.server_port}/")
        Thread(target=http.serve_forever, args=[0.01]).start()
        yield replies
        http.shutdown()


def test_a_download_that_was_cut_short_is_completed(jar):
    download.library(NEO4J_VERSION, silent)
    assert jar[0].read_bytes() == jar[1]


def test_passing_failures_of_a_mirror_are_retried(jar, mirror):
    mirror += [403, 503, "cut", "damaged"]
    download.library(NEO4J_VERSION, silent)
    assert (jar[0].read_bytes(), mirror) == (jar[1], [])


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(403, "HTTP 403 Forbidden"), ("damaged", "wrong SHA-256"), ("cut", "IncompleteRead")],
)
def test_a_lasting_failure_names_the_host_and_the_cause(mirror, reply, cause):
    mirror += [reply] * 5
    with pytest.raises(ServerError, match=rf"from 127\.0\.0\.1:\d+ .*{cause}.*MAVEN_URL") as failed:
        download.library(NEO4J_VERSION, silent)
    assert "secret" not in str(failed.value)


def test_without_a_network_the_message_says_what_to_carry_over(jar, monkeypatch, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("MEMGRAPH_MAVEN_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(ServerError, match=r"could not fetch Neo4j.*refused.* or copy .*cache"):
            Server(tmp_path / "store").start()
