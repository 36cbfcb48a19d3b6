import json

import pytest

from memgraph.analysis import check, recollect
from memgraph.engine import Character, InputError, Naming, Parameters, Record
from memgraph.engine.access import send
from memgraph.engine.intake import Write
from memgraph.lexicon import Stems
from memgraph.server import open_store
from memgraph.stories import search, tell
from memgraph.transfer import checkpoint, delete, erase
from tests.lives import QUICK, random_life, records_of
from tests.snapshot import snapshot


def everything(cypher):
    rows = cypher(
        "MATCH (n) RETURN properties(n) AS p UNION ALL MATCH ()-[r]->() RETURN properties(r) AS p"
    )
    return json.dumps(rows, default=str).lower()


def test_erasing_a_day_or_an_episode_equals_never_having_logged_it(store, agent, cypher):
    life = random_life(4, days=9)
    assert min(len(life[2]), len(life[4])) > 1
    without = [
        r for r in records_of(life, "never") if r.day != 3 and (r.day, r.episode) != (5, "1")
    ]
    memory, _ = (agent(name, **QUICK) for name in ("ada", "never"))
    store.import_records(records_of(life), without)
    store.consolidate(7)
    before = snapshot(cypher)
    planned = erase(memory, day=3, dry_run=True)
    assert snapshot(cypher) == before
    assert erase(memory, day=3) == planned
    assert planned.actions == sum(len(tree.traces()) for tree in life[2])
    assert erase(memory, day=5, episode=1).actions == len(life[4][1].traces())
    store.consolidate(9)
    assert snapshot(cypher) == snapshot(cypher, "never")
    assert memory.recall() == store.memory("never").recall()
    assert (store.agents(), check(store)) == (["ada", "never"], [])


def test_an_erased_person_is_nowhere_in_the_agents_graph(store, cypher):
    character = Character(
        rules=[{"action": "push", "desirability": -6}, {"subject": "Zoë Quill", "like": 5}],
        relations={"Zoë Quill": {"like": 3}, "Ben": {"like": 1}},
        facts={"zoë quill": {"role": "doctor"}, "Bo": {"role": "Zoë Quill's son"}},
        topics={"health": ["Zoë Quill", "clinic"]},
        backstory=[{"action": "treat", "subject": "Zoë Quill"}, {"action": "move"}],
    )
    memory = store.create("ada", Parameters(character=character, salience={"Zoë Quill": 1}))
    lines = [
        {"trace": ["clinic", "consult"], "target": "Zoë Quill"},
        {"trace": ["push"], "subject": "ZOË QUILL", "target": "me"},
        {"trace": ["visit_zoë_quill"]},
        {"trace": ["phone", "talk"], "words": "Ask Zoë Quill's nurse"},
        {"trace": ["shop"], "extra": {"note": ["for Zoë Quill"]}},
        {"trace": ["win"], "subject": "Ben", "teller": "Zoë Quill"},
        {"trace": ["lose"], "subject": "Ben", "target": "me", "teller": "Cy"},
        {"trace": ["lunch", "eat"], "people": ["Ben", "Zoë Quill"]},
        {"trace": ["write"], "slots": {"with": "quilling pen"}},
    ]
    records = [Record.of(**line, day=d + 0.5, agent="ada") for d in (1, 2, 3) for line in lines]
    store.record(records, batch="all", naming=Naming({"ring Zoë Quill": "phone", "dine": "eat"}))
    memory.consolidate(2)
    recollect(memory)
    erased = erase(memory, person="Zoë Quill")
    assert (erased.actions, erased.edited, erased.days) == (19, 3, (1, 2, 3))
    left = everything(cypher)
    assert not any(word in left.replace("quilling", "") for word in ("quill", "replaced"))
    assert all(word in left for word in ("quilling pen", "dine", "ben lose ada", "move"))
    assert memory.recognise(day=1, goal="lunch", person="Ben").recognised
    assert not store.record(records, batch="all")
    assert check(store) == []


@pytest.mark.parametrize(
    ("person", "fields", "erased"),
    [
        ("Dr Reyes", {"target": "Dr. Reyes"}, 1),
        ("Dr Reyes", {"extra": {"ratings": {"Dr Reyes": 3}}}, 1),
        ("Ann", {"extra": {"note": "call\nAnn"}}, 1),
        ("Ann", {"slots": {"plan": "TalkToAnn"}}, 1),
        ("王伟", {"words": "我今天见了王伟医生"}, 1),
        ("McDonald", {"slots": {"plan": "CallMcDonald"}}, 1),
        ("mcdonald", {"slots": {"plan": "CallMcDonald"}}, 1),
        ("McDonald", {"location": "MCDONALDS"}, 1),
        ("O'Brien", {"target": "OBrien"}, 1),
        ("José", {"target": "Jose"}, 1),
        ("Jose", {"text": "Jose\u0301's car is red."}, 1),
        ("Émile", {"slots": {"plan": "callÉmile"}}, 1),
        ("Nora Smith", {"text": "Signed: Smith, Nora J."}, 1),
        ("the baker", {"target": "baker2"}, 1),
        ("Nora Smith", {"text": "Nora Field had lunch with John Smith."}, 0),
        ("Don", {"text": "I don't know."}, 0),
        ("Ian", {"text": "Am I an idiot?"}, 0),
        ("王伟", {"words": "王先生很伟大"}, 0),
        ("Ann", {"text": "It was planned."}, 0),
        ("Ann", {"target": "Anna"}, 0),
        ("Joy", {"feeling": "joy"}, 0),
    ],
)
def test_a_name_is_found_however_it_is_written(memory, person, fields, erased):
    memory.record(["errand", "talk"], day=1, **fields)
    assert erase(memory, person=person, dry_run=True).actions == erased


