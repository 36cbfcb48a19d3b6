from datetime import date

import pytest

from memgraph.engine import InputError, Parameters, Record
from memgraph.loaders import import_logs, load, load_parameters, write_log
from memgraph.loaders.parameter_file import as_toml

EXPECTED = [
    Record.of(["dinner", "eat"], time="2024-03-04T19:05", agent="life", slots={"food": "crème"}),
    Record.of(["nap"], time="2024-03-15T07:00", agent="life", salience=0.5, outcome="done"),
]
HEADER = "time,trace,slot.food,salience,outcome\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="life.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def table(first="2024-03-04T19:05", second="2024-03-15T07:00"):
    return f"{HEADER}{first},dinner > eat,crème,,\n{second},nap,,0.5,done\n"


@pytest.mark.parametrize(
    "text",
    [
        table(),
        "\ufeff" + table().replace("\n", "\r\n"),
        table().replace("\n", "\r"),
        "sep=;\n" + table().replace(",", ";").replace("0.5", "0,5"),
        table().replace(",", "\t"),
        table().replace(",", " , "),
        "Ada's diary,,\n\n" + table().replace("\n", "\n,,,,\n\n"),
        table().replace(HEADER, HEADER.upper()).replace("done", "Done"),
        table().replace(",,\n", ",NA,NA\n" + HEADER).replace("0.5", "50%"),
        table().replace("dinner > eat", "\"['dinner', 'eat']\""),
        table().replace("dinner > eat", "dinner->eat"),
        "," + table().replace("\n2024", "\n0,2024"),
        "date," + table("2024-03-04,19:05", "2024-03-15,7:00"),
        table("04/03/2024 19:05", "15/03/2024 07:00"),
        table("3/4/24 7:05 PM", "3/15/24 7:00 AM"),
        table("04/03/2024T19:05", "15 03 2024 07:00"),
        table("2024-03-04 19.05", "15.03.2024 7.00"),
        "date," + table("2024-03-04,19.05", "2024-03-15,07.00"),
        table().replace("dinner > eat", "dinner => eat"),
        table().replace("dinner > eat", "\"('dinner', 'eat')\""),
        table("4.3.2024 19:05", "15.3.2024 7:00"),
        table("2024/03/04 19:05:00", "15 March 2024 7am"),
        '{"time": "2024-03-04 19:05Z", "trace": ["dinner", "eat"], "slots": {"food": "crème"}}\n\n'
        '{"Time": "2024-03-15T07:00+02:00", "trace": ["nap"], "salience": "0.5",'
        ' "outcome": "done"}',
    ],
)
def test_a_log_as_people_save_it_reads_as_the_clean_one(file, text):
    assert list(load(file(text))) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            table("03/04/2024", "05/04/2024"),
            "line 2: 03/04/2024 may have the day or the month first",
        ),
        (table("13/04/2024", "04/14/2024"), "line 3: 04/14/2024 has no month 14"),
        (table("24-03-04"), "line 2: .* which part is the year"),
        (table("24/03/04", "24/03/05"), "line 2: .* which part is the year"),
        (table("04_03_2024"), 'line 2: "time" must be a whole date'),
        (table().replace("nap", '"[a, b]"'), 'line 3: "trace" needs quotes'),
        (table("4 March"), 'line 2: "time" must be a whole date'),
        (table("45355.79"), 'line 2: "time" must be a whole date'),
        (table().replace("nap", ""), 'line 3: "trace" is empty'),
        (table().replace("nap", '"nap'), "line 3: .*check the quotes"),
        (table().replace("0.5", "0,5"), "line 3: 'done' is in no column"),
        (table().replace("outcome", "trace"), 'line 1: the column "trace" is there twice'),
        ("day;trace\n1,234;nap", "line 2: .*decimal or a thousands comma"),
        ("when,what\n1,nap", "found no header row"),
        ('{"day": 1, "trace": ["a"]}\n{"day": 1, "trace": ["a"', "line 2: Expecting"),
        ('{"day": 1, "trace": ["a"]}\n' + "[" * 100_000, "line 2: .*too deeply nested"),
        ('{"day": 1, "trace": ["' + "a" * 2_000_000, "line 1: a line may have at most"),
    ],
    ids=range(17),
)
def test_a_bad_line_is_named_with_its_cause(file, text, message):
    with pytest.raises(InputError, match=rf"life\.csv(, |: ){message}"):
        list(load(file(text)))


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_another_encoding_is_refused_and_not_misread(file, encoding, line):
    with pytest.raises(InputError, match=f"line {line}: this is not UTF-8"):
        list(load(file(table(), encoding=encoding)))


def test_an_option_settles_ambiguous_dates(file):
    path = file(table("03/04/2024", "05/04/2024"))
    assert next(load(path, date_order="dmy")).date == date(2024, 4, 3)
    assert next(load(path, date_order="mdy")).date == date(2024, 3, 4)


def test_the_agent_is_the_records_else_the_options_else_the_files(file):
    path = file("day,trace,agent\n1,nap,ben\n1,nap,\n")
    assert [record.agent for record in load(path)] == ["ben", "life"]
    assert [record.agent for record in load(path, agent="ada")] == ["ben", "ada"]


def test_nan_is_no_name(file):
    (record,) = load(file('{"day": 1, "trace": ["nap"], "agent": NaN, "slots": {"on": NaN}}'))
    assert record == Record.of(["nap"], day=1, agent="life")


def test_unknown_fields_are_kept_and_warned_of(file, caplog, tmp_path):
    (record,) = load(file("day,trace,food\n1.5,nap,soup\n"))
    assert '"food", but the memory does not use them' in caplog.text
    write_log([record], tmp_path / "copy.jsonl")
    assert list(load(tmp_path / "copy.jsonl")) == [record]


def test_a_bad_line_in_a_second_file_keeps_nothing(store, file):
    with pytest.raises(InputError, match=r"bad\.csv, line 3"):
        import_logs(store, file(table()), file("day,trace\n1,nap\n0,nap\n", "bad.csv"))
    assert store.agents() == []


def test_a_parameter_file_round_trips(file):
    parameters = Parameters(merging=False, fading=(1, 2, 3, 4), salience={'a "gem"': 0.5})
    assert load_parameters(file(as_toml(parameters), "p.toml")) == parameters


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed = 1\ngrace = 3", "line 2: grace: no such parameter"),
        ("\n\nderive_threshold = 2", "line 3: derive_threshold: Input should be less"),
        ("merge_spans = [[2, 2], [3, 1], [4]]", "line 1: merge_spans: all levels"),
        ("[salience]\ngem = 1\ngrace_days = 1", r"grace_days stands below \[salience\]"),
        ("seed: 1", "at line 1"),
    ],
)
def test_a_bad_parameter_is_named_with_its_line(file, text, message):
    with pytest.raises(InputError, match=message):
        load_parameters(file(text, "p.toml"))
