import gzip
import json
import logging
import tarfile
from collections import Counter
from datetime import date, datetime, time

import openpyxl
import pandas as pd
import pytest

from memgraph.analysis import check
from memgraph.engine import InputError
from memgraph.loaders import from_frame, import_logs, load


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        data = text.encode()
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return tmp_path / name

    return write


def brief(records):
    """Each as its minute, its trace and its action's objects."""
    return [
        (
            int(r.clock // 60),
            " > ".join(s.name for s in r.trace),
            *(o for _, o in r.trace[-1].slots),
        )
        for r in records
    ]


def event(name, clock, transition=None, more=""):
    lifecycle = f'<string key="lifecycle:transition" value="{transition}"/>' * bool(transition)
    return (
        f'<event><string key="concept:name" value="{name}"/>{lifecycle}{more}'
        f'<date key="time:timestamp" value="2011-06-15T{clock}:00.000+02:00"/></event>\n'
    )


def test_xes_pairs_starts_with_ends_in_any_order(file, caplog):
    caplog.set_level(logging.INFO, "memgraph")
    events = [
        event("Start", "00:00"),
        event("cook", "01:00", "complete"),
        event("cook", "00:10", "start"),
        event("phone", "00:20", "start", '<string key="org:resource" value="Ann"/>'),
        event("phone", "00:25", "suspend"),
        event("phone", "00:30", "ate_abort"),
        event("eat", "01:10"),
        event("End", "02:00"),
    ]
    text = f'<log xmlns="http://www.xes-standard.org"><trace>\n{"".join(events)}</trace></log>'
    records = list(load(file("home.xes.gz", text)))
    assert brief(records) == [(10, "cook"), (20, "phone", "Ann"), (70, "eat")]
    assert [(r.agent, r.outcome) for r in records[:2]] == [("home", "done"), ("home", "abandoned")]
    assert "2 artificial Start and End" in caplog.text
    assert '1 "suspend" events' in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE log [<!ENTITY a "aaaa">]><log>&a;</log>', "line 1: .*may not have a DOCTYPE"),
        ("<log><trace>\n<event></trace>", "line 2: this is not well-formed XML"),
        ("<log><trace>\n<event/></trace></log>", "line 2: an event needs a concept:name"),
        ('<log a="' + "a" * 3_000_000, "an element may have at most"),
        ("<log>" + "<list>" * 100, "the limits are 50 levels"),
    ],
    ids=range(5),
)
def test_bad_xes_is_refused_with_its_line(file, text, message):
    with pytest.raises(InputError, match=message):
        list(load(file("bad.xes.gz", text)))


ACTIVITIES = """Start time\tEnd time\t\tActivity\t
----------\t--------\t--------
2011-11-28 23:00:00\t\t2011-11-29 07:00:00\t\tSleeping\t\t
2011-11-29 07:10:00\t\t2011-11-29 07:05:00\t\tGrooming
2011-11-29 08:00:00\t\t2011-11-29 08:30:00\t\tLeaving
"""
SENSORS = """start;end;sensor;room
2011-11-29 00:10;2011-11-29 07:00;Bed;Bedroom
2011-11-29 07:30;2011-11-29 07:31;Basin;Bathroom
"""


def test_a_firing_inside_an_activity_is_its_atomic_action(file, caplog):
    bad = []
    records = list(
        load(file("adl.txt", ACTIVITIES), sensors=file("s.csv", SENSORS), on_bad=bad.append)
    )
    assert brief(records) == [(1450, "Sleeping > use_Bed", "Bed", "Bedroom"), (480, "Leaving")]
    assert [record.date.day for record in records] == [28, 29]
    assert [str(error).partition("adl.txt, ")[2][:23] for error in bad] == [
        'line 4: "Grooming" ends'
    ]
    assert "1 firings fall in no activity, on lines 3" in caplog.text


PLAN = """found a plan
==>
0 drive truck depot
1 drop truck parcel
2 rest
root 9
9 __top -> __top_method 8 2
8 deliver parcel -> by-road 7 6 1
7 get-to depot -> m-drive 0
6 wait -> m-skip
<==
"""


def test_a_plans_tasks_are_goals_and_its_methods_actions(file):
    records = list(load(file("plan.txt", PLAN), day=3))
    assert brief(records) == [
        (0, "deliver > by-road > get-to > m-drive > drive", "truck", "depot"),
        (0, "deliver > by-road > drop", "truck", "parcel"),
        (0, "rest"),
    ]
    assert {record.day for record in records} == {3}
    for old, new, message in (
        ("7 6 1", "7 5 1", "line 8: step 5 is not"),
        ("m-skip", "m-skip 9", "circle"),
    ):
        with pytest.raises(InputError, match=message):
            list(load(file("plan.txt", PLAN.replace(old, new))))


