import io
import json
import re
from pathlib import Path

import pytest


@pytest.fixture
def commuter(cli):
    rows = (f"{day},go_to_work > {'car' if day == 6 else 'bus'},office" for day in range(1, 31))
    Path("ada.csv").write_text("\n".join(["day,trace,slot.to", *rows]))
    imported = cli("import ada.csv --json").json
    assert (imported["added"], imported["already_present"]) == (30, 0)


def test_from_a_log_to_a_false_memory_in_json(cli, commuter):
    nights = cli("consolidate --day 30 --json").json
    assert [night["day"] for night in nights] == list(range(1, 31))
    assert (nights[2]["agent"], nights[2]["derived"], nights[1]["merged"]) == ("ada", 2, 2)
    assert cli("consolidate --day 30 --json").json == []
    (status,) = cli("status --json").json
    assert (status["days"], status["lived_details"], status["slept_through"]) == (30, 90, 30)
    expected = {"count": 1, "given_count": 30, "probability": 1 / 30}
    assert cli("schema --of car,car.to=office --given go_to_work --json").json == expected
    (episode,) = cli("recall --day 6 --json").json
    (bus,) = episode["tree"]["children"]
    assert (bus["name"], bus["source"], bus["slots"]["to"]["object"]) == (
        "bus",
        "derived",
        "office",
    )
    (false,) = cli("false-memories --json").json
    assert (false["day"], false["recalled"], false["actual"]) == (6, "bus", "car")
    assert cli("recognise --day 6 --action bus --json").json["recognised"]
    assert cli("date --action bus --limit 1 --json").json[0]["day"] == 30


def test_from_a_log_to_a_false_memory_on_the_screen(cli, commuter):
    assert cli("consolidate --day 30 --dry-run").out.startswith("Would sleep 30 nights")
    assert "It is only day 1" in cli("recall --day 6").out
    slept = cli("consolidate --day 31")
    assert slept.out.startswith("Slept 31 nights")
    assert "Warning: The log of ada ends on day 30" in slept.err
    assert "go_to_work  (day 6)\n└── ~bus  to: ~office" in cli("recall --day 6").out
    assert cli("false-memories").out.startswith("ada has 1 false memory (1 forgotten).")
    assert cli("recognise --day 6 --action car").out == "No.\n"
    assert "tuesday" in cli("date --day 2").out
    assert cli("schema --of car").out == "P(car) = 0.0333: 1 of 30 episodes\n"
    assert cli("accuracy").out.splitlines()[-1].split() == ["all", "90", *["98%"] * 5]


def test_with_several_agents_a_question_lists_them(cli, commuter):
    cli("simulate --days 2 --seed 3 --agent ben --out ben.jsonl")
    Path("p.toml").write_text(cli("parameters").out.replace("grace_days = 7", "grace_days = 2"))
    assert cli("import ben.jsonl --parameters p.toml").code == 0
    assert cli("parameters --agent ben --json").json["grace_days"] == 2
    assert [night["agent"] for night in cli("consolidate --day 1 --json").json] == ["ada", "ben"]
    refused = cli("recall --json")
    assert (refused.code, refused.out) == (1, "")
    assert refused.err == "Error: choose an agent; this store has ada, ben\n"


def test_names_are_shown_and_never_obeyed(cli):
    Path("a.jsonl").write_text(json.dumps({"day": 1, "trace": ["[/red]:smile:\x1b[2J"]}))
    cli("import a.jsonl")
    assert r"[/red]:smile:\x1b[2J" in cli("recall").out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import nowhere.csv", "no such file"),
        ("recall", "no agents yet"),
        ("consolidate --day 99999999 --agent x", "no agents yet"),
        ("status --uri nonsense", "cannot use Neo4j"),
        ("simulate --days 1 --out .", "it is a folder"),
        ("simulate --days 1 --out missing/life.jsonl", "cannot write"),
    ],
)
def test_bad_input_is_one_line(cli, line, message):
    refused = cli(line)
    assert (refused.code, refused.err.count("\n")) == (1, 1)
    assert message in refused.err


@pytest.mark.long
def test_the_demo_ends_on_one_screen_and_can_be_run_again(cli):
    screen = cli("demo").out
    assert len(screen.splitlines()) <= 24
    for words in ("What happened on day", "car", "~bus <- false", 'Why: "car" was forgotten'):
        assert words in screen
    assert cli("demo").out == screen


