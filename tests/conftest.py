"""All tests share one Neo4j that they start themselves, and that nothing else uses."""

import logging
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import neo4j
import pytest

from memgraph.engine import Parameters, Store
from memgraph.engine.database import Transaction
from memgraph.loaders import load_parameters
from memgraph.server import Credentials, Server

ROOT = Path(__file__).parent.parent


def pytest_addoption(parser):
    parser.addoption("--docker", action="store_true", help="take Neo4j from docker/compose.yaml")
    parser.addoption("--faults", type=int, default=10, help="about how many faults to inject")
    parser.addoption("--fault-seed", type=int, default=0)


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test can reach the store or the server of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("NEO4J_") or name == "MEMGRAPH_STORE":
                patch.delenv(name)
        patch.setenv("MEMGRAPH_STORE", str(tmp_path_factory.mktemp("unused")))
        yield


@pytest.fixture(scope="session")
def docker_compose_file():
    return str(ROOT / "docker" / "compose.yaml")


@pytest.fixture(scope="session")
def docker_setup():
    return ["up --detach --wait neo4j"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    own = Server(tmp_path_factory.mktemp("a store with spaces"))
    try:
        own.start()
        yield own
    finally:
        own.stop()


@pytest.fixture(scope="session")
def login(request):
    if not request.config.getoption("--docker"):
        return request.getfixturevalue("server").credentials()
    password = secrets.token_hex(8)
    os.environ.update(NEO4J_PASSWORD=password, NEO4J_BOLT_PORT="0", NEO4J_HTTP_PORT="0")
    port = request.getfixturevalue("docker_services").port_for("neo4j", 7687)
    return Credentials(f"bolt://127.0.0.1:{port}", "neo4j", password)


@pytest.fixture(scope="session")
def driver(login):
    auth = (login.username, login.password)
    with neo4j.GraphDatabase.driver(login.uri, auth=auth, telemetry_disabled=True) as connection:
        yield connection


@pytest.fixture
def cypher(driver):
    """Runs a query, as a user would in Browser, on a database that starts empty."""

    def run(query, **parameters):
        with driver.session() as session:
            return session.run(query, parameters).data()

    run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS")
    return run


@pytest.fixture
def store(login, cypher, caplog):
    caplog.set_level(logging.INFO, "neo4j.notifications")
    with Store(login.uri, login.username, login.password) as opened:
        yield opened
    notices = [record.getMessage() for record in caplog.get_records("call")]
    assert not [notice for notice in notices if "DEPRECATION" in notice]


@pytest.fixture
def memory(store):
    return store.create("ada")


@pytest.fixture
def agent(store):
    """Makes an agent with some parameters."""
    return lambda name="ada", **parameters: store.create(name, Parameters(**parameters))


@pytest.fixture
def human(agent):
    """Makes an agent with the `human` preset, and some changes to it."""
    return lambda name="ada", **changes: agent(
        name, **load_parameters("human").model_dump() | changes
    )


@pytest.fixture
def before(monkeypatch):
    """Runs some work in another thread, the first time that a query is about to run."""

    @contextmanager
    def run_before(query, work, *, waits=False):
        run, started = Transaction.run, []

        def interrupted(transaction, name, /, **parameters):
            if name == query and not started:
                started.append(None)
                started.append(pool.submit(work))
                if waits:
                    with pytest.raises(TimeoutError):
                        started[1].result(0.5)
                else:
                    started[1].result(20)
            return run(transaction, name, **parameters)

        with ThreadPoolExecutor(1) as pool, monkeypatch.context() as patch:
            patch.setattr(Transaction, "run", interrupted)
            yield lambda: started[1].result()

    return run_before


@pytest.fixture
def shared_data():
    """Real data sets are not ours to ship. MEMGRAPH_DATA names the folder that has them."""
    folder = Path(os.environ.get("MEMGRAPH_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("no real data sets; set MEMGRAPH_DATA")
    return folder