def test_no_search_finds_an_erased_person(memory):
    people = ("Østerby", "Zoë", "MacLeod", "Rose")
    for trace in ("WriteToMacLeod", "meetØsterby", "visit_zoes_flat", "rosegarden", "nap"):
        memory.record([trace], day=1)
    memory.record(["greet"], day=1, people=people)
    memory.record(text="The Macleods and Osterby were late.", day=1)
    assert all(search(memory, name, near=Stems()).memories for name in people)
    assert erase(memory, person="Zoë").spellings == ("Zoë", "zoes")
    for name in people:
        erase(memory, person=name)
    assert [search(memory, name, near=Stems()).text for name in people] == [""] * len(people)
    assert [tell(memory, name).claims for name in people] == [()] * len(people)
    assert [episode.goal for episode in memory.recall()] == ["nap", "greet"]


@pytest.mark.long
def test_erasing_clears_the_local_servers_transaction_logs(server, login, memory):
    if login != server.credentials():
        pytest.skip("the server is Docker's")

    def logs():
        files = (server.folder / "memgraph-neo4j" / "data" / "transactions").rglob("neostore*")
        return b"".join(file.read_bytes() for file in files)

    memory.record(["nap"], day=1)
    memory.record(text="A long talk about the debts of Xavier Quillfeather. " * 3, day=1)
    assert b"Quillfeather" in logs()
    with open_store(server.folder) as local:
        erase(local.memory(), person="Quillfeather")
    assert b"Quillfeather" not in logs()
    assert memory.status().actions == 1


def test_of_two_erasures_at_once_only_one_says_that_it_erased(store, memory):
    for day, goal in enumerate(["nap", "run", "eat"], 1):
        memory.record([goal], day=day)
    memory.consolidate(1)
    with pytest.raises(InputError, match="nothing was erased"):
        erase(memory, goal="eat", progress=lambda *_: erase(store.memory(), goal="RUN"))
    memory.consolidate(3)
    assert [episode.goal for episode in memory.recall()] == ["eat", "nap"]


def test_a_write_that_is_retried_after_an_erasure_is_not_logged_again(memory):
    write = Write([Record.of(["run"], day=1, agent="ada")])
    send(memory, write)
    memory.record(["nap"], day=1)
    erase(memory, goal="nap")
    send(memory, write)
    assert memory.status().actions == 1


def test_an_agent_that_moves_on_meanwhile_loses_nothing(store, memory):
    for day in (1, 2):
        memory.record(["nap"], day=day)
    memory.consolidate(2)
    with pytest.raises(InputError, match="Pause it"):
        erase(memory, day=1, progress=lambda *_: memory.record(["run"], day=3))
    assert store.agents() == ["ada"]
    assert [episode.goal for episode in memory.recall()] == ["run", "nap", "nap"]


def test_erasing_the_last_day_gives_no_hint_about_the_hidden_agent(memory, caplog):
    for day in (1, 2):
        memory.record(["nap"], day=day)
    memory.consolidate(2)
    assert erase(memory, day=2).actions == 1
    assert "being replaced" not in caplog.text


def test_checkpoints_that_still_hold_the_agent_are_named(store, memory, caplog):
    memory.record(["nap"], day=1)
    checkpoint(store, "noon")
    assert erase(memory, goal="nap").checkpoints == ("noon",)
    delete(memory)
    assert 'still hold "ada": noon' in caplog.text


@pytest.mark.parametrize(
    ("what", "message"),
    [({}, "say what to erase"), ({"episode": 0}, "give the day"), ({"person": "Ada"}, "itself")],
)
def test_an_unclear_erasure_is_refused(memory, what, message):
    with pytest.raises(InputError, match=message):
        erase(memory, **what)


def test_what_was_said_aloud_of_an_erased_episode_goes_with_it(store, memory, cypher):
    for goal in ("quarrel", "picnic"):
        memory.record([goal, f"a step of {goal}"], day=1)
    memory.consolidate(1)
    memory.recall(day=1, aloud=True)
    memory.record(["quarrel", "shout"], day=2, kind="said", about=1)
    assert erase(memory, day=1, episode=0).actions == 3
    assert [one.goal for one in memory.recall()] == ["picnic"]
    traces = cypher("MATCH (n:LaterTrace) RETURN n.name AS goal, n.about_episode AS episode")
    assert traces == [{"goal": "picnic", "episode": "1/0"}]
