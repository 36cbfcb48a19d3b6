"""Files as the tools of each format write them. No test here needs a store."""

import json
import logging
import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from memgraph.engine import InputError
from memgraph.loaders import from_frame, load, write_log
from tests.loaders.test_formats import brief, event
from tests.loaders.test_formats import file as file
from tests.loaders.test_spreadsheets import book as book


def xes(*events, head=""):
    return f"<log>{head}<trace>\n{''.join(events)}</trace></log>"


def attributes(**values):
    keyed = ((key.replace("__", ":"), value) for key, value in values.items())
    return "".join(f'<string key="{key}" value="{value}"/>' for key, value in keyed)


def bare(time="2011-06-15T01:00:00", **values):
    return f"<event>{attributes(time__timestamp=time, **values)}</event>\n"


@pytest.mark.parametrize(
    ("lifecycles", "expected"),
    [
        ("start schedule withdraw complete", [(0, "done")]),
        ("schedule pi_abort manualskip start pi_abort", [(3, "abandoned")]),
        ("start Waiting complete Noted", [(0, "done"), (3, "done")]),
        ("Open.NotRunning Open.Running.InProgress Closed.Completed", [(1, "done")]),
        ("Open.Running Open.Running.Suspended Open.Running Completed.Failed", [(0, "failed")]),
        ("Open.Running Closed.Cancelled.Obsolete Closed.Cancelled.Aborted", [(0, "abandoned")]),
    ],
)
@pytest.mark.parametrize("key", ["lifecycle__transition", "lifecycle__state"])
def test_xes_lifecycles_follow_the_standard(file, lifecycles, expected, key):
    events = [
        event("bake", f"00:0{minute}", more=attributes(**{key: lifecycle}))
        for minute, lifecycle in enumerate(lifecycles.split())
    ]
    assert [(r.clock / 60, r.outcome) for r in load(file("a.xes", xes(*events)))] == expected


def test_xes_statuses_of_a_logs_own_are_actions_and_nothing_done_is_an_error(file):
    own = xes(event("triage", "01:00", "Queued"), event("repair", "02:00", "Resolved"))
    assert brief(load(file("a.xes", own))) == [
        (60, "triage", "Queued"),
        (120, "repair", "Resolved"),
    ]
    with pytest.raises(InputError, match=r'only "schedule" events.*"start" or "complete"'):
        list(load(file("a.xes", xes(event("triage", "01:00", "schedule")))))


def test_an_xes_activity_is_on_the_day_of_its_start_timestamp(file):
    night = event("doze", "06:00", more=attributes(start_timestamp="2011-06-14T22:30:00+02:00"))
    (record,) = load(file("a.xes", xes(night)))
    assert (record.date, record.clock) == (date(2011, 6, 14), 22.5 * 3600)


def test_xes_events_are_paired_by_their_instants_when_the_clocks_go_back(file):
    events = [
        bare(f"2023-10-29T{clock}", concept__name="patrol", lifecycle__transition=transition)
        for clock, transition in (("02:15:00+01:00", "ate_abort"), ("02:45:00+02:00", "start"))
    ]
    (record,) = load(file("a.xes", xes(*events)))
    assert (record.clock, record.offset, record.outcome) == (2.75 * 3600, 7200, "abandoned")


def test_xes_classifiers_and_defaults_fill_in_what_an_event_lacks(file):
    defaults = attributes(
        concept__name="__INVALID__",
        lifecycle__transition="transition",
        org__resource="robot",
        time__timestamp="1970-01-01T00:00:00",
    )
    head = (
        f'<global scope="trace">{attributes(org__resource="case")}</global>'
        f'<global scope="event">{defaults}</global>'
        """<classifier name="A" keys="'Task name' tool lifecycle:transition"/>"""
    )
    events = [bare(**{"Task name": "weld", "tool": "arc"}), bare(concept__name="rest")]
    assert brief(load(file("a.xes", xes(*events, head=head)))) == [
        (60, "weld+arc", "robot"),
        (60, "rest", "robot"),
    ]
    for lacking in (bare(), f"<event>{attributes(concept__name='rest')}</event>"):
        with pytest.raises(InputError, match="line 2: an event needs"):
            list(load(file("a.xes", xes(lacking, head=head))))


