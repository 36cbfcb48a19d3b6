"""`memgraph mcp`, through the SDK's own client."""

import asyncio
import json
import os

from mcp import Client, StdioServerParameters

from memgraph.live.mcp_server import mcp_server
from tests.faults.harness import MEMGRAPH


def talk(server, *calls):
    """Gives the tools, and each call's data or error."""

    async def run():
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
            results = [await client.call_tool(name, arguments) for name, arguments in calls]
        return tools, [r.content[0].text if r.is_error else r.structured_content for r in results]

    return asyncio.run(run())


def test_a_day_over_standard_input_and_output(store, login):
    store.create("another")
    command = StdioServerParameters(
        command=MEMGRAPH,
        args=["mcp", "--agent", "Marta", "--parameters", "sharp", "--uri", login.uri],
        env=os.environ | {"NEO4J_PASSWORD": login.password},
    )
    theft = {"action": "steal", "subject": "Kurt", "feeling": "reproach", "location": "cafe"}
    tools, (_, _, morning, memories, answer, story, relations, refusal) = talk(
        command,
        ("observe", {"text": "My father had a stroke.", "salience": 1, "time": "8:30"}),
        ("observe", {"text": "Kurt took the tip jar.", **theft}),
        ("sleep", {}),
        ("reminisce", {"key": "How is my family doing?", "limit": 1}),
        ("ask", {"want": "subject", "action": "steal"}),
        ("tell", {"key": "Kurt"}),
        ("relations", {}),
        ("observe", {"text": "x" * 10_001}),
    )
    assert [t.name for t in tools] == ["observe", "reminisce", "ask", "tell", "relations", "sleep"]
    assert not any("agent" in tool.input_schema["properties"] for tool in tools)
    assert (morning["day"], memories["text"]) == (2, "Day 1: My father had a stroke.")
    assert answer["value"] == relations["result"][0]["person"] == "Kurt"
    assert "Kurt stole" in story["result"]
    assert "the limit is 10,000" in refusal
    assert "source" not in json.dumps([memories, answer, [tool.output_schema for tool in tools]])
    assert [one.actions for one in store.status()] == [2, 0]


def test_a_speaker_is_who_acts_and_an_observation_without_a_time_follows_the_last(store):
    _, (*_, answer, memories) = talk(
        mcp_server(store, "ada", None),
        ("observe", {"text": "I ate pears.", "time": "9:00"}),
        ("observe", {"text": "I sold pears."}),
        ("observe", {"text": "Fool!", "speaker": "Bo", "action": "insult", "target": "me"}),
        ("ask", {"want": "subject", "action": "insult"}),
        ("reminisce", {"key": "pears", "limit": 2}),
    )
    assert (answer["value"], memories["text"]) == (
        "Bo",
        "Day 1: I ate pears.\nDay 1: I sold pears.",
    )


def test_an_observation_that_is_meant_to_be_secret_is_never_told(store):
    theft = {"text": "I stole the boat.", "action": "steal"}
    faults = [{"secret": "y"}, {"secrets": True}, {"attention": True}, {"location": [3, 4]}]
    _, (*refusals, _, story) = talk(
        mcp_server(store, "ada", None),
        *(("observe", theft | fields) for fields in [*faults, {"secret": True}]),
        ("tell", {"day": 1}),
    )
    assert all(name in refusal for (name,), refusal in zip(faults, refusals, strict=True))
    assert "stole" not in story["result"]
    assert store.memory().status().actions == 1


def test_a_bound_server_reaches_no_other_agent_and_an_unbound_one_reaches_all(store, memory):
    memory.record(text="The gold is in the well.", day=1)
    asking = ("reminisce", {"key": "gold", "agent": "ada"})
    assert "well" not in str(talk(mcp_server(store, "bo", None), asking)[1])
    later = ("observe", {"agent": "cy", "text": "Rain.", "time": "2024-03-04T08:00"})
    far = ("observe", later[1] | {"time": "2042-03-04T08:00"})
    _, (found, born, refusal) = talk(mcp_server(store, None, None), asking, later, far)
    assert (found["text"], born["day"]) == ("Day 1: The gold is in the well.", 1)
    assert "mistyped" in refusal
