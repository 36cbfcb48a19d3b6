import csv

import openpyxl
import pytest

from memgraph.engine import InputError
from memgraph.tulving import load_materials, load_words, write_materials


@pytest.fixture
def table(materials, tmp_path):
    write_materials(materials, tmp_path / "cues.csv")
    return tmp_path / "cues.csv"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n").replace(",", ";"),
        lambda text: "My list\n\n" + text.replace(",", " \t").upper() + "\t\t\t\n",
        lambda text: text.replace(",\n", ",none\n").replace(
            "target,associate,rhyme,unrelated", "T,A,R,D"
        ),
    ],
)
def test_a_cue_table_is_read_however_it_was_saved(materials, table, saved):
    table.write_bytes(saved(table.read_text()).encode())
    assert load_materials(table) == materials


def test_a_list_can_be_split_over_a_workbook_and_a_table(materials, table, tmp_path):
    header, *rows = table.read_text().splitlines()
    book = openpyxl.Workbook()
    for row in csv.reader([header, *rows[:20]]):
        book.active.append(row)
    book.save(tmp_path / "first.xlsx")
    table.write_text("\n".join([header, *rows[20:]]))
    assert load_materials(tmp_path / "first.xlsx", table) == materials


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("king,", "bread,", r'line 3: "bread" is there twice; it is also in .*line 2'),
        ("queen", "moon", 'line 3: the cue "moon" is itself a study word'),
        ("queen", "ice cream", "line 3: 'ice cream' is not a single word"),
        ("queen", "=A1", "line 3: '=a1' is not a single word"),
        ("king,", ",", 'line 3: the associate "queen" has no target'),
        ("queen", "queen,prince", "line 3: 'velvet' is in no column"),
        ("rhyme", "rime", "found no header row target,associate,rhyme,unrelated"),
    ],
)
def test_a_fault_in_a_table_is_named_by_its_line(table, old, new, problem):
    table.write_text(table.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=rf"cues\.csv.*{problem}"):
        load_materials(table)


@pytest.mark.parametrize(
    "saved",
    [
        "\n".join,
        ", ".join,
        lambda words: "\ufeffWord\r\n" + "".join(f'"{word.title()}";;\r\n\r\n' for word in words),
    ],
)
def test_a_study_list_is_read_however_it_was_saved(materials, tmp_path, saved):
    (tmp_path / "words.txt").write_bytes(saved(materials.words).encode())
    assert load_words(tmp_path / "words.txt") == materials.words


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "at least 24 study words, not 0"),
        ("cat\n2. dog\n", "line 2: '2. dog' is not a single word"),
        ("cat\nCat\n", 'line 2: "cat" is there twice'),
        ("cat\nnothing\n", 'line 2: "nothing" cannot be used'),
        ("cat,noun\nrun,verb\n", "line 1: there are 2 cells here"),
    ],
)
def test_a_fault_in_a_study_list_is_named_by_its_line(tmp_path, text, problem):
    (tmp_path / "words.txt").write_text(text)
    with pytest.raises(InputError, match=rf"words\.txt.*{problem}"):
        load_words(tmp_path / "words.txt")