def test_xes_dates_are_read_as_in_a_table(file):
    (record,) = load(file("a.xes", xes(bare("2018/10/02 07:30:00.000", concept__name="jog"))))
    assert (record.date, record.clock) == (date(2018, 10, 2), 7.5 * 3600)


@pytest.mark.parametrize(
    "call", ["{} {} {}", "({} {} {})", "( {} {} {} )", "{}[{},{}]", "{}({}, {})", "{}[{}] {}"]
)
def test_a_plans_arguments_can_be_in_brackets(file, call):
    steps = call.format("sail", "raft", "isle"), call.format("reach", "me", "isle")
    text = "==>\n0 {}\n1 (wait)\n2 wait[]\nroot 3\n4 {} -> by_sea 0 1 2\n3 (__top) -> m 4\n"
    records = list(load(file("a.plan", text.format(*steps))))
    assert brief(records) == [
        (0, "reach > by_sea > sail", "raft", "isle"),
        *[(0, "reach > by_sea > wait")] * 2,
    ]
    assert records[0].trace[0].slots == (("arg1", "me"), ("arg2", "isle"))


def test_a_planners_long_method_names_are_cut_and_stay_apart(file):
    methods = [f"<{'merged;' * 320}{end}>" for end in "ab"]
    text = "==>\n0 go\n1 go\nroot 2 3\n2 trip -> {} 0\n3 trip -> {} 1\n".format(*methods)
    one, other = (record.trace[1].name for record in load(file("a.plan", text)))
    assert one != other
    assert (one[:14], len(one)) == ("<merged;merged", 69)


def test_a_firing_belongs_to_every_activity_that_is_under_way(file):
    def table(name, *rows):
        lines = (f"2024-05-01 {start},2024-05-01 {end},{label}\n" for start, end, label in rows)
        return file(f"{name}.csv", f"start,end,{name}\n{''.join(lines)}")

    doing = [("01:00", "02:00", "iron"), ("01:20", "01:40", "phone"), ("02:00", "03:00", "fold")]
    firings = table("sensor", ("01:30", "01:31", "Plug"), ("02:00", "02:01", "Shelf"))
    assert [line[:2] for line in brief(load(table("activity", *doing), sensors=firings))] == [
        (90, "iron > use_Plug"),
        (90, "phone > use_Plug"),
        (120, "fold > use_Shelf"),
    ]


def test_sensors_in_utc_fall_in_the_activities_of_local_time(file):
    doing = file("a.csv", "start,end,activity\n2024-05-01 00:30+02:00,2024-05-01 01:30+02:00,iron")
    firings = file("s.csv", "start,end,sensor\n2024-04-30 23:00Z,2024-04-30 23:01Z,Plug")
    assert brief(load(doing, sensors=firings)) == [(60, "iron > use_Plug", "Plug")]


def test_rows_without_an_agent_are_named_in_a_warning(file, caplog):
    path = file("team.csv", "agent,day,trace\n,1,nap\nivy,1,nap\nNA,1,run\n")
    list(load(path, agent="ivy"))
    list(load(file("solo.csv", "day,trace\n1,nap\n")))
    assert caplog.text == ""
    list(load(path))
    assert 'team.csv, lines 2, 4: "agent" is empty, so this goes to "team"' in caplog.text


