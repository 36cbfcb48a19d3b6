import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Thread

import pytest
import trustme

from memgraph.engine import ServerError, Store
from memgraph.engine.access import transact
from memgraph.engine.database.failures import explained


@pytest.fixture
def untrusted_port():
    """A TLS server on loopback, with a certificate from an authority that nobody knows."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)

    def serve():
        with suppress(OSError):
            while True:
                client, _ = listener.accept()
                with client, suppress(OSError):
                    context.wrap_socket(client, server_side=True).close()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


@pytest.mark.parametrize("scheme", ["bolt+s", "neo4j+s"])
def test_a_rejected_certificate_is_named(untrusted_port, scheme):
    with pytest.raises(ServerError, match=r"certificate .* rejected: unable to get local issuer"):
        Store(f"{scheme}://127.0.0.1:{untrusted_port}", password="unused")


def test_a_server_without_tls_is_named(login):
    with pytest.raises(ServerError, match="If it has no TLS"):
        Store(login.uri.replace("bolt", "bolt+s"), login.username, login.password)


def test_a_full_heap_is_explained_after_one_more_try(store, monkeypatch):
    """The texts differ, since a newer Neo4j does not count the same one again."""
    too_much = "UNWIND range(1, 100000) AS row RETURN collect($text + row)[-1]"
    monkeypatch.setattr("memgraph.cypher.text", lambda name: too_much)
    tries = []

    def work(transaction):
        tries.append(transaction)
        transaction.run("too much", text="x" * 100_000)

    with pytest.raises(ServerError, match=r"too little memory .* MEMGRAPH_HEAP"):
        transact(store, work)
    assert len(tries) == 2


def test_agents_are_listed_while_another_thread_deletes_them(store, memory, cypher):
    """Bare nodes, since it takes thousands of deletions for some to fall within a listing."""
    cypher("UNWIND range(1, 4000) AS n CREATE (:Agent {memgraph_id: 'bot' + n, name: 'bot' + n})")
    names = set(store.agents())
    delete = (
        "MATCH (a:Agent WHERE a.name <> 'ada') CALL (a) { DELETE a } IN TRANSACTIONS OF 20 ROWS"
    )
    with ThreadPoolExecutor(1) as pool:
        deletion = pool.submit(cypher, delete)
        while not deletion.done():
            assert {"ada"} <= set(store.agents()) <= names
    assert store.agents() == ["ada"]


@pytest.mark.parametrize(
    ("first", "raised"), [(KeyboardInterrupt, KeyboardInterrupt), (ValueError, BufferError)]
)
def test_a_rollback_that_fails_after_ctrl_c_is_ctrl_c(first, raised):
    def fail_twice():
        try:
            raise first
        finally:
            raise BufferError

    with pytest.raises(raised), explained("bolt://127.0.0.1"):
        fail_twice()
