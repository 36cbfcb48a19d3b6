"""An export that lacks rows is refused, even if it is a valid gzip file."""

import gzip
import json
from io import BytesIO
from pathlib import Path

import pytest

from memgraph.engine import InputError
from memgraph.engine.migrations import checked_for_end
from memgraph.transfer import archive, checkpoint, restore, rollback
from memgraph.transfer.exports import export_bytes, restore_bytes
from tests.commands.conftest import cli as cli
from tests.conftest import ROOT
from tests.live.conftest import http as http
from tests.live.conftest import serving as serving
from tests.lives import commute, live

OLD = [
    *sorted(ROOT.glob("tests/release/*/agents.memgraph")),
]


def lines_of(data):
    return (data if data.startswith(b"{") else gzip.decompress(data)).splitlines(keepends=True)


def packed(lines):
    return gzip.compress(b"".join(lines), compresslevel=0)


def agents_in(data):
    with archive.explained("the export"):
        return [list(rows) for _, _, rows in archive.read(BytesIO(data), "the export")]


def headings(lines):
    return [number for number, line in enumerate(lines) if line.startswith(b'["agent"')]


@pytest.fixture
def lines(store):
    for name in ("ada", "ben"):
        live(store, (2, commute("bus")), agent=name)
    return lines_of(export_bytes(store))


def test_no_row_can_be_missing_or_follow_the_end(lines):
    assert len(agents_in(packed(lines))) == 2
    cut = [lines[:end] for end in range(len(lines))]
    with_gap = [lines[:gap] + lines[gap + 1 :] for gap in range(len(lines))]
    for damaged in (*cut, *with_gap, lines + lines[1:], [lines[0], b'["end",0]\n']):
        with pytest.raises(InputError, match="no whole export"):
            agents_in(packed(damaged))


def test_nothing_of_a_cut_export_is_kept_by_any_way_in(lines, store, cypher, cli, http):
    store.consolidate(4)
    second, file = headings(lines)[1], Path("cut.memgraph")
    before = store.status(), cypher("RETURN COUNT { (n WHERE NOT n:MemgraphStore) } AS nodes")
    for end in (1, 2, second - 1, second, second + 1, len(lines) - 1):
        file.write_bytes(packed(lines[:end]))
        with pytest.raises(InputError, match="no whole export"):
            restore(store, file, replace=True)
        answer = http.post("/restore?replace=true", content=file.read_bytes())
        assert (answer.status_code, "no whole export" in answer.text) == (400, True)
        refusal = cli("restore --replace", file)
        assert (refusal.code, "no whole export" in refusal.err) == (1, True)
    after = store.status(), cypher("RETURN COUNT { (n WHERE NOT n:MemgraphStore) } AS nodes")
    assert after == before


def test_a_cut_checkpoint_is_not_rolled_back_to(store, cypher):
    memory = live(store, (2, commute("bus")))
    checkpoint(store, "start")
    memory.consolidate(4)
    (part,) = cypher("MATCH (part:SavedAgent) RETURN part.data AS data")
    cut = packed(lines_of(part["data"])[:-2])
    cypher("MATCH (part:SavedAgent) SET part.data = $data", data=cut)
    with pytest.raises(InputError, match="no whole export"):
        rollback(store, "start")
    assert memory.status().slept_through == 4


@pytest.mark.parametrize("file", OLD, ids=lambda file: file.parent.name)
def test_an_old_export_is_refused_wherever_it_ends_within_an_agent(file):
    for rows in agents_in(packed(lines_of(file.read_bytes()))):
        assert list(checked_for_end(rows)) == rows
        for end in {*range(1, len(rows), 17), *range(len(rows) - 40, len(rows))}:
            with pytest.raises(EOFError):
                list(checked_for_end(rows[:end]))


@pytest.mark.parametrize("file", OLD, ids=lambda file: file.parent.name)
def test_nothing_of_a_cut_old_export_is_kept(store, file):
    lines = lines_of(file.read_bytes())
    for end in (1, 2, [*headings(lines), len(lines)][1] - 1):
        with pytest.raises(InputError, match="no whole export"):
            restore_bytes(store, packed(lines[:end]), None, False)
    assert store.agents() == []


def test_an_old_export_cannot_end_between_two_sections(store, monkeypatch):
    """A long life is written in sections, each of nodes and then their links."""
    monkeypatch.setattr("memgraph.engine.database.nodes._BATCH_SIZE", 5)
    live(store, (6, commute("bus")))
    rows = [json.loads(line) for line in lines_of(export_bytes(store))[2:-1]]
    ends = [n for n in range(1, len(rows)) if (rows[n - 1][0], rows[n][0]) == ("link", "node")]
    assert len(ends) > 5
    assert list(checked_for_end(rows)) == rows
    for end in ends:
        with pytest.raises(EOFError):
            list(checked_for_end(rows[:end]))
