"""Tables as spreadsheets and pandas save them."""

import re
from datetime import datetime
from zipfile import ZipFile

import openpyxl
import pandas as pd
import pytest

from memgraph.engine import InputError
from memgraph.loaders import from_frame, load, load_aliases
from tests.loaders.test_formats import brief
from tests.loaders.test_formats import file as file

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def book(tmp_path):
    def write(rows, *merged, name="life.xlsx", edit=lambda xml: xml, edited=SHEET):
        made = openpyxl.Workbook()
        for row in rows:
            made.active.append(row)
        for cells in merged:
            made.active.merge_cells(cells)
        made.save(tmp_path / "made.xlsx")
        with ZipFile(tmp_path / "made.xlsx") as old, ZipFile(tmp_path / name, "w") as new:
            for part in old.namelist():
                text = old.read(part).decode()
                new.writestr(part, edit(text) if part == edited else text)
        return tmp_path / name

    return write


def test_a_merged_cell_holds_for_each_of_its_rows(book, tmp_path):
    frame = pd.DataFrame(
        {"agent": ["ada", "ada", "ben"], "day": [1, 1, 1], "trace": ["eat", "nap", "run"]}
    )
    frame.set_index(["agent", "day"]).to_excel(tmp_path / "mesa.xlsx", merge_cells=True)
    assert list(load(tmp_path / "mesa.xlsx")) == list(from_frame(frame))

    tall = [["day", "trace", "slot.on"], [1, "nap", "sofa"], [], [1, "read"], [1, "run"]]
    records = load(book(tall, "A2:A3", "B2:B3", "C2:C4"))
    assert brief(records) == [(0, "nap", "sofa"), (0, "read", "sofa"), (0, "run")]


def test_a_goal_left_blank_to_mean_the_same_again_does_not_make_its_task_a_goal(file):
    path = file("life.csv", "day,Goal,Task\n1,dinner,cook\n1,,eat\n")
    with pytest.raises(InputError, match='line 3: "goal" is empty'):
        list(load(path, columns={"trace": ["Goal", "Task"]}))


def test_a_missing_column_is_the_one_that_is_named(file, book):
    columns = {"trace": ["Goal", "Task"], "day": "Tick"}
    for path in (file("life.csv", "Diary\nTick;Goal\n1;nap\n"), book([["Tick", "Goal"]])):
        with pytest.raises(InputError, match='no header row with "task" and a time'):
            list(load(path, columns=columns))


def test_a_formula_that_failed_or_was_never_worked_out_is_no_value(file, book):
    with pytest.raises(InputError, match="line 2: a formula has failed with #REF!"):
        list(load(file("life.csv", "day,trace,slot.on\n1,nap,#REF!\n")))
    rows = [["day", "trace", "slot.on"], [1, "nap", "=D2"]]
    with pytest.raises(InputError, match="the formula in C2 has no saved value"):
        list(load(book(rows)))
    for value, slots in (("sofa", ("sofa",)), ("", ())):
        saved = f'<c r="C2" t="str"><f>D2</f><v>{value}</v></c>'
        path = book(rows, edit=lambda xml, saved=saved: re.sub('<c r="C2".*?</c>', saved, xml))
        assert brief(load(path)) == [(0, "nap", *slots)]


@pytest.mark.parametrize(
    "edit",
    [
        lambda xml: xml.partition('<row r="3"')[0],
        lambda xml: xml.replace("<v>2</v>", "<v>two</v>"),
        lambda xml: xml.replace('<row r="3"', '<row r="99999999999"'),
        lambda xml: '<!DOCTYPE a [<!ENTITY b "c">]>' + xml,
    ],
    ids=["cut short", "no number", "endless", "entity"],
)
def test_a_damaged_sheet_is_one_message(book, edit, monkeypatch):
    monkeypatch.setattr("memgraph.loaders.workbooks.MAX_ROWS", 1000)
    path = book([["day", "trace"], [1, "nap"], [2, "run"]], edit=edit)
    with pytest.raises(InputError, match=r"life\.xlsx is no \.xlsx workbook that can be read"):
        list(load(path, format="excel"))


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/styles.xml", "<fill>", "<fill/><fill>"),
        ("[Content_Types].xml", "spreadsheetml.sheet.main", "wordprocessingml.document.main"),
    ],
)
def test_what_another_program_wrote_wrongly_is_one_message(book, part, old, new):
    path = book([["day", "trace"], [1, "nap"]], edit=lambda xml: xml.replace(old, new), edited=part)
    with pytest.raises(InputError, match="save it as one, or as CSV"):
        list(load(path))