def test_both_forms_of_a_smallville_run_give_one_log(file):
    doings = [
        "sleeping @ Ville:flat:bedroom:bed",
        "sleeping @ Ville:flat:bedroom:bed",
        "working (typing) (typing) @ Ville:office:hall:<random>",
        "conversing about the party @ <persona> Bo",
    ]
    steps = {
        str(step): {"Al": {"description": text, "chat": None}} for step, text in enumerate(doings)
    }
    meta = json.dumps({"start_date": "February 13, 2023", "sec_per_step": 600})
    node = {"subject": "Al", "type": "event", "embedding_key": "typing", "poignancy": 10}
    for run in ("packed", "raw"):
        file(
            f"{run}/personas/Al/bootstrap_memory/associative_memory/nodes.json",
            json.dumps({"n": node}),
        )
    file("packed/master_movement.json", json.dumps(steps | {"1": {}}))
    for step, personas in steps.items():
        file(f"raw/movement/{step}.json", json.dumps({"persona": personas}))
    packed = list(load(file("packed/meta.json", meta).parent))
    assert packed == list(load(file("raw/reverie/meta.json", meta).parents[1]))
    assert brief(packed) == [
        (0, "sleeping", "bed", "flat", "bedroom"),
        (20, "working > typing", "office", "hall"),
        (30, "conversing", "Bo", "the party"),
    ]
    assert (packed[1].agent, packed[1].trace[-1].salience) == ("Al", 1)


HEADER = ["Who", "Date", "Clock", "Goal", "Task", "Item"]
CELLS = [
    [7, datetime(2024, 3, 4), time(19, 5), "dinner", "eat", "soup"],
    [7, datetime(2024, 3, 5), time(7, 0), "nap", None, None],
]
COLUMNS = {"agent": "who", "time": "Clock", "trace": ["Goal", "Task"], "slot.food": "Item"}


def test_any_table_is_mapped_by_its_own_column_names(file, tmp_path):
    frame = pd.DataFrame(CELLS, columns=HEADER)
    frame.to_parquet(tmp_path / "t.parquet")
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet("diary")
    for row in (["My diary"], [], HEADER, CELLS[0], [], CELLS[1]):
        sheet.append([None, *row])
    book.save(tmp_path / "t.xlsx")
    paths = [file("t.tsv.gz", frame.to_csv(sep="\t")), tmp_path / "t.parquet", tmp_path / "t.xlsx"]
    logs = [load(path, columns=COLUMNS) for path in paths]
    for log in map(list, [*logs, from_frame(frame.set_index("Who"), columns=COLUMNS)]):
        assert brief(log) == [(1145, "dinner > eat", "soup"), (420, "nap")]
        assert [(r.agent, r.date, r.extra) for r in log] == [
            ("7", date(2024, 3, d), "") for d in (4, 5)
        ]
    with pytest.raises(InputError, match='no header row with "goall"'):
        list(load(paths[0], columns={"trace": "Goall"}))
    with pytest.raises(InputError, match='"food" is no field'):
        list(load(paths[0], columns={"food": "Item"}))


@pytest.mark.parametrize("name", ["cut.xlsx", "old.xls", "cut.parquet", "plain.csv.gz"])
def test_a_damaged_binary_file_is_one_message(tmp_path, name):
    (tmp_path / name).write_bytes(b"PK\x03\x04 day,trace")
    with pytest.raises(InputError, match=name):
        list(load(tmp_path / name))


def test_a_day_can_start_after_midnight(store, file):
    path = file(
        "owl.csv", "time,trace\n2024-03-04 23:00,party\n2024-03-05 02:00,walk\n2024-03-05 09:00,nap"
    )
    import_logs(store, path, day_starts=4)
    assert [episode.goal for episode in store.memory().recall(day=1)] == ["party", "walk"]
    assert store.memory().date(goal="walk")[0].usual_hour == 2


@pytest.mark.long
def test_the_real_logs_import_to_their_true_counts_and_are_recalled(
    store, shared_data, tmp_path, caplog
):
    run = shared_data / "smallville" / "stanford_july1"
    with tarfile.open(run / "movement.tar.gz") as packed:
        packed.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
        packed.extractall(tmp_path)
    for part in ("meta.json", "personas"):
        (tmp_path / part).symlink_to(run / part)
    assert Counter(load(tmp_path)) == Counter(load(run))
    import_logs(store, run)
    import_logs(store, *(shared_data / "xes").glob("*.xes"), agent="xes")
    for plan in ("plan-for-transport-pfile01.txt", "zenotravel-01.plan", "rover01.plan"):
        import_logs(store, shared_data / "htn" / plan)
    tables = [shared_data / "intervals" / f"OrdonezA_{name}.txt" for name in ("ADLs", "Sensors")]
    home = import_logs(store, *tables, agent="home", skip_bad=True)
    assert [problem.partition(", ")[2][:7] for problem in home.problems] == [
        "line 72",
        "line 81",
        "line 83",
    ]
    assert (home.additions[0].episodes, "27 firings" in caplog.text) == (245, True)
    assert {s.agent: s.actions for s in store.status() if s.agent != "home"} == {
        "Isabella Rodriguez": 102,
        "Maria Lopez": 82,
        "Klaus Mueller": 71,
        "xes": 540 + 196,
        "plan-for-transport-pfile01": 8,
        "zenotravel-01": 3,
        "rover01": 21,
    }
    for memory in store.memories():
        memory.consolidate(memory.status().days)
        assert memory.recall(day=1)
    assert check(store) == []