def test_a_store_folder_names_its_running_server(cli, server, login):
    status = cli("server start --json --store", server.folder).json
    assert status == cli("server status --json --store", server.folder).json
    assert status["running"]
    assert status["browser_url"].startswith("http://localhost:")
    assert cli("server credentials --json --store", server.folder).json["uri"] == status["bolt_uri"]
    assert cli("status --json --store", server.folder).json == []
    assert not cli("server stop --json --store unused").json["running"]


def test_a_failed_agent_and_a_damaged_store_show_in_the_exit_code(cli, commuter, cypher):
    cli("import ada.csv --agent ben")
    assert (cli("check").code, cli("check").out) == (0, "Found 0 problems.\n")
    cypher("CREATE (:Chronobag {memgraph_id: 'ben/0/2', name: 'day 2', level: 0, last_day: 2})")
    slept = cli("consolidate --day 2 --jobs 2")
    assert (slept.code, slept.out[:14]) == (1, "Slept 2 nights")
    assert slept.err.startswith("Error: ben could not sleep")
    checked = cli("check")
    assert checked.code == 1
    assert "ben: the chronobag of day 2 is not linked" in checked.out


def test_asking_why_and_querying(cli, commuter):
    cli("consolidate --day 30")
    assert "Night 20, forget: lost from the level 0 chronobag of day 6." in cli("why --day 6").out
    assert "substitutions" in cli("query").out
    assert cli("recollect").out == "Wrote 90 details of 30 days, with 1 false memory.\n"
    assert cli("query substitutions --csv").out == "actual,recalled,times,days\ncar,bus,1,[6]\n"
    assert "day 1 > go_to_work" in cli("query chronobag --param day=1").out
    assert cli("query --json --param n=2", "RETURN $n + 1 AS sum").json == [{"sum": 3}]
    assert cli("query whole-schema --graphml schema.graphml --json").json["nodes"] == 10
    assert cli("report --out report.html").code == 0
    assert cli("false-memories --day 1 --csv").out.startswith("day,goal,recalled,actual,cause")
    assert cli("recollect --remove --json").json == {"removed": 248}


def test_saving_forking_moving_and_deleting(cli, commuter):
    assert cli("checkpoint start").out == 'The checkpoint "start" holds ada.\n'
    cli("consolidate --day 30")
    cli("fork ben --set forgetting=false")
    compared = cli("compare ada ben --day 6").out
    assert "forgetting: True for ada, False for ben" in compared
    assert "~bus <- false" in compared
    cli("export --agent ben --out ben.gz")
    assert "Kept ben, created since; --delete-newer" in cli("rollback start").out
    deleting = cli("rollback start --delete-newer")
    assert deleting.out == 'Put ada back to "start". Deleted ben, created since.\n'
    assert "ada (day 1)" in cli("checkpoint").out
    assert cli("restore ben.gz --json").json == {"agents": ["ben"]}
    cli("delete --agent ada --yes")
    assert [(s["agent"], s["slept_through"]) for s in cli("status --json").json] == [("ben", 30)]


def test_a_dry_run_shows_every_problem_and_skip_bad_imports_the_rest(cli, commuter, monkeypatch):
    cli("consolidate --day 1")
    text = "Day;Goal;Step\n1;nap;\n2;;\n31;cook;chop\n31;cook;stir\nsoon;nap;\n"
    Path("more.csv").write_text(text)
    options = "--agent ada --column trace=Goal,Step"
    rehearsed = cli(f"import more.csv {options} --dry-run")
    assert rehearsed.code == 1
    assert re.findall(r"more\.csv, line (\d)", rehearsed.err) == ["3", "6", "2"]
    assert re.search(r"ada +31 +31 +1 +2\n", rehearsed.out)
    assert "cook\n├── chop\n└── stir" in rehearsed.out
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    done = cli(f"import - {options} --skip-bad --json")
    assert (done.json["added"], done.json["already_present"], len(done.json["problems"])) == (
        2,
        0,
        3,
    )
    assert (
        'Left out: standard input, line 2: this is day 1, but "ada" has already slept' in done.err
    )
