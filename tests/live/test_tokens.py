import gzip
from concurrent.futures import ThreadPoolExecutor

import pytest

from memgraph.engine import Store
from memgraph.live import hosting, service, service_token
from memgraph.transfer import checkpoint, rollback
from memgraph.transfer.exports import export_bytes
from tests.commands.conftest import cli as cli
from tests.live.conftest import served, wait_until

OWN = "0123456789abcdef"


@pytest.fixture(autouse=True)
def _no_override(monkeypatch):
    monkeypatch.delenv("MEMGRAPH_TOKEN", raising=False)


def status(http, token):
    return http.get("/agents", headers={"Authorization": f"Bearer {token}"}).status_code


def test_a_store_has_one_token_whoever_asks_first(store, login):
    store.create("ada")
    with ThreadPoolExecutor(8) as pool:
        (token,) = set(pool.map(service_token, [store] * 8))
    with Store(login.uri, login.username, login.password) as again:
        assert (service_token(again), len(token)) == (token, 32)


def test_the_command_prints_and_renews_it(cli, monkeypatch):
    first = cli("token").out.strip()
    assert cli("token --json").json == {"token": first}
    renewed = cli("token --renew --json").json["token"]
    assert first != renewed == cli("token").out.strip()
    monkeypatch.setenv("MEMGRAPH_TOKEN", OWN)
    assert cli("token").out == f"{OWN}\n"
    assert "MEMGRAPH_TOKEN overrides" in cli("token --renew").err


def test_it_is_in_no_copy_and_no_rollback_brings_an_old_one_back(store, memory, cypher):
    old = service_token(store).encode()
    checkpoint(store, "start")
    (saved,) = cypher("MATCH (part:SavedAgent) RETURN part.data AS data")
    assert old not in gzip.decompress(saved["data"]) + gzip.decompress(export_bytes(store))
    new = service_token(store, renew=True)
    rollback(store, "start")
    assert service_token(store) == new


def test_a_running_service_follows_a_renewal(http, store):
    old = service_token(store)
    new = service_token(store, renew=True)
    assert (status(http, new), status(http, old)) == (200, 401)
    service_token(store, renew=True)
    wait_until(lambda: status(http, new) == 401)


@pytest.mark.parametrize(
    ("variable", "keywords", "expected"),
    [
        ("", {}, [401, 200, 401]),
        (OWN, {}, [401, 401, 200]),
        ("", {"token": OWN}, [401, 401, 200]),
        (OWN, {"no_token": True}, [200, 200, 200]),
    ],
)
def test_whom_serve_lets_in(store, monkeypatch, variable, keywords, expected):
    stored, apps = service_token(store), []
    monkeypatch.setenv("MEMGRAPH_TOKEN", variable)
    monkeypatch.setattr(service, "warm_up", lambda store: None)
    monkeypatch.setattr(hosting, "run", lambda app, *_: apps.append(app))
    service.serve(store, port=0, **keywords)
    with served(*apps) as http:
        assert [
            http.get("/agents").status_code,
            status(http, stored),
            status(http, OWN),
        ] == expected
