import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from examples import village
from memgraph.loaders import load_character
from memgraph.stories import load_templates
from scripts.write_reference import pages
from tests.conftest import ROOT


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.fixture
def run(server, login, cypher, tmp_path):
    if login != server.credentials():
        pytest.skip("the docs use a store folder")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {
        "MEMGRAPH_STORE": str(server.folder),
        "PATH": path,
        "BROWSER": "true",
    }

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_reference_pages_are_current():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `make docs`"


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@pytest.mark.long
def test_the_demo_prints_what_the_readme_shows(run):
    (sample,) = blocks("../README.md", "text")
    printed = "".join(f"{line.rstrip()}\n" for line in run("memgraph", "demo").splitlines())
    assert sample in printed


def test_the_python_page_runs_and_prints_what_it_says(run):
    printed = run(sys.executable, "-c", "\n".join(blocks("python.md", "python")))
    assert printed == blocks("python.md", "text")[0]


@pytest.mark.long
def test_the_strength_page_runs_and_prints_what_it_says(run):
    printed = run(sys.executable, "-c", *blocks("strength.md", "python"))
    assert printed == blocks("strength.md", "text")[0]
    assert "told by Bo" in run("memgraph", "why", "--day", "1", "red")


@pytest.mark.long
def test_the_detectives_questions_get_the_answers_that_the_asking_page_shows(store, run):
    village.live(store)
    printed = run(sys.executable, "-c", *blocks("asking.md", "python"))
    assert printed == blocks("asking.md", "text")[0]


@pytest.mark.long
def test_the_asking_pages_commands_run(run, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    first, *interviews = blocks("asking.md", "sh")
    assert "At the inn" in run("sh", "-ec", first)
    said = run("sh", "-ec", "".join(interviews)).splitlines()
    assert said[-2:] == ["I do not remember.", "I stole the lantern."]


@pytest.mark.long
def test_the_stories_page_runs_and_its_files_load(run, tmp_path):
    assert (
        run(sys.executable, "-c", *blocks("stories.md", "python"))
        == blocks("stories.md", "text")[0]
    )
    assert "John" in run("memgraph", "query", *blocks("stories.md", "cypher"))
    for text, load in zip(
        blocks("stories.md", "yaml"), (load_character, load_templates), strict=True
    ):
        (tmp_path / "file.yaml").write_text(text)
        assert load(tmp_path / "file.yaml").model_fields_set


@pytest.mark.long
def test_the_example_world_lives(run, tmp_path):
    (tmp_path / "world.yaml").write_text(blocks("simulator.md", "yaml")[0])
    assert "Added" in run("sh", "-ec", blocks("simulator.md", "sh")[0])


@pytest.mark.long
def test_the_tutorial_runs_and_prints_what_it_says(run, shared_data, tmp_path):
    (tmp_path / "HouseholdA").symlink_to(shared_data / "homer_plus" / "HouseholdA")
    printed = " ".join(
        "".join(run("sh", "-ec", code) for code in blocks("tutorial.md", "sh")).split()
    )
    for line in "".join(blocks("tutorial.md", "text")).splitlines():
        assert " ".join(line.split()) in printed
    run(sys.executable, "-c", *blocks("tutorial.md", "python"))
    assert (tmp_path / "rates.png").stat().st_size > 10_000


def test_the_example_loader_imports(run, tmp_path):
    (tmp_path / "diary.txt").write_text("1: dinner/eat\n2: nap\n")
    assert run(sys.executable, "-c", *blocks("logs.md", "python")) == "2\n"


@pytest.mark.long
def test_the_example_experiment_runs(run, tmp_path):
    printed = run(sys.executable, "-c", blocks("studies.md", "python")[0])
    assert printed.startswith("share of errors in fifth 1 0.")
    assert (tmp_path / "first" / "plot.png").is_file()


@pytest.mark.long
def test_the_diary_study_is_short_and_runs(run, tmp_path):
    diary = blocks("studies.md", "yaml")[0]
    assert len(diary.splitlines()) < 40
    (tmp_path / "diary.yaml").write_text(diary)
    points = json.loads(run("memgraph", "experiment", "diary.yaml", "--subjects", "2", "--json"))
    assert points[0]["model"] > points[1]["model"] > points[3]["model"]
    assert points[-1]["model"] > 0


@pytest.mark.long
def test_the_texts_page_runs_and_prints_what_it_says(run, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    _, commands = blocks("texts.md", "sh")[0].split("\n", 1)
    assert run("sh", "-ec", commands).endswith(blocks("texts.md", "text")[0])
    assert "Dad can go home" in run(sys.executable, "-c", *blocks("texts.md", "python"))
