import re
from pathlib import Path


def test_a_date_works_wherever_a_day_does(cli):
    rows = ["2024-05-01,al,nap", "2024-05-02,al,jog", "2024-05-02,bo,dig", "2024-05-09,cy,dig"]
    Path("life.csv").write_text("time,agent,trace\n" + "\n".join(rows) + "\n")
    cli("import life.csv")
    nights = cli("consolidate --day 2024-05-02 --json").json
    assert [(night["agent"], night["day"]) for night in nights] == [("al", 1), ("al", 2), ("bo", 1)]
    for line in (
        "recall --day {}",
        "recognise --since {}",
        "date --until {}",
        "false-memories --day {}",
        "why jog --day {}",
        "tell --day {}",
        "recollect --since {}",
        "query forgotten --param night={}",
    ):
        by_date, by_day = (cli(f"{line} --agent al --json".format(d)) for d in ("2024-05-02", 2))
        assert by_date.json == by_day.json, line
    assert cli("fork twin --until 2024-05-01 --agent al --json").json["days"] == 1
    assert cli("compare al twin --day 2024-05-01 --json").json[0]["day"] == 1
    assert len(cli("recall --since 2020-01-01 --agent al --json").json) == 2
    assert "is before day 1" in cli("recall --day 2024-04-30 --agent al").err
    assert "a date like" in cli("recall --day 2024-04-31 --agent al").err


def test_a_log_of_ticks_is_imported_under_a_prefix_and_has_no_dates(cli):
    Path("ant.csv").write_text("day,trace\n0,dig\n5,dig\n")
    done = cli("import ant.csv --first-tick 0 --ticks-per-day 4 --prefix a- --json").json
    assert (done["agents"], done["additions"][0]["last_day"]) == (["a-ant"], 2)
    assert "has no dates" in cli("recall --day 2024-05-01").err


def test_a_dry_run_of_texts_shows_their_days_and_a_sample(cli):
    Path("ada.csv").write_text("day,text\n" + "".join(f"{n},Note {n}.\n" for n in range(3, 10)))
    shown = cli("import ada.csv --dry-run").out
    assert re.search(r"ada\W+3\W+9\W+0\W+7", shown)
    assert re.findall(r"Note (\d)", shown) == list("34567")


def test_an_empty_table_has_its_header(cli):
    assert cli("query --csv", "UNWIND [] AS n RETURN n, 1 AS one").out == "n,one\n"
