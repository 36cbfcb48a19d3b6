"""A disk that fills up, and a transaction log that it has damaged."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from datetime import date

import pytest

from memgraph import transfer
from memgraph.analysis import check, query
from memgraph.engine import MemgraphError, Record, ServerError
from memgraph.engine.access import with_lock
from memgraph.engine.migrations import FORMAT
from memgraph.server import Server, open_store, process


def test_on_a_low_disk_writes_are_refused_and_reads_go_on(
    server, login, memory, tmp_path, monkeypatch
):
    if login != server.credentials():
        pytest.skip("the server is Docker's")
    memory.record(["nap"], day=1)
    memory.consolidate(1)
    before = memory.status()
    monkeypatch.setenv("MEMGRAPH_MIN_FREE_MB", str(10**12))
    with open_store(server.folder) as store:
        ada = store.memory()
        for write in (
            lambda: ada.record(["nap"], day=2),
            lambda: store.import_records([Record.of(["run"], day=2, agent="ada")]),
            lambda: ada.consolidate(2),
            lambda: ada.recall(aloud=True),
            lambda: with_lock(ada, lambda agent: agent.run("log/set_start", start=date.today())),
            lambda: transfer.checkpoint(store, "saved"),
            lambda: transfer.delete(ada),
            lambda: transfer.erase(ada, goal="nap"),
            lambda: transfer.prune(ada),
            lambda: query(store, "CREATE ()", write=True),
        ):
            with pytest.raises(
                MemgraphError, match=r"MB free.*Free some space.*deleting free none"
            ):
                write()
        transfer.export(store, tmp_path / "agents.gz")
        assert ([one.goal for one in ada.recall()], ada.status()) == (["nap"], before)


@pytest.mark.parametrize("way", ["record", "import_records"])
def test_one_commit_that_would_not_fit_is_refused(server, login, memory, monkeypatch, way):
    if login != server.credentials():
        pytest.skip("the server is Docker's")
    usage = shutil.disk_usage(server.folder)._replace(free=505 << 20)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    line = Record.of(["nap"], day=1, agent="ada", extra={"note": "z" * 100_000})
    with open_store(server.folder) as store:
        store.memory().record(["wake"], day=1)
        with pytest.raises(ServerError, match=r"505 MB free, this write may need \d+ MB"):
            getattr(store, way)([line] * 60)
        getattr(store, way)([line])
        assert store.memory().status().actions == 2


def test_an_older_store_is_not_migrated_on_a_low_disk(server, login, memory, cypher, monkeypatch):
    if login != server.credentials():
        pytest.skip("the server is Docker's")
    cypher("MATCH (store:MemgraphStore) SET store.format = 2")
    marked = "MATCH (store:MemgraphStore) RETURN store.format AS format"
    with monkeypatch.context() as patch:
        patch.setenv("MEMGRAPH_MIN_FREE_MB", str(10**12))
        with pytest.raises(ServerError, match=r"must be migrated from format 2, but .* MB free"):
            open_store(server.folder)
    assert cypher(marked) == [{"format": 2}]
    open_store(server.folder).close()
    assert cypher(marked) == [{"format": FORMAT}]


@pytest.mark.long
def test_a_real_disk_is_never_filled(tmp_path, monkeypatch):
    mount = ["mount", "-t", "tmpfs", "-o", "size=100m", "tmpfs", tmp_path]
    if os.name != "posix" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    monkeypatch.setenv("MEMGRAPH_MIN_FREE_MB", "40")
    with ExitStack() as stack:
        stack.callback(subprocess.run, ["umount", tmp_path], check=True)
        stack.callback(Server(tmp_path).stop)
        (tmp_path / "ballast").write_bytes(bytes(30 << 20))
        store = stack.enter_context(open_store(tmp_path))
        ada, logged = store.create("ada"), []
        tick = [Record.of(["nap"], day=1, agent="ada", extra={"note": "z" * 900})] * 500
        with pytest.raises(ServerError, match="this write may need"):
            store.import_records(
                Record.of(text="z" * 9000, day=1 + n // 500, agent="bo") for n in range(9000)
            )
        with pytest.raises(ServerError, match="stops writing below 40 MB"):
            logged.extend(store.record(tick) for _ in range(1000))
        (tmp_path / "ballast").unlink()
        ada.record(["nap"], day=1)
        Server(tmp_path).stop()
        with open_store(tmp_path) as reopened:
            assert reopened.memory().status().actions == 500 * len(logged) + 1 > 1


@pytest.mark.long
def test_a_damaged_transaction_log_is_named_and_can_be_recovered_from(tmp_path):
    server, home = Server(tmp_path), tmp_path / "memgraph-neo4j"
    with ExitStack() as stack:
        stack.callback(server.stop)
        with open_store(tmp_path) as store:
            ada = store.create("ada")
            for _ in range(20):
                ada.record(["nap"], day=1)
        java = process.find(home)
        java.kill()
        process.end(java)
        (log,) = (home / "data" / "transactions" / "neo4j").glob("neostore.*")
        log.write_bytes(log.read_bytes()[:-300] + b"\x7f" * 2000)
        with pytest.raises(
            ServerError, match=r"debug.log says: .* memgraph server recover --store"
        ):
            open_store(tmp_path)
        assert server.recover().running
        with open_store(tmp_path) as store:
            assert (store.memory().status().actions, check(store)) == (19, [])
