import json

import pytest

from memgraph.court import games
from memgraph.court.case import load_case
from memgraph.court.service import application
from memgraph.transfer.temporary import temporary_agents
from tests.live.conftest import served, wait_until
from tests.lives import commute, live
from tests.snapshot import snapshot


@pytest.fixture
def app(store, case_file):
    return application(store, {"goose": load_case(case_file())})


def started(http, seed=0):
    route = f"/games/{http.tell('/games', case='goose', seed=seed)['id']}"
    wait_until(lambda: http.ask(route)["inquiry"])
    return route


def test_the_truth_stays_on_the_server_until_the_verdict(app):
    with served(app) as http:
        assert http.ask("/cases")[0]["title"] == "The stolen goose"
        game = started(http)
        asked = http.tell(f"{game}/questions", witness="Sharp", topic="coat")
        assert asked == http.ask(game)
        assert "culprit" not in json.dumps(asked)
        assert http.get("/agents").status_code == 404
        assert http.tell(f"{game}/verdict", suspect="Ann")["inquiry"]["truth"]["accused"] == "Ann"


def test_two_games_of_one_case_do_not_meet(app):
    with served(app) as http:
        first, second = started(http), started(http)
        assert http.tell(f"{first}/questions", witness="Vague", topic="coat", suggestion="red")
        http.tell(f"{first}/days")
        inquiry = http.tell(f"{second}/questions", witness="Vague", topic="coat")["inquiry"]
        assert (inquiry["day"], [one["value"] for one in inquiry["statements"]]) == (1, [None])


def test_games_leave_the_users_agents_alone_and_clean_up(app, store, cypher):
    live(store, (2, commute("bus")), agent="Sharp")
    before, nodes = snapshot(cypher, "Sharp"), cypher("MATCH (n) RETURN count(n)")
    with served(app) as http:
        given_up, left_open = started(http), started(http)
        http.tell(f"{left_open}/days")
        assert [http.delete(given_up).status_code for _ in range(2)] == [204, 204]
        assert "has ended" in http.get(given_up).json()["error"]
        assert (store.agents(), len(temporary_agents(store))) == (["Sharp"], 4)
    assert (snapshot(cypher, "Sharp"), cypher("MATCH (n) RETURN count(n)")) == (before, nodes)


def test_no_route_reaches_a_users_agent_or_lists_the_games(app, store):
    store.create("ada").record(["take_the_goose"], day=1, slots={"wearing": "velvet"})
    with served(app) as http:
        game = started(http)
        answers = [
            http.get("/games"),
            http.get("/games/ada"),
            http.post("/games", json={"case": "ada"}),
            http.post(f"{game}/questions", json={"witness": "ada", "topic": "coat"}),
        ]
        assert [one.status_code for one in answers] == [405, 400, 400, 400]
        http.delete("/games/ada")
        assert "velvet" not in json.dumps(http.tell(f"{game}/verdict", suspect="Ann"))
    assert store.memory("ada").status().actions == 1


def test_one_game_too_many_ends_the_one_that_was_left_alone_longest(app, monkeypatch):
    monkeypatch.setattr(games, "MAX_GAMES", 2)
    with served(app) as http:
        first, second = started(http), started(http)
        http.ask(first)
        started(http)
        assert [http.get(one).status_code for one in (first, second)] == [200, 400]


def test_a_page_of_another_site_is_refused(app):
    with served(app) as http:
        new = http.post("/games", json={"case": "goose"}, headers={"Origin": "http://other.test"})
        assert new.status_code == 403
