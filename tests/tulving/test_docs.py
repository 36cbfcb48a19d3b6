from memgraph.tulving import load_ecphory
from tests.conftest import ROOT
from tests.test_docs import blocks


def test_the_example_prints_what_the_page_says(store, monkeypatch, capsys):
    monkeypatch.setattr("memgraph.server.open_store", lambda: store)
    exec(*blocks("tulving.md", "python"), {})
    assert [capsys.readouterr().out] == blocks("tulving.md", "text")


def test_the_page_gives_the_shipped_fit():
    rows = (ROOT / "docs" / "tulving.md").read_text(encoding="utf-8").splitlines()
    for name, value in load_ecphory().model_dump(exclude_defaults=True).items():
        assert any(f"`{name}`" in row and f" {value}" in row for row in rows), name
