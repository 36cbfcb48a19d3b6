"""A few faults of each kind. `make test-faults` asks for 200."""

import sys
from math import ceil
from random import Random

import pytest

from tests.faults.harness import Harness

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

SHARES = {
    "kill_client": 0.22,
    "ctrl_c": 0.2,
    "cut_connection": 0.2,
    "lose_commit_reply": 0.2,
    "race": 0.08,
    "recall_at_night": 0.05,
    "kill_server": 0.05,
}


@pytest.fixture
def run(request, store, cypher, login, tmp_path):
    def run(faults, server=None):
        harness = Harness(store, cypher, login, server, tmp_path)
        for fault in faults:
            trials = ceil(SHARES[fault] * request.config.getoption("--faults") - 1e-9)
            for trial in range(trials):
                name = f"{fault}-{request.config.getoption('--fault-seed')}-{trial}"
                harness.trial(fault, Random(name), name)
            print(f"{fault}: {trials} survived")

    return run


@pytest.mark.long
def test_a_disturbed_client_loses_nothing_and_counts_nothing_twice(run):
    run([fault for fault in SHARES if fault != "kill_server"])


@pytest.mark.long
def test_a_killed_server_loses_nothing_and_counts_nothing_twice(run, server, login):
    if login != server.credentials():
        pytest.skip("the server is Docker's")
    run(["kill_server"], server)
