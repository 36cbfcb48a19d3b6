"""Files as other programs export them: chats, JSON, lists in cells and escapes in workbooks."""

import json
from datetime import date

import openpyxl
import pandas as pd
import pytest

from memgraph.engine import InputError, Record
from memgraph.loaders import from_frame, import_logs, load
from tests.loaders.test_formats import brief, event
from tests.loaders.test_formats import file as file

CHAT = """Sent,From,Body,File
2025-02-01 10:00,ines,Is the ferry running?,
2025-02-01 10:01,tom,,timetable.jpg
2025-02-02 10:02,tom,N/A,
"""
CHAT_COLUMNS = {"time": "Sent", "speaker": "From", "text": "Body"}
NOTES = [{"day": 1, "text": "The ferry was late."}, {"day": 2, "text": "Fog, [all] day."}]


def texts(records):
    return [text.words for record in records for text in record.texts]


def test_a_chat_row_without_a_text_is_left_out_with_a_notice(file, caplog):
    records = list(load(file("chat.csv", CHAT), columns=CHAT_COLUMNS))
    assert texts(records) == ["Is the ferry running?", "N/A"]
    assert "chat.csv, line 3: there is no text" in caplog.text
    assert "is taken as the text" not in caplog.text


@pytest.mark.parametrize("nothing", ["", " ", None])
def test_so_is_such_a_row_of_json_or_of_a_frame(file, nothing):
    rows = [*NOTES, {"day": 3, "text": nothing, "speaker": "Tom"}]
    assert len(list(load(file("chat.json", json.dumps(rows))))) == 2
    assert len(list(from_frame(pd.DataFrame(rows)))) == 2


def test_na_is_a_text_where_a_row_has_nothing_else(file, caplog):
    path = file("ada.csv", "day,trace,text\n1,nap,NA\n1,,NA\n")
    assert [texts([record]) for record in load(path)] == [[], ["NA"]]
    assert "line 3: a word such as NA is taken as the text" in caplog.text


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("day,text,feeling\n1,,joy\n", None, 'line 2: "trace" is empty'),
        ("day,trace,text\n1,,\n", None, 'line 2: "trace" is empty'),
        ('{"day": 1, "body": "Fog."}\n', {"text": "bdoy"}, "no line has a text"),
    ],
)
def test_no_other_row_is_left_out(file, text, columns, message):
    with pytest.raises(InputError, match=message):
        list(load(file("ada", text), columns=columns))


@pytest.mark.parametrize("name", ["ada.json", "ada.json.gz", "ada"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(NOTES),
        "\ufeff" + json.dumps(NOTES, indent=2).replace("\n", "\r\n"),
        "\n".join(json.dumps(note, indent=1) for note in NOTES),
        "\n".join(json.dumps([note]) for note in NOTES),
        json.dumps(NOTES).replace("}, ", "}," + " " * 1_100_000),
    ],
    ids=["one line", "indented", "objects", "pages", "a long line"],
)
def test_a_json_document_reads_as_its_lines(file, name, text):
    assert list(load(file(name, text))) == [Record.of(agent="ada", **note) for note in NOTES]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps([*NOTES, {"text": "When?"}], indent=1), 'line 10: "time" and "day" are both'),
        (json.dumps([*NOTES, 7]), r"line 1 \(record 3\): each record must be one JSON object"),
        (json.dumps(NOTES, indent=1)[:-2], "line 9: Expecting ',' or ']'"),
        (json.dumps({"notes": NOTES}, indent=1), "line 1: the records seem to be inside 'notes'"),
        ("[{" + '"a": {' * 100_000, "too deeply nested"),
    ],
    ids=range(5),
)
def test_a_fault_in_a_json_document_is_placed(file, text, message):
    with pytest.raises(InputError, match=message):
        list(load(file("ada.json", text)))


@pytest.mark.parametrize(
    "time", [1738404000250.3125, 1738404000249.9998, 1738404000250000.2, '"1738404000250,4"']
)
def test_milliseconds_can_have_a_fraction(file, time):
    (record,) = load(file("ada.jsonl", f'{{"time": {time}, "text": "Fog."}}'))
    assert (record.date, record.clock) == (date(2025, 2, 1), 36_000.25)


def test_nanoseconds_can_be_a_float(file):
    (record,) = load(file("ada.jsonl", '{"time": 1.738404e+18, "text": "Fog."}'))
    assert (record.date, record.clock) == (date(2025, 2, 1), 36_000)


LISTS = ["['pen', 'ink']", '["pen", "ink"]', "['pen' 'ink']", "('pen', 'ink')", "{'pen', 'ink'}"]
LISTS += ['c("pen", "ink")']


def with_cell(file, column, cell):
    return file("ada.csv", pd.DataFrame([{"day": 1, "trace": "pack", column: cell}]).to_csv())


@pytest.mark.parametrize("column", ["slot.item", "target"])
@pytest.mark.parametrize("cell", [*LISTS, "[pen, ink]", "['pen']", "[]", "{'pen': 2}"])
def test_a_list_in_place_of_one_object_is_a_bad_line(file, column, cell):
    with pytest.raises(InputError, match=rf'line 2: "{column}" holds one object, and .* a list'):
        list(load(with_cell(file, column, cell)))


