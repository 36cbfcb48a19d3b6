"""An agent remembers how the times of its log are read."""

from datetime import date

import pytest

from memgraph import transfer
from memgraph.engine import InputError, Record, log
from memgraph.engine.access import with_lock
from memgraph.loaders import import_logs, load, write_log
from tests.loaders.test_formats import file as file

OWL = "time,trace\n2024-03-04 23:00,party\n2024-03-05 02:00,walk\n2024-03-05 09:00,nap\n"
FORGET = "MATCH (a:Agent) REMOVE a.day_starts, a.first_tick, a.ticks_per_day"


def hours(memory):
    """Each logged line's day and hour."""
    days = with_lock(memory, lambda agent: log.read(agent, range(1, agent.last_day + 1)))
    return [(day, line.clock / 3600) for day in days for line in log.in_order(days[day])]


@pytest.mark.parametrize(
    ("text", "options", "other"),
    [
        (OWL, {"day_starts": 4}, {"day_starts": 0}),
        (OWL, {}, {"day_starts": 4}),
        ("day,trace\n0,dig\n5,dig\n", {"first_tick": 0, "ticks_per_day": 4}, {"first_tick": -1}),
        ("day,trace\n1,dig\n90000,dig\n", {"ticks_per_day": 30_000}, {"ticks_per_day": 40_000}),
        ("day,trace\n1,dig\n5,dig\n", {}, {"ticks_per_day": 4}),
        ("time,trace\n03/04/2024,dig\n", {"date_order": "dmy"}, {"date_order": "mdy"}),
    ],
)
def test_options_can_be_left_out_later_but_not_changed(store, file, text, options, other):
    path = file("ada.csv", text)
    import_logs(store, path, prefix="a-", **options)
    logged = hours(store.memory())
    assert import_logs(store, path, prefix="a-").added == 0
    assert store.import_records(load(path, prefix="a-")).added == 0
    assert import_logs(store, path, prefix="a-", **options).added == 0
    with pytest.raises(InputError, match=r'line 2: the log of "a-ada" is read with --'):
        import_logs(store, path, prefix="a-", skip_bad=True, **other)
    assert hours(store.memory()) == logged


@pytest.mark.parametrize(
    ("text", "options"),
    [(OWL, {"day_starts": 4}), ("day,trace\n1,dig\n6,dig\n", {"ticks_per_day": 4})],
)
def test_records_that_were_read_without_the_store_are_placed_too(store, file, text, options):
    path = file("ada.csv", text)
    import_logs(store, path, **options)
    assert store.import_records(list(load(path))).added == 0


def test_a_live_record_of_the_night_ends_the_day_before(store, file):
    import_logs(store, file("ada.csv", OWL), day_starts=4)
    memory = store.memory()
    memory.record(["snack"], time="2024-03-06T02:00")
    memory.record(["snack"], day=3, time="03:00")
    memory.record(["wash"], time="2024-03-06T04:00")
    memory.record(["fast"], time="2024-03-07")
    memory.record(["fast"], day=5)
    import_logs(store, file("ada.csv", "time,trace\n8 March 2024,rest\n"))
    assert hours(memory)[2:] == [(2, 9), (2, 26), (2, 27), (3, 4), (4, 0), (5, 0), (5, 0)]


def test_every_copy_of_an_agent_remembers(store, file, tmp_path):
    def is_remembered(name="ada"):
        return (
            store.import_records(load(path, agent=name)).added == 0
            and store.import_records(
                [Record.of(["yawn"], time="2024-03-09T03:30", agent=name)], dry_run=True
            )
            .additions[0]
            .last_day
            == (date(2024, 3, 8) - date(2024, 3, 3)).days + 1
        )

    path = file("ada.csv", OWL)
    import_logs(store, path, day_starts=4)
    import_logs(store, file("older.csv", "time,trace\n2024-03-03 12:00,dig\n"), agent="ada")
    assert is_remembered()
    transfer.fork(store.memory("ada"), "twin")
    assert is_remembered("twin")
    transfer.erase(store.memory("ada"), goal="nap")
    path = file("ada.csv", OWL.rpartition("2024")[0])
    assert is_remembered()
    transfer.export(store, tmp_path / "ada.gz", ["ada"])
    transfer.delete(store.memory("ada"))
    transfer.restore(store, tmp_path / "ada.gz")
    assert is_remembered()