def test_a_first_column_without_a_name_is_dropped_silently_only_if_it_has_numbers(
    file, book, caplog
):
    assert len(list(load(file("life.csv", ",day,trace\n0,1,nap\n1,1,run\n")))) == 2
    assert caplog.text == ""
    rows = [["agent"], [None, "day", "trace"], ["Al", 1, "nap"], ["Bo", 1, "run"]]
    assert len(list(load(book(rows, "A1:A2")))) == 2
    assert "lines 3, 4: the first column has no name in the header row" in caplog.text


def test_files_that_were_joined_can_each_begin_with_a_byte_order_mark(file):
    path = file("life.csv", '\ufeff"day",trace\n1,nap\n\ufeff"day",trace\n2,run\n')
    assert brief(load(path)) == [(0, "nap"), (0, "run")]


def test_a_gap_in_a_column_of_numbers_does_not_rename_the_others(file):
    frame = pd.DataFrame({"agent": [7, None], "episode": [3, None], "day": 1, "trace": "nap"})
    saved = file("life.csv", frame.to_csv())
    for first, _ in (from_frame(frame), load(saved)):
        assert (first.agent, first.episode) == ("7", "3")
    assert brief(from_frame(frame.assign(**{"slot.on": [2, None]}))) == [
        (0, "nap", "2"),
        (0, "nap"),
    ]


def test_a_frame_that_was_read_from_parquet_holds_its_traces_as_arrays(tmp_path):
    frame = pd.DataFrame({"day": [1], "trace": [["dinner", "eat"]], "people": [["Al", "Bo"]]})
    frame.to_parquet(tmp_path / "life.parquet")
    again = pd.read_parquet(tmp_path / "life.parquet")
    assert list(from_frame(again)) == list(from_frame(frame))
    assert brief(from_frame(again, columns={"trace": "trace"})) == [(0, "dinner > eat")]


NIGHT = [datetime(2024, 3, 4, 23), datetime(2024, 3, 5, 7)]
BED = "2024-03-04 23:10\t2024-03-05 06:00"


def test_activity_and_sensor_tables_can_be_workbooks(book):
    activities = book([["Diary"], ["Start", "End", "Activity"], [*NIGHT, "sleep"]])
    sensors = book([["start", "end", "sensor"], [*NIGHT, 7]], name="sensors.xlsx")
    assert brief(load(activities, sensors=sensors)) == [(1380, "sleep > use_7", "7")]


@pytest.mark.parametrize(
    "sensors",
    [
        f"start\tend\tsensor\troom\n{BED}\tBed\t\n",
        f"start\tend\troom\tsensor\n{BED}\t\tBed\n",
        f"\tstart\tend\troom\tsensor\n0\t{BED}\tNA\tBed\n",
        f"start\tend\tsensor\n{BED}\tBed\nstart\tend\tsensor\n",
        f'start|end|sensor|note\n{BED}|Bed|"two\nlines"\n'.replace("\t", "|"),
    ],
    ids=["last cell empty", "inner cell empty", "row numbers", "header again", "line break"],
)
def test_a_sensor_table_is_read_as_any_other_table(file, sensors):
    activities = file("a.csv", "start,end,activity\n{},{},sleep".format(*NIGHT))
    records = load(activities, sensors=file("s.tsv", sensors))
    assert brief(records) == [(1390, "sleep > use_Bed", "Bed")]


def test_a_short_row_among_runs_of_tabs_is_not_guessed_at(file):
    path = file("a.txt", f"start\tend\t\tactivity\tplace\n{BED}\t\t\thome\n")
    with pytest.raises(InputError, match="line 2: this row has 3 cells, and the header 4"):
        list(load(path))


def test_aliases_can_be_any_table(file, book):
    rows = [["My aliases"], ["Name", "Wording"], ["dinner", " having supper "]]
    for path in (file("a.csv", "\r\n".join(map(";".join, rows))), book(rows, name="a.XLSM")):
        assert load_aliases(path) == {"having supper": "dinner"}
