"""What a game needs beside recording and recall: presets, saved files, and mending mistakes."""

from memgraph.engine import Character
from memgraph.loaders import load_parameters
from memgraph.stories import load_templates
from memgraph.transfer import checkpoint, export, rollback
from tests.live.conftest import wait_until
from tests.live.test_service import DINNER
from tests.live.test_stories import PUSH


def refusal(answer):
    assert 400 <= answer.status_code < 500, answer.text
    return answer.json()["error"]


def test_a_preset_is_a_name_and_never_a_file(http, store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    character = {"relations": {"Bo": {"like": 4}}}
    expected = load_parameters("sharp").model_copy(
        update={"seed": 3, "decay": 0.1, "character": Character(**character)}
    )
    for name in ("sharp", "mine.toml"):
        (tmp_path / name).write_text("grace_days = 99")
    new = {"preset": "sharp", "parameters": {"seed": 3, "decay": 0.1}, "character": character}
    http.tell("/agents", agent="ada", **new)
    assert store.memory("ada").parameters == expected
    for name in ("mine.toml", str(tmp_path / "sharp")):
        assert "no preset" in refusal(http.post("/agents", json={"agent": "bo", "preset": name}))

    assert http.tell("/parameters", agent="ada", parameters={"gain": 0.25})["gain"] == 0.25
    http.tell("/agents", agent="ada", **new)
    assert http.ask("/parameters", agent="ada")["gain"] == 0.25
    fixed = {"agent": "ada", "parameters": {"seed": 4}}
    assert "seed cannot change" in refusal(http.post("/parameters", json=fixed))


def test_a_newcomer_recalls_at_once_and_a_later_day_is_said_to_wait(http, memory):
    def record(day):
        return http.tell("/records", batch=str(day), records=[DINNER | {"day": day}])

    assert record(35.5) == {"added": True}
    assert [one["last_day"] for one in http.ask("/recall", agent="ada")] == [35]
    assert record(36.5) == {"added": True, "waiting": ["ada"]}
    http.sleep(35)
    assert record(36.6) == {"added": True}


def test_a_day_waits_again_after_a_rollback_that_the_service_did_not_make(http, store, memory):
    def record(batch):
        return http.tell("/records", batch=batch, records=[DINNER | {"day": 2}])

    memory.record(["dinner"], day=1)
    checkpoint(store, "first")
    memory.consolidate(1)
    assert record("before") == {"added": True}
    rollback(store, "first")
    assert record("after") == {"added": True, "waiting": ["ada"]}


def test_a_far_day_needs_force_and_its_nights_can_be_cancelled(http, store, memory):
    http.tell(
        "/records", batch="first", records=[DINNER | {"day": None, "time": "2024-03-04T19:00"}]
    )
    story = http.ask("/tell", agent="ada")
    store.create("bo")
    for path, body in [
        ("/nights", {"day": 40_000}),
        ("/nights", {"day": "2042-03-04", "agent": "ada"}),
        ("/records", {"batch": "b", "records": [DINNER, DINNER | {"day": 368}]}),
        (
            "/records",
            {"batch": "b", "records": [DINNER | {"day": None, "time": "2042-03-04T19:00"}]},
        ),
        ("/scenes", PUSH | {"witnesses": ["bo"], "feelings": {}, "day": 40_000}),
        ("/hearsay", {"batch": "b", "story": story, "listener": "bo", "day": 40_000}),
    ]:
        assert '"force": true' in refusal(http.post(path, json=body))
    assert (http.ask("/nights"), [one.actions for one in store.status()]) == ([], [1, 0])
    http.tell("/records", batch="b", records=[DINNER | {"day": 1000}], force=True)
    http.tell("/records", batch="b", records=[DINNER | {"day": 1001, "agent": "bo"}])

    http.tell("/nights", day=40_000, force=True)
    wait_until(lambda: all(one["slept_through"] for one in http.ask("/nights")))
    (ada,) = http.delete("/nights", params={"agent": "ada"}).json()
    assert [one["state"] for one in http.ask("/nights")] == ["cancelled", "sleeping"]
    assert [one["agent"] for one in http.delete("/nights").json()] == ["bo"]
    assert memory.status().slept_through == ada["slept_through"]
    assert http.sleep(ada["slept_through"] + 1, agent="ada")[0]["state"] == "done"


def test_an_agent_is_exported_deleted_and_restored_as_bytes(http, store, memory, tmp_path):
    store.create("bo")
    http.tell("/records", batch="b", records=[DINNER])
    before = http.ask("/recall", agent="ada")
    saved = http.get("/export", params={"agent": "ada"}).content
    export(store, tmp_path / "ada", ["ada"])
    assert saved == (tmp_path / "ada").read_bytes()

    def restore(data=saved, **query):
        return http.post("/restore", params=query, content=data)

    assert 'has an agent "ada"' in refusal(restore())
    assert "no whole export" in refusal(restore(saved[:-20], agent="cut"))
    assert "bytes of an export" in refusal(http.post("/restore", json={"path": "ada"}))
    assert '"replace" in the query' in refusal(restore(replace="perhaps"))
    http.tell("/nights", day=300, agent="ada")
    assert restore(replace=True).json() == {"agents": ["ada"]}
    assert (http.ask("/nights"), http.ask("/recall", agent="ada")) == ([], before)

    http.tell("/nights", day=300, agent="ada")
    assert '"agent" in the query' in refusal(http.delete("/agents"))
    assert http.delete("/agents", params={"agent": "ada"}).status_code == 204
    assert (http.ask("/nights"), store.agents()) == ([], ["bo"])
    assert 'no agent "ada"' in refusal(http.get("/recall", params={"agent": "ada"}))
    restore(agent="eve")
    assert http.ask("/recall", agent="eve") == before


def test_stories_use_the_services_templates(serving, store, tmp_path):
    (tmp_path / "own.yaml").write_text("phrases: {push: shove $target}")
    http = serving(templates=load_templates(tmp_path / "own.yaml"))
    for name in PUSH["witnesses"]:
        store.create(name)
    http.tell("/scenes", **PUSH)
    for text in (
        http.ask("/tell", agent="Milo")["text"],
        http.ask("/reminisce", agent="Milo", key="Dex")["text"],
        http.ask("/relations", agent="Milo")[0]["why"],
        http.tell("/tell", agent="Milo")["text"],
    ):
        assert "shoved me" in text


def test_a_newcomers_first_date_is_held_to_the_others_and_blocks_no_night(http, store, memory):
    def dinner(agent, date):
        return {"batch": agent, "records": [DINNER | {"agent": agent, "day": None, "time": date}]}

    http.tell("/records", **dinner("ada", "2024-03-04T19:00"))
    store.create("bo")
    assert "force" in refusal(http.post("/records", json=dinner("bo", "2042-03-04T19:00")))
    assert [one["agent"] for one in http.tell("/nights", day="2024-03-04")] == ["ada"]
    wait_until(lambda: memory.status().slept_through == 1)