def test_ticks_can_start_at_zero_and_be_many_a_day(file):
    path = file("run.csv", "day,trace\n0,graze\n1,graze\n6,graze\n")
    with pytest.raises(InputError, match=r"line 2: .*say --first-tick 0"):
        list(load(path))
    assert [record.day for record in load(path, first_tick=0)] == [1, 2, 7]
    ticks = {"first_tick": 0, "ticks_per_day": 4}
    for records in (load(path, **ticks), from_frame(pd.read_csv(path), **ticks)):
        assert [(r.day, r.clock / 3600) for r in records] == [(1, 0), (1, 6), (2, 12)]
    with pytest.raises(InputError, match="--ticks-per-day"):
        list(load(file("run.csv", "day,trace\n90000,graze\n")))
    with pytest.raises(InputError, match="more than 0 ticks"):
        list(load(path, ticks_per_day=0))


@pytest.mark.parametrize(
    ("value", "offset"),
    [
        (1709010112, 0),
        (1709010112.0, 0),
        ("1709010112000", 0),
        (1709010112 * 10**9, 0),
        ("27 Feb 2024 05:01:52 GMT+0100", 3600),
        ("2024/02/27 05:01:52 -0330", -12600),
        ("27 Feb 2024 05:01:52 CST", None),
    ],
)
def test_epoch_times_and_offsets_are_read_and_written_again(file, tmp_path, value, offset):
    records = load(file("a.jsonl", json.dumps({"time": value, "trace": ["nap"]})))
    write_log(records, tmp_path / "copy.jsonl")
    (record,) = load(tmp_path / "copy.jsonl")
    assert (record.date, record.clock, record.offset) == (date(2024, 2, 27), 18112, offset)


@pytest.mark.parametrize("value", [12, 0.25, 12.3, "2024030419", "17090101123"])
def test_another_number_is_no_time(file, value):
    with pytest.raises(InputError, match='line 1: "time"'):
        list(load(file("a.jsonl", json.dumps({"day": 1, "time": value, "trace": ["nap"]}))))


def test_true_and_false_are_objects(file, book):
    line = {"day": 1, "trace": ["fry"], "slots": {"a": True, "b": False, "c": 2}}
    sheet = book([["day", "trace", "slot.a", "slot.b", "slot.c"], [1, "fry", True, False, 2]])
    for path in (file("a.jsonl", json.dumps(line)), sheet):
        assert brief(load(path)) == [(0, "fry", "true", "false", "2")]


def test_parquets_own_types_are_read(tmp_path):
    columns = {
        "day": [Decimal("1.50")],
        "trace": pa.array([b"shop > pay"]),
        "slots": pa.array([[("a", Decimal("2.50"))]], pa.map_(pa.string(), pa.decimal128(9, 2))),
        "target": pa.array([0.1], pa.float32()),
    }
    path = tmp_path / "agent=Ann%20Lee" / "part-0.parquet"
    path.parent.mkdir()
    pq.write_table(pa.table(columns), path)
    (record,) = load(path)
    assert brief([record]) == [(720, "shop > pay", "2.5")]
    assert (record.agent, record.scene.target) == ("Ann Lee", "0.1")
    pq.write_table(pa.table([[1], ["a"], ["b"]], names=["day", "trace", "trace"]), path)
    with pytest.raises(InputError, match='the column "trace" is there twice'):
        list(load(path))


def test_a_sheets_duration_is_a_time_of_day_or_is_refused_with_the_reason(book):
    for column, day in (("day", 1), ("date", datetime(2024, 3, 4))):
        path = book([[column, "time", "trace"], [day, timedelta(hours=7.5), "nap"]])
        assert brief(load(path)) == [(450, "nap")]
    for late in (timedelta(hours=25), datetime(1900, 1, 1, 1)):
        with pytest.raises(InputError, match='line 2: "time" is the duration 1 day, 1:00:00'):
            list(load(book([["day", "time", "trace"], [1, late, "nap"]])))


