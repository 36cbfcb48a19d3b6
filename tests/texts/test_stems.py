"""What is stored of a text's words depends on no library."""

import subprocess
import sys

import pytest

from memgraph.engine import Store
from memgraph.engine.migrations import exports as old_exports
from memgraph.support.stemming import stem
from memgraph.transfer import archive, checkpoint, export, restore, rollback
from tests.snapshot import nodes
from tests.texts.test_keeping import found, observe

STEMS = """university:universiti evening:evening added:add hopping:hop hoping:hope cries:cri
    gas:gas gaps:gap kisses:kiss agreed:agre feed:feed proceed:proceed dying:die saying:say by:by
    happily:happili generously:generous relational:relat organization:organiz biologist:biolog
    hopefulness:hope formative:format adoption:adopt opinion:opinion controlled:control news:news
    skies:sky pasted:paste luxuriated:luxuri yearly:year ties:tie чай:чай"""


def test_the_stems_that_stores_hold_stay_as_they_are():
    expected = dict(pair.split(":") for pair in STEMS.split())
    assert {word: stem(word) for word in expected} == expected


def test_a_text_is_logged_and_slept_on_without_any_library_of_english(login, store, cypher):
    code = """import sys
sys.modules.update(snowballstemmer=None, lemminflect=None, nltk=None)
from memgraph.engine import Store
with Store(*sys.argv[1:]) as store:
    store.create("ada").record(text="I walked to the university", day=1)
    store.consolidate(1)"""
    arguments = (login.uri, login.username, login.password)
    subprocess.run([sys.executable, "-c", code, *arguments], check=True)
    assert [one.text for one in found(store.memory(), "universities")] == [
        "I walked to the university"
    ]
    assert cypher("MATCH (text:Verbatim) RETURN text.stems AS stems") == [{"stems": None}]


@pytest.fixture(params=["store", "export", "checkpoint"])
def migrate(request, login, store, cypher, monkeypatch, tmp_path):
    """Takes the agents as they are for those of format 3, and opens them."""

    def reopen():
        cypher("MATCH (store:MemgraphStore) SET store.format = 3")
        Store(login.uri, login.username, login.password).close()

    def through(save, load, where, **options):
        with monkeypatch.context() as patch:
            patch.setattr(archive, "FORMAT", 3)
            save(store, where)
        load(store, where, **options)

    monkeypatch.setattr(old_exports, "_CLOSED_FROM_FORMAT", 3)
    return {
        "store": reopen,
        "export": lambda: through(export, restore, tmp_path / "old.memgraph", replace=True),
        "checkpoint": lambda: through(checkpoint, rollback, "old"),
    }[request.param]


def test_topics_with_an_older_stemmers_stems_go_on_gathering_their_texts(
    login, store, agent, cypher, migrate
):
    agent(grace_days=0)
    texts = ["I walked to the university", "No biologist came", "An evening by the organ"]
    memory = observe(store, [texts] * 4)
    memory.consolidate(40)
    before = nodes(cypher, "Topic")
    for new, old in {"universiti": "univers", "biolog": "biologist", "evening": "even"}.items():
        for name in ("stems", "outline", "negated"):
            query = f"MATCH (t:Topic) SET t.{name} = [one IN t.{name} | replace(one, $new, $old)]"
            cypher(query, new=new, old=old)
    cypher("MATCH (text:Verbatim) DETACH DELETE text")
    assert nodes(cypher, "Topic") != before
    migrate()
    assert nodes(cypher, "Topic") == before
    for text in texts:
        memory.record(text=text, day=41)
    memory.consolidate(41)
    assert [one["count"] for one in nodes(cypher, "Topic").values()] == [5, 5, 5]
    cypher("MATCH (store:MemgraphStore) SET store.format = 3")  # As after a kill in mid-migration.
    before = nodes(cypher, "Topic")
    Store(login.uri, login.username, login.password).close()
    assert nodes(cypher, "Topic") == before
