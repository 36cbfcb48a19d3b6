from memgraph.tulving import MemorySubject
from tests.conftest import ROOT
from tests.test_docs import blocks


def test_the_example_prints_what_the_page_says(store, monkeypatch, capsys):
    monkeypatch.setattr("memgraph.server.open_store", lambda: store)
    exec(blocks("studies.md", "python")[1], {})
    assert [capsys.readouterr().out] == blocks("studies.md", "text")


def test_the_evidence_gives_the_shipped_fit(store):
    page = (ROOT / "docs" / "evidence.md").read_text(encoding="utf-8")
    shipped = MemorySubject(store).description
    for name in ("attention", "closeness", "rhyme"):
        assert f"`{name}` {shipped[name]}" in page