@pytest.mark.parametrize("cell", ["[draft]", "pen, ink", "(3, 4)", "['tis] the season"])
def test_an_object_can_have_brackets_and_commas(file, cell):
    assert brief(load(with_cell(file, "slot.item", cell))) == [(0, "pack", cell)]


@pytest.mark.parametrize("cell", LISTS)
def test_a_list_is_read_where_one_belongs(file, cell):
    (record,) = load(with_cell(file, "in_sight", cell))
    assert record.scene.in_sight == ("ink", "pen")


def test_a_trace_that_numpy_printed_keeps_its_steps(file):
    assert brief(load(with_cell(file, "trace", "['trip' \"Bo's\"\n 'ring']"))) == [
        (0, "trip > Bo's > ring")
    ]


def test_a_workbook_s_escapes_are_read(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["day", "trace", "text"])
    for text in ("Fog._x000D_\nRain.", "Fog._x000d_Rain.", "Fog._x0009_Rain.", "pin_x2024_b"):
        book.active.append([1, "note_x000D_", text])
    book.save(tmp_path / "ada.xlsx")
    records = list(load(tmp_path / "ada.xlsx"))
    assert texts(records) == ["Fog.\nRain.", "Fog.\nRain.", "Fog.\tRain.", "pin_x2024_b"]
    assert {record.trace[0].name for record in records} == {"note"}


@pytest.mark.parametrize(
    ("states", "outcomes"),
    [
        ("Open.Running Open.Running.InProgress Closed.Completed", ["done"]),
        ("Open.Running.InProgress Open.Running Closed.Cancelled", ["abandoned"]),
        ("start Open.Running.InProgress Open.Running.InProgress complete", ["done"]),
        ("Open.Running Closed Closed.Completed.Failed", ["failed"]),
        ("Open.Running Open.Running Closed.Cancelled Closed.Completed", ["abandoned", "done"]),
        ("Open.Running Closed.Completed Open.Running.InProgress Closed.Completed", ["done"] * 2),
    ],
)
def test_an_xes_activity_is_one_action_through_all_its_states(file, states, outcomes):
    events = "".join(event("bake", "01:00", state) for state in states.split())
    path = file("oven.xes", f"<log><trace>{events}</trace></log>")
    assert [record.outcome for record in load(path)] == outcomes


@pytest.mark.parametrize("term", ["Give(Ann, Cup(Red)", "Give(Ann))", "Give(", "Give)", "A(b)(c)"])
def test_a_fatima_action_with_unpaired_brackets_is_a_bad_line(file, term):
    records = [
        {"Id": number, "Subject": "Bo", "Timestamp": 0, "Action": action}
        for number, action in enumerate([term, "Give(Ann, Cup(Red))"], 1)
    ]
    path = file("al.rpc", json.dumps({"root": {"AutobiographicMemory": {"records": records}}}))
    bad = []
    assert brief(load(path, on_bad=bad.append)) == [(0, "Give", "Ann", "Cup(Red)")]
    assert ["al.rpc, record 1: the brackets" in str(error) for error in bad] == [True]


def test_half_a_last_row_is_a_bad_line(file):
    whole = "day,trace,secret\n1,nap,no\n2,rob_bank,yes"
    assert len(list(load(file("ada.csv", whole)))) == 2
    with pytest.raises(InputError, match=r"line 3: .* is cut short"):
        list(load(file("ada.csv", whole.removesuffix(",yes"))))


@pytest.mark.parametrize(
    "about", ["15/02/2025", "2/15/2025", "15.02.2025", "15 Feb 2025", "2025-02-15 00:00:00"]
)
def test_about_is_a_date_as_people_spell_it(file, about):
    (record,) = load(file("ada.csv", f"time,trace,teller,about\n2025-03-01,lie,Bo,{about}\n"))
    assert record.scene.about == "2025-02-15"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("day,trace,teller,about\n1,lie,Bo,03/02/2025\n", "day or the month first"),
        ("day,trace,teller,about\n1,lie,Bo,45703\n", '"about" must be a day from 1 to 40,000'),
        ("day;trace\n1.200;nap\n2,5;nap\n", "1.200 may have a thousands point"),
        ("date,time,trace\n45703,09:00,nap\n", "format its column as a date"),
        ('\n{"time": 45703.375, "trace": ["nap"]}', "format its column as a date"),
    ],
)
def test_a_number_that_a_spreadsheet_has_restyled_is_never_guessed(file, text, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        list(load(file("ada", text)))


def test_three_decimals_are_no_doubt_without_decimal_commas(file):
    assert brief(load(file("ada.csv", "day;trace\n1.125;nap\n"))) == [(180, "nap")]


def test_a_text_that_was_saved_again_is_the_same_text(store, file):
    assert import_logs(store, file("ada.csv", 'day,text\n1,"Café\nat nine"\n')).added == 1
    again = file("ada.csv", 'day,text\r\n1,"Cafe\u0301\r\nat\xa0nine"\r\n')
    assert import_logs(store, again).added == 0