def test_a_sheets_date_and_time_columns_can_be_joined(book):
    path = book([["On", "At", "trace"], [datetime(2024, 3, 4), time(7, 30), "nap"]])
    assert brief(load(path, columns={"time": ["On", "At"]})) == [(450, "nap")]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("#CALC!", "a formula has failed with #CALC!"),
        ("Err:502", "a formula has failed"),
        ("sew; knit", "lists several activities"),
        ("sew | watch TV", "lists several activities"),
        ("sew\nknit", "lists several activities"),
    ],
)
def test_a_cell_that_is_no_name_is_refused(book, cell, message):
    start = datetime(2024, 3, 4)
    for rows, columns in (
        ([["day", "trace"], [1, cell]], None),
        ([["day", "a", "b"], [1, cell], [1, "rest"]], {"trace": ["a", "b"]}),
        ([["start", "end", "activity"], [start, start, cell]], None),
    ):
        with pytest.raises(InputError, match=f"line 2: .*{message}"):
            list(load(book(rows), columns=columns))


@pytest.mark.parametrize(
    ("text", "columns", "second"),
    [
        ("day,trace\n1,Greet|Ann\n1,Meal; lunch > eat\n", None, "Meal; lunch > eat"),
        ("day,trace\n1,Greet|Ann\n1,lunch > eat\n", None, "lunch > eat"),
        ("day,trace\n1,Greet|Ann\n1,\"['lunch', 'eat']\"\n", None, "lunch > eat"),
        ("day,a,b\n1,Greet|Ann,\n1,lunch,eat\n", {"trace": ["a", "b"]}, "lunch > eat"),
        ("day,trace\n1,Greet|Ann\n1,Greet|Bo\n", None, "Greet|Bo"),
        ("start,end,activity\n{0},{0},Greet|Ann\n{0},{0},Greet|Bo\n", None, "Greet|Bo"),
    ],
)
def test_what_looks_like_a_list_is_a_name_if_its_file_shows_that(
    file, caplog, text, columns, second
):
    path = file("life.csv", text.format("2024-03-04 00:00"))
    assert brief(load(path, columns=columns)) == [(0, "Greet|Ann"), (0, second)]
    assert re.search(r"lines? 2(, 3)?: a name has a semicolon, a bar", caplog.text)


def test_more_rows_never_turn_a_name_into_a_list(file):
    assert len(list(load(file("life.csv", "day,trace\n1,Greet|Ann\n1,Greet|Bo\n2,Sleep\n")))) == 3


def test_a_name_can_hold_what_lists_are_written_with(book, caplog):
    names = ['["sew; knit"]', "sew, knit", "go\xa0out"]
    path = book([["day", "trace"], *([1, name] for name in names)])
    assert brief(load(path)) == [(0, "sew; knit"), (0, "sew, knit"), (0, "go out")]
    assert "line 3: a name has commas" in caplog.text


def test_a_table_that_may_end_in_half_a_row_says_so(file, caplog):
    caplog.set_level(logging.INFO, "memgraph")
    list(load(file("a.csv", "day,trace\n1,nap\n1,wri")))
    assert "a.csv, line 3 has no line ending" in caplog.text


def test_a_conversation_has_the_salience_that_the_persona_gave_it_then(file):
    doings = ["conversing about rain @ <persona> Bo", "dozing @ a:b"] * 2 + ["waking @ a:b"]
    rated = [(1, "conversing about rain", 10), (2, "dozing", 1), (3, "conversing about rain", 4)]
    nodes = {
        str(minute): {
            "type": "event",
            "subject": "Al",
            "created": f"2024-03-04 00:0{minute}:00",
            "description": f"Al is {text}",
            "poignancy": poignancy,
        }
        for minute, text, poignancy in [*rated, (5, "waking", 1)]
    }
    file("run/personas/Al/memory/associative/nodes.json", json.dumps(nodes))
    steps = {step: {"Al": {"description": text}} for step, text in enumerate(doings)}
    file("run/master_movement.json", json.dumps(steps))
    run = file("run/meta.json", '{"start_date": "March 4, 2024", "sec_per_step": 60}').parent
    assert [record.trace[-1].salience for record in load(run)] == [1, 0, 1 / 3, 0, 0]