def test_a_checkpoint_of_the_log_alone_remembers(store, memory, file):
    memory.record(["dig"], day=1.5)
    transfer.checkpoint(store, "whole")
    path = file("ada.csv", "day,trace\n4,dig\n")
    import_logs(store, path, first_tick=0, ticks_per_day=4)
    transfer.checkpoint(store, "log")
    transfer.delete(memory)
    transfer.rollback(store, "log")
    assert import_logs(store, path).added == 0


def test_without_a_remembered_hour_the_log_stands_in(store, file, cypher):
    path = file("ada.csv", OWL)
    import_logs(store, path, day_starts=4)
    cypher(FORGET)
    assert import_logs(store, path).added == 0
    with pytest.raises(InputError, match="start at 3 or later"):
        import_logs(store, path, day_starts=1)
    with pytest.raises(InputError, match=r"line 4: .* have begun by this hour"):
        import_logs(store, path, day_starts=10)
    grown = file("ada.csv", OWL + "2024-03-06 03:30,yawn\n")
    with pytest.raises(InputError, match=r"line 5: .* say when, once, with --day-starts"):
        import_logs(store, grown)
    assert import_logs(store, grown, day_starts=4).added == 1
    assert hours(store.memory()) == [(1, 23), (1, 26), (2, 9), (2, 27.5)]


def test_a_log_whose_days_start_at_midnight_takes_no_later_hour(store, memory, file):
    store.record(load(path := file("ada.csv", OWL)))
    with pytest.raises(InputError, match=r"line 3: .* leave --day-starts out"):
        import_logs(store, path, day_starts=4)


def test_an_activity_that_runs_past_midnight_says_nothing_of_the_hour(store, file, cypher):
    paths = [
        file("ada.csv", "start,end,activity\n2024-03-04 23:00,2024-03-05 07:00,sleep\n"),
        file("s.csv", "start,end,sensor\n2024-03-05 06:00,2024-03-05 06:01,Bed\n"),
    ]
    import_logs(store, *paths)
    cypher(FORGET)
    import_logs(store, file("more.csv", "time,trace\n2024-03-06 05:00,jog\n"), agent="ada")
    assert hours(store.memory()) == [(1, 30), (3, 5)]


@pytest.mark.parametrize(
    ("column", "days"), [("date", ["2024-05-06", "2024-05-07"]), ("day", [1, 2])]
)
@pytest.mark.parametrize(
    "rows",
    [
        "{0},09:00 {0},22:00 {0},01:15 {1},09:00",
        "{0},09:00 {0},22:00 {1},01:15 {1},09:00",
        "{1},12:00 {1},09:00 {1},01:15 {0},22:00 {0},09:00",
    ],
    ids=["diary", "calendar", "latest first"],
)
def test_a_bedtime_after_midnight_ends_its_day(store, file, tmp_path, column, days, rows):
    lines = "".join(f"{row},act\n" for row in rows.format(*days).split())
    path = file("ada.csv", f"{column},time,trace\n{lines}")
    import_logs(store, path, day_starts=4)
    assert hours(store.memory())[:4] == [(1, 9), (1, 22), (1, 25.25), (2, 9)]
    write_log(load(path, day_starts=4), tmp_path / "copy.jsonl")
    assert import_logs(store, path, tmp_path / "copy.jsonl").added == 0


def test_a_night_that_the_order_of_rows_leaves_open_is_a_bad_line(file):
    path = file("ada.csv", "day,time,trace\n2,22:00,read\n2,01:15,go_to_bed\n")
    with pytest.raises(InputError, match=r"line 3: .* night before day 2 or in the night after"):
        list(load(path, day_starts=4))
