from itertools import product
from pathlib import Path

import pytest

from memgraph.tulving import ChatSubject, run, write_materials
from tests.experiments.conftest import all_agents
from tests.tulving.subjects import Reader

PNG = b"\x89PNG"


def test_a_run_gives_the_16_cells_and_its_file_gives_them_again(cli, cypher):
    cells = cli("tulving run --seed 4 --sessions 1 --out run.jsonl --plot run.png --json").json
    assert [(cell["cue"], cell["task"], cell["delay"]) for cell in cells] == list(
        product(
            ("copy", "associate", "rhyme", "unrelated"),
            ("familiarity", "identification"),
            ("immediate", "delayed"),
        )
    )
    assert all(cell["proportion"] == cell["positives"] / 8 for cell in cells)
    assert all_agents(cypher) == []
    assert Path("run.png").read_bytes().startswith(PNG)
    assert cli("tulving tables run.jsonl --json").json[0]["cells"] == cells


def test_tables_print_people_and_each_subject_and_warn_of_an_unfinished_run(cli):
    model = Reader()
    model.description = {"name": r"_[red]$\x$"}
    run(ChatSubject(model), sessions=1, file="whole")
    run(ChatSubject(model, control=True), sessions=1, file="control")
    Path("part").write_text("".join(Path("whole").read_text().splitlines(keepends=True)[:40]))

    outcome = cli("tulving tables whole control part --plot all.svg")
    printed = " ".join(outcome.out.split())
    assert "copy 0.78 0.71 0.69 0.60" in printed
    assert r"_[red]$\x$, with 95% intervals" in printed
    assert "copy 1.00 (0.68-1.00)" in printed
    assert "Ordinal cues: immediate 0.05 (0.01-0.24)" in printed
    assert "Could not be read: 20 in ordinal, ordering, delayed" in printed
    assert printed.endswith("RMSE -")
    assert "part is unfinished" in outcome.err
    assert r"_[red]$\x$, no list" in Path("all.svg").read_text()


def test_the_ecphoric_space_is_drawn_with_both_thresholds(cli):
    assert cli("tulving space --sessions 1 --out space.svg").code == 0
    picture = Path("space.svg").read_text()
    assert "familiarity threshold" in picture
    assert "identification threshold" in picture


def test_check_fails_on_a_flawed_table(cli, materials):
    write_materials(materials, "cues.csv")
    assert cli("tulving check cues.csv --json").json == []
    Path("cues.csv").write_text(Path("cues.csv").read_text().replace("thread", "bead"))
    outcome = cli("tulving check cues.csv")
    assert outcome.code == 1
    assert '"bead" does not rhyme with "bread"' in outcome.out


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("run --control", "--control is for a model"),
        ("run --llm a --hf b --out run", "not both"),
        ("run --llm a", "give --out FILE"),
        ("run --hf a --option top_k=1 --out run", "--option is for"),
        ("run --plot run.doc --out run", "end its name in .png"),
        ("run --materials cues.csv --out run", "cannot read cues.csv"),
        ("space --out pictures/space.png", "there is no folder pictures"),
        ("tables run", "cannot read run"),
        ("tables run --materials cues.csv", "has its own materials"),
        ("cues words.txt --out words.txt", "would replace the list"),
    ],
)
def test_a_wrong_command_is_explained_and_writes_nothing(cli, line, problem):
    outcome = cli(f"tulving {line}")
    assert outcome.code != 0
    assert problem in outcome.err
    assert list(Path().iterdir()) == []
