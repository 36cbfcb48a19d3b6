import inspect
import json
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import asdict
from functools import partial
from threading import Event, Thread

import pytest

from memgraph.engine import Naming, Record
from memgraph.engine.access import with_lock
from memgraph.engine.log import SceneFields
from memgraph.live.messages import Line
from memgraph.live.warm_up import warm_up
from memgraph.transfer.temporary import temporary_agents
from tests.live.conftest import wait_until
from tests.lives import QUICK, fields_of, random_life, records_of
from tests.snapshot import snapshot

DINNER = {"agent": "ada", "day": 1.8, "trace": ["dinner", "eat"], "slots": {"food": "soup"}}


def as_json(results):
    return json.loads(json.dumps([asdict(result) for result in results]))


def test_a_life_over_http_leaves_the_memory_that_its_import_does(http, store, agent, cypher):
    life = random_life(3, 5)
    http.tell("/agents", agent="ada", parameters=QUICK)
    for day, episodes in enumerate(life, 1):
        lines = [line | {"agent": "ada"} for line in fields_of(day, episodes)]
        assert http.tell("/records", batch=day, records=lines)["added"]
        http.tell("/nights", day=day)
    http.morning()
    twin = agent("twin", **QUICK)
    store.import_records(records_of(life, "twin"))
    twin.consolidate(5)
    assert snapshot(cypher, "ada") == snapshot(cypher, "twin")
    assert http.ask("/recall", agent="ada") == as_json(twin.recall()) != []
    assert http.ask("/date", agent="ada", limit=2) == as_json(twin.date(limit=2))


def test_a_date_works_wherever_a_day_does(http):
    http.tell("/agents", agent="ada")
    lived = {"2024-05-01": "dig", "2024-05-02": "jog", "2024-05-03": "nap"}
    lines = [{"agent": "ada", "time": day, "trace": [goal]} for day, goal in lived.items()]
    http.tell("/records", batch="b", records=lines)
    http.sleep("2024-05-02")
    assert http.ask("/agents")[0]["slept_through"] == 2
    ask = partial(http.ask, agent="ada")
    for field, goals in {"day": ["jog"], "since": ["nap", "jog"], "until": ["jog", "dig"]}.items():
        assert [one["goal"] for one in ask("/recall", **{field: "2024-05-02"})] == goals
    for path in ("/recognise", "/date", "/tell"):
        assert ask(path, day="2024-05-02") == ask(path, day=2) != ask(path, day=1)
    for day, problem in {"2024-04-30": "before day 1", "2024-04-31": "a date like"}.items():
        refused = http.get("/recall", params={"agent": "ada", "day": day})
        assert refused.is_client_error
        assert problem in refused.text


def test_an_action_is_logged_once_and_can_be_asked_about_at_once(http):
    name = 'a/b & "c"?'
    http.tell("/agents", agent=name)
    receipts = [http.tell("/records", batch="b", records=[DINNER | {"agent": name}]) for _ in "12"]
    assert receipts == [{"added": True}, {"added": False}]
    assert [(one["agent"], one["actions"]) for one in http.ask("/agents")] == [(name, 1)]
    cues = [{"object": "soup"}, {"object": "soups"}, {"object": "soups", "near": "stems"}]
    answers = [http.ask("/recognise", agent=name, **cue)["recognised"] for cue in cues]
    assert answers == [True, False, True]
    assert http.ask("/schema", agent=name, of="eat.food=soup", given=["dinner"])["count"] == 1


def test_a_line_has_every_field_of_a_record():
    keywords = inspect.signature(Record.of).parameters.keys() - {"origin", "scene"}
    assert Line.model_fields.keys() == keywords | SceneFields.__annotations__.keys()


def test_a_line_can_be_a_scene_and_its_blank_fields_count_as_left_out(http, memory):
    scene = {"subject": "Luke", "target": "ada", "location": "yard", "people": ["Mary"]}
    blanks = {"time": "", "episode": None, "outcome": "", "in_sight": [], "teller": ""}
    line = {"agent": "ada", "day": 1, "trace": ["push"], "feeling": "fear", "intensity": 7}
    http.tell("/records", batch="b", records=[line | scene | blanks])
    (episode,) = http.ask("/recall", agent="ada", person="Mary")
    (push,) = episode["tree"]["children"]
    assert (episode["goal"], push["slots"]["target"]["object"]) == ("scene at yard", "me")
    assert push["feeling"] == {"emotion": "fear", "intensity": 7, "towards": "Luke"}


def test_wordings_get_their_names(serving, memory):
    http = serving(naming=Naming({"supper": "dinner"}))
    http.tell("/records", batch="b", records=[DINNER | {"trace": ["supper", "eat"]}])
    assert [episode.goal for episode in memory.recall()] == ["dinner"]


