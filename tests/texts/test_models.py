"""Where the embedding model comes from, what it can read, and what loading it must not do."""

import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from memgraph.engine import InputError, Naming, Record
from memgraph.engine.texts.search import Model
from memgraph.lexicon import Meaning, choosing
from memgraph.lexicon.model_files import MODEL, files_of
from memgraph.server import open_store
from memgraph.stories import search
from tests.texts.test_keeping import observe

UNREAD = ["喝茶", "砍柴", "пить чай", "рубить дрова", "चाय पीना", "🍵", "🪓", "qxzv", "zkqx"]


@pytest.fixture(scope="module")
def meaning():
    return Meaning(MODEL)


@pytest.fixture
def folder(meaning, tmp_path):
    """Writes the usual model's files with a config."""

    def write(pooling="mean_tokens", modules=("Transformer", "Pooling"), **settings):
        files, configs = files_of(MODEL), {"sentence_bert_config.json": settings}
        configs["modules.json"] = [{"type": f"models.{one}", "path": one} for one in modules]
        configs["Pooling/config.json"] = {f"pooling_mode_{pooling}": True}
        for name in ("onnx", "Pooling"):
            (tmp_path / name).mkdir()
        for name, config in configs.items():
            (tmp_path / name).write_text(json.dumps(config))
        (tmp_path / "tokenizer.json").symlink_to(files.tokenizer)
        (tmp_path / "onnx" / "model.onnx").symlink_to(files.weights)
        return str(tmp_path)

    return write


@pytest.fixture
def silent_hub():
    """It accepts connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as hub:
        yield hub


def python(code, hub, *arguments, **settings):
    own = {k: v for k, v in os.environ.items() if not k.startswith(("HF_", "ORT_", "XDG_"))}
    own |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}", "NO_PROXY": "127.0.0.1"}
    own.pop("CI", None)  # onnxruntime keeps quiet there anyway.
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.Popen(command, env=own | settings, stdout=subprocess.PIPE, text=True)


def test_wordings_that_the_model_cannot_read_are_never_merged(store, meaning):
    wordings = [*UNREAD, "buy 茶", "buy 斧", "making tea", "brewing tea"]
    records = [Record.of([one], day=1, agent="ada") for one in wordings]
    store.import_records(records, naming=Naming(near=meaning))
    assert {one.goal for one in store.memory().recall(limit=20)} == set(wordings[:-1])


def test_nor_are_they_near_misses(memory, meaning):
    for name in UNREAD[::2]:
        memory.record([name], day=1)
    for name in UNREAD:
        expected = [name] if name in UNREAD[::2] else []
        assert [one.goal for one in memory.recall(goal=name, near=meaning)] == expected
    assert meaning("Пить чай", ["пить_чай", "пить кофе"]) == [1, 0]


def test_such_texts_and_gists_are_found_by_their_words_alone(store, agent, meaning):
    agent(forgetting=False)
    tea, wood, ill = "Мы пили чай", "我在砍柴", "My father had a stroke in Казань 😢"
    said = [{"text": tea, "speaker": "Ann"}, wood, "🪓"]
    memory = observe(store, [said, said, [*said, ill]])
    memory.consolidate(3)

    def found(key):
        return [one.text for one in search(memory, key, near=meaning).memories]

    assert set(found("чай")) == {tea, f"Most mornings (3 times; from Ann): {tea}"}
    assert set(found("柴")) == {wood, f"Most mornings (3 times): {wood}"}
    assert found("рубить дрова") == found("喝茶") == found("what about дрова?") == found("🍵") == []
    assert found("Is anyone in the family ill? 🙂") == found("Казань") == [ill]


def test_a_cached_model_asks_no_hub_and_leaves_no_telemetry(meaning, silent_hub, tmp_path):
    code = """from memgraph.lexicon import Meaning
print(Meaning()("cat", ["cat"]))
import huggingface_hub
print(huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY)"""
    cache = str(files_of(MODEL).tokenizer.parents[3])
    with python(code, silent_hub, HOME=str(tmp_path), HF_HUB_CACHE=cache) as process:
        assert process.stdout.read().split() == ["[1.0]", "True"]
    assert list(tmp_path.iterdir()) == []
    silent_hub.setblocking(False)
    with pytest.raises(BlockingIOError):
        silent_hub.accept()


def test_an_agent_is_not_locked_while_its_search_waits_for_the_hub(
    login, memory, silent_hub, tmp_path
):
    memory.record(text="The mill burnt down.", day=1)
    code = """import sys
from memgraph.engine import Store
from memgraph.stories import search
search(Store(*sys.argv[1:]).memory(), "mill")"""
    arguments = (login.uri, login.username, login.password)
    settings = {"HF_HOME": str(tmp_path), "HF_HUB_ETAG_TIMEOUT": "600"}
    silent_hub.settimeout(60)
    with ThreadPoolExecutor() as pool, python(code, silent_hub, *arguments, **settings) as process:
        try:
            with silent_hub.accept()[0]:
                pool.submit(memory.record, text="It rains.", day=1).result(60)
                assert process.poll() is None
        finally:
            process.kill()
    assert memory.status().texts == 2


def test_on_a_full_disk_a_search_answers_and_saves_nothing(
    server, login, store, cypher, meaning, monkeypatch
):
    if login != server.credentials():
        pytest.skip("the server is Docker's")
    observe(store, [[f"Parcel {n} came from the harbour" for n in range(40)] + ["A cat"]])
    store.consolidate(1)
    saved = "MATCH (node) WHERE node.vector IS NOT NULL RETURN node.vector_key"
    with monkeypatch.context() as patch:
        patch.setenv("MEMGRAPH_MIN_FREE_MB", str(10**12))
        with open_store(server.folder) as full:
            answer = search(full.memory(), "kitten", near=meaning)
    assert (answer.memories[0].text, cypher(saved)) == ("A cat", [])
    assert search(store.memory(), "kitten", near=meaning) == answer
    assert len(cypher(saved)) > 40


def test_another_model_is_run_by_its_own_config(folder, meaning):
    short = Meaning(folder(max_seq_length=12))
    words = "one two three four five six seven eight nine ten"
    assert np.array_equal(short.vector(f"{words} eleven"), meaning.vector(words))
    assert short.fingerprint != meaning.fingerprint


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"pooling": "cls_token"}, r"gives unrelated phrases a cosine of 0\.[4-9]"),
        ({"pooling": "lasttoken"}, 'pools by "lasttoken"'),
        ({"modules": ["Transformer", "Pooling", "Dense"]}, "has the modules .* Dense"),
        ({"max_seq_length": "long"}, "cannot read the config"),
    ],
)
def test_a_model_that_does_not_fit_is_refused(folder, config, message):
    with pytest.raises(InputError, match=message):
        Meaning(folder(**config))


def test_a_search_refuses_a_chosen_model_without_a_config(memory, monkeypatch, tmp_path):
    monkeypatch.setenv("MEMGRAPH_EMBEDDINGS", str(tmp_path))
    monkeypatch.setattr(choosing, "_USUAL", Model(choosing.usual_meaning))
    assert search(memory, "mill").memories == ()
    memory.record(text="The mill burnt down.", day=1)
    with pytest.raises(InputError, match=r"cannot get modules\.json .* Sentence Transformers"):
        search(memory, "mill")
