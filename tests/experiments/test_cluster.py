"""Studies on a real Dask scheduler with two workers, each with a Neo4j of its own."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import psutil
import pytest

from memgraph.experiments import Cluster, Design, run_experiment
from tests.experiments.conftest import STUDY


class Workers(NamedTuple):
    address: str
    processes: list[subprocess.Popen]
    folders: list[Path]
    """For each, where it keeps temporary files."""


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"tcp://127.0.0.1:{listener.getsockname()[1]}"


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def stores_in(folder):
    return list(folder.glob("memgraph-*"))


def servers_in(folder):
    commands = (one.info["cmdline"] or [] for one in psutil.process_iter(["cmdline"]))
    return [line for line in commands if any(f"--home-dir={folder}" in word for word in line)]


@pytest.fixture
def workers(tmp_path):
    address, folders = free_address(), [tmp_path / f"worker {n}" for n in (1, 2)]
    on_loopback = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--host"]
    with ExitStack() as running:

        def start(folder, *arguments):
            folder.mkdir(exist_ok=True)
            command = [sys.executable, "-m", "dask", *arguments]
            own = os.environ | {"TMPDIR": str(folder)}
            process = running.enter_context(subprocess.Popen(command, env=own, cwd=folder))
            running.callback(process.terminate)
            return process

        start(tmp_path, "scheduler", *on_loopback, address)
        worker = ["worker", address, "--nthreads", "1", "--no-nanny", *on_loopback, "127.0.0.1"]
        yield Workers(address, [start(folder, *worker) for folder in folders], folders)
    wait_until(lambda: not any(map(stores_in, folders)))
    assert not servers_in(tmp_path)


@pytest.mark.long
def test_two_workers_give_the_results_of_one_store_even_if_one_is_killed(cli, store, file, workers):
    study = file("mine.yaml", STUDY)
    for line in (
        "experiment --sweep decay=0.3,0.9 --subjects 4",
        "ablate",
        "fit --vary decay=0.2:1 --candidates 2",
    ):
        here, there = (
            cli(f"{line} --json {where} " + f"--out {out}" * (line != "ablate"), study).json
            for out, where in {"here": "", "there": f"--scheduler {workers.address}"}.items()
        )
        assert here == there != []
    assert [len(servers_in(folder)) for folder in workers.folders] == [1, 1]

    def kill_one(title, done, total):
        if done == 2:
            workers.processes[0].kill()

    design = Design.of(study, subjects=12)
    with Cluster(workers.address) as cluster:
        result = run_experiment(cluster, design, progress=kill_one)
    assert result.trials == run_experiment(store, design).trials
    wait_until(lambda: not stores_in(workers.folders[0]))
    assert [len(servers_in(folder)) for folder in workers.folders] == [0, 1]


def test_a_scheduler_that_is_not_there_and_a_store_beside_one_are_refused(cli, monkeypatch):
    monkeypatch.setattr("memgraph.experiments.cluster._CONNECTING_SECONDS", 0.2)
    address = free_address()
    assert (
        f"cannot reach a Dask scheduler at {address}"
        in cli("ablate lures --scheduler", address).err
    )
    assert "TLS configuration" in cli("ablate lures --scheduler", address.replace("tcp", "tls")).err
    assert "leave out --store" in cli("ablate lures --store here --scheduler", address).err


@pytest.mark.long
def test_a_scheduler_without_memgraph_is_named(cli, tmp_path):
    address = free_address()
    program = "import sys; sys.modules['memgraph'] = None; import dask.cli; dask.cli.run_cli()"
    arguments = ["scheduler", "--dashboard-address", "127.0.0.1:0", "--host", address]
    with subprocess.Popen([sys.executable, "-c", program, *arguments], cwd=tmp_path) as scheduler:
        try:
            refused = cli("ablate lures --scheduler", address)
        finally:
            scheduler.terminate()
    assert f"install memgraph where {address} runs" in refused.err


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGTERM")
def test_a_scratch_store_goes_when_a_batch_system_ends_every_process(tmp_path):
    (folder := tmp_path / "store").mkdir()
    command = [sys.executable, "-m", "memgraph.server.scratch", folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as remover:
        remover.stdin.write(b" " * 2**21)  # More than a pipe holds, so this waits until it reads.
        remover.terminate()
    assert not folder.exists()