def test_a_bad_line_is_named_and_nothing_of_its_batch_is_kept(http, memory):
    for fault, message in [
        ({"trace": []}, 'records.1: "trace" is empty'),
        ({"dialogue": ["Hello"]}, 'records.1: "dialogue" must be like'),
        ({"trace": "dinner"}, 'records.1: "trace" must be a list'),
        ({"trace": ["\ud800"]}, "is not valid Unicode"),
        ({"slots": {"food": ["soup"]}}, 'records.1: the object in slot "food" must be text'),
        ({"slot": {}}, '"records.1.slot" in the body: no such field'),
        ({"day": True}, '"records.1.day" in the body: Input should be a valid number'),
        ({"day": float("nan")}, 'records.1: "day" must be a number'),
        ({"day": None}, 'records.1: "time" and "day" are both missing'),
        ({"intensity": 3}, 'records.1: "intensity" needs a "feeling"'),
        ({"secret": "y"}, 'records.1: "secret" must be true or false'),
        ({"attention": 0}, 'records.1: "attention" must be from'),
        ({"text": ["Hush."]}, 'records.1: "text" must be text'),
        ({"location": [3, 4]}, 'records.1: "location" must be text'),
        ({"trace": ["a\0b"]}, "has the character NUL"),
        ({"agent": "ben"}, 'there is no agent "ben"'),
    ]:
        body = json.dumps({"batch": "b", "records": [DINNER, DINNER | fault]})
        answer = http.post("/records", content=body, headers={"Content-Type": "application/json"})
        assert (answer.status_code, message in answer.json()["error"]) == (400, True), answer.text
    assert memory.status().actions == 0


def test_every_other_refusal_is_json_that_says_what_to_do(http, memory):
    as_json = {"Content-Type": "application/json"}
    for answer, status, message in [
        (http.post("/records", content="{", headers=as_json), 400, "not JSON, at character 1"),
        (http.post("/records", content="[" * 100_000, headers=as_json), 400, "parsing the body"),
        (http.post("/agents", content='{"agent": "ben"}'), 415, "Content-Type: application/json"),
        (http.post("/agents", json={"agent": "b", "parameters": {"x": 1}}), 400, "no such param"),
        (http.get("/recall?agent=ada&gaol=nap"), 400, '"gaol" in the query'),
        (http.get("/recall?agent=ada&since=3&until=2"), 400, "runs backwards"),
        (http.get("/recall?agent=ben"), 400, 'no agent "ben"; this store has ada'),
        (http.post("/nights", json={"day": 700_000}), 400, "less than or equal to 40000"),
        (http.post("/rollback", json={"name": "x"}), 400, 'no checkpoint "x"'),
        (http.get("/remember"), 404, "see /docs"),
    ]:
        assert answer.status_code == status, answer.text
        assert message in answer.json()["error"]


@pytest.fixture
def held(store):
    """Holds the lock of "ben", as a long night would, until the event is set."""
    ben, is_held, release = store.create("ben"), Event(), Event()
    thread = Thread(target=with_lock, args=(ben, lambda agent: is_held.set() or release.wait()))
    thread.start()
    is_held.wait()
    yield release
    release.set()
    thread.join()


def test_others_live_on_while_a_night_is_under_way(http, memory, held):
    http.tell("/nights", agent="ben", day=2)
    http.tell("/nights", agent="ben", day=1)
    http.tell("/records", batch="b", records=[DINNER])
    assert http.ask("/recognise", agent="ada", goal="dinner")["recognised"]
    assert [(one["state"], one["through"]) for one in http.ask("/nights")] == [("sleeping", 2)]
    held.set()
    assert [(one["state"], one["slept_through"]) for one in http.morning()] == [("done", 2)]
    assert [one["slept_through"] for one in http.ask("/agents")] == [0, 2]


def test_one_agents_failed_night_is_reported_and_the_others_sleep(http, store, memory, cypher):
    store.create("ben")
    cypher("""MATCH (agent:Agent {name: 'ada'}) SET agent.parameters = '{"novelty": 1}'""")
    ada, ben = http.sleep(1)
    assert (ada["state"], "from a newer memgraph" in ada["error"]) == ("failed", True)
    assert (ben["state"], ben["slept_through"]) == ("done", 1)


def test_a_rollback_cancels_the_nights_that_are_still_to_come(http, memory):
    http.tell("/records", batch="b", records=[DINNER])
    assert http.tell("/checkpoints", name="slot 1")["days"] == {"ada": 1}
    http.tell("/nights", day=40_000, force=True)
    wait_until(lambda: http.ask("/nights")[0]["slept_through"])
    late = http.post("/records", json={"batch": "late", "records": [DINNER]})
    assert "records.0: this is day 1, but" in late.json()["error"]
    assert http.tell("/rollback", name="slot 1") == {"restored": ["ada"], "deleted": [], "kept": []}
    assert http.ask("/nights") == []
    assert (memory.status().slept_through, memory.status().actions) == (0, 1)
    assert [saved["name"] for saved in http.ask("/checkpoints")] == ["slot 1"]
    assert http.delete("/checkpoints", params={"name": "slot 1"}).status_code == 204
    assert http.ask("/checkpoints") == []


def test_two_services_warm_up_at_once_unseen_and_leave_nothing_behind(store, cypher, caplog):
    seen = set()
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(warm_up, store) for _ in range(2)]
        while wait(runs, timeout=0.2).not_done:
            assert store.agents() == []
            seen.update(temporary_agents(store))
    assert ([run.result() for run in runs], len(seen)) == ([None, None], 2)
    assert "Could not" not in caplog.text
    assert cypher("MATCH (n) RETURN labels(n) AS labels") == [{"labels": ["MemgraphStore"]}]
