"""Likeness, and choices that can be rejected, over HTTP and MCP."""

import pytest

from memgraph.live.mcp_server import mcp_server
from tests.live.test_mcp import talk

CHOICE = {"want": "dress", "among": ["pink", "green"], "or_none": True}


@pytest.fixture
def ada(agent):
    memory = agent(gain=10, score_gain=0, floor=0.1)
    memory.record(["party", "dance"], slots={"dress": "red"}, day=1)
    memory.consolidate(1)
    return memory


def test_a_described_likeness_turns_a_rejection_into_a_mix_up(http, ada):
    assert http.ask("/ask", agent="ada", **CHOICE)["status"] == "rejected"
    for bad in ({"alike": {"red": {"pink": 9}}}, {"features": {"Bo": "tall"}}, {"names": ["red"]}):
        assert http.post("/descriptions", json=bad).is_client_error
    assert http.post("/descriptions", json={"alike": {"red": {"pink": 0.9}}}).status_code == 204
    assert http.ask("/descriptions", agent="ada")[0]["alike"] == {"pink": 0.9}
    answer = http.ask("/ask", agent="ada", **CHOICE)
    assert (answer["value"], answer["judgement"], answer["mistaken_for"]) == (
        "pink",
        "remember",
        "red",
    )
    assert http.ask("/recognise", agent="ada", object="pink")["mistaken_for"] == "red"


def test_a_language_model_gets_the_agents_view_of_a_choice(store, ada):
    _, (rejected,) = talk(mcp_server(store, "ada", None), ("ask", CHOICE))
    ada.describe(alike={"red": {"pink": 0.9}})
    _, (mixed_up,) = talk(mcp_server(store, "ada", None), ("ask", CHOICE))
    assert (rejected["value"], rejected["status"]) == (None, "rejected")
    assert (mixed_up["value"], mixed_up["judgement"]) == ("pink", "remember")
    assert "red" not in str(mixed_up)
