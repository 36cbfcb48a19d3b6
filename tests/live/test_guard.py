import socket

import pytest

from memgraph.engine import InputError
from memgraph.live.guard import MAX_BODY_BYTES, checked_origin
from memgraph.live.service import serve


def status(http, headers):
    return http.post("/agents", json={"agent": "ada"}, headers=headers).status_code


def test_without_a_token_only_this_machines_programs_are_served(serving, store):
    http = serving(no_token=True)
    for headers in (
        {"Host": "game.example"},
        {"Host": "localhost.game.example"},
        {"Host": "["},
        {"Origin": "http://game.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        assert status(http, headers) == 403, headers
    assert store.agents() == []
    own_page = {"Origin": str(http.base_url), "Sec-Fetch-Site": "same-origin"}
    assert [status(http, h) for h in ({}, own_page, {"Host": "[::1]:80"})] == [200] * 3


def test_every_route_needs_the_token_and_any_host_will_do(http, store):
    token = http.headers.pop("Authorization").removeprefix("Bearer ")
    for path, methods in http.ask("/openapi.json")["paths"].items():
        assert {http.request(method, path).status_code for method in methods} == {401}
    for wrong in (token, "Bearer", f"Bearer {token}0", f"Basic {token}", "Bearer é".encode()):
        assert status(http, {"Authorization": wrong}) == 401
    assert "`memgraph token`" in http.get("/agents").json()["error"]
    assert store.agents() == []
    assert status(http, {"Authorization": f"Bearer {token}", "Host": "game.example"}) == 200


def test_a_body_is_limited_whether_or_not_it_declares_its_length(http):
    body = b'{"agent": "ada"}'.ljust(MAX_BODY_BYTES)
    answers = [
        http.post("/agents", content=content, headers={"Content-Type": "application/json"})
        for content in (body + b" ", iter([body, b" "]), body)
    ]
    assert [answer.status_code for answer in answers] == [413, 413, 200]
    assert ["error" in answer.json() for answer in answers] == [True, True, False]


@pytest.mark.parametrize(
    ("host", "access", "message"),
    [
        ("0.0.0.0", {"no_token": True}, "not loopback, so it needs a token"),
        ("", {"no_token": True}, "not loopback, so it needs a token"),
        ("127.0.0.1", {"token": "short"}, "at least 16 ASCII characters"),
        ("127.0.0.1", {"token": ""}, "at least 16 ASCII characters"),
        ("127.0.0.1", {"token": "0123456789abcdef", "no_token": True}, "not both"),
        ("127.0.0.1", {}, "cannot listen on 127.0.0.1, port .*in use"),
    ],
)
def test_the_service_does_not_start_unguarded_or_on_a_taken_port(store, host, access, message):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match=message):
        serve(store, host, taken.getsockname()[1], **access)


GAME = "http://localhost:5173"


def preflight(http, origin):
    asked = {"Method": "DELETE", "Headers": "content-type,authorization", "Private-Network": "true"}
    headers = {f"Access-Control-Request-{name}": value for name, value in asked.items()}
    return http.options("/agents", headers=headers | {"Origin": origin})


def test_only_the_allowed_origins_pages_are_served_and_only_as_loopback(serving, store):
    http = serving(no_token=True, allow_origins=[f"{GAME}/", "HTTPS://Game.example:443"])
    for headers in (
        {"Origin": "http://localhost:5174"},
        {"Origin": "http://game.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Origin": GAME, "Host": "rebound.example"},
    ):
        assert status(http, headers) == 403, headers
    assert store.agents() == []
    assert not preflight(http, "http://game.example").is_success
    for origin in (GAME, "https://game.example"):
        page = {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
        for answer in (preflight(http, origin), http.get("/agents", headers=page)):
            assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (
                200,
                origin,
            )


def test_an_allowed_page_still_needs_the_token_and_can_read_that(serving):
    http = serving(allow_origins=[GAME])
    del http.headers["Authorization"]
    assert preflight(http, GAME).is_success
    refusal = http.get("/agents", headers={"Origin": GAME})
    assert (refusal.status_code, refusal.headers["Access-Control-Allow-Origin"]) == (401, GAME)


def test_an_origin_is_one_site():
    for text in ("*", "null", "localhost:5173", f"{GAME}/play", "https://*.example"):
        with pytest.raises(InputError, match="is no origin"):
            checked_origin(text)


def test_an_export_may_be_larger_than_other_bodies(http):
    answer = http.post("/restore", content=bytes(MAX_BODY_BYTES + 1))
    assert (answer.status_code, "no whole export" in answer.json()["error"]) == (400, True)
