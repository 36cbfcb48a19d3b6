import pytest

from memgraph.engine import InputError
from memgraph.tulving import CallError, ChatSubject, load_run, run, tabulate
from tests.tulving.subjects import Reader


@pytest.fixture
def file(tmp_path):
    return tmp_path / "run.jsonl"


def take(model, **options):
    return run(ChatSubject(model, pauses=(0, 0)), **{"sessions": 1} | options)


def test_a_faultless_reader_knows_the_copies_and_nothing_else():
    tables = tabulate(take(Reader(), sessions=2).trials)
    assert [cell.proportion for cell in tables.cells] == [1] * 4 + [0] * 12
    assert {cell.trials for cell in tables.cells} == {16}
    assert [(cell.targets, cell.positives) for cell in tables.ordinal] == [(2, 40)] * 2


def test_the_control_knows_nothing():
    tables = tabulate(run(ChatSubject(Reader(), control=True), sessions=1).trials)
    assert [cell.proportion for cell in tables.cells] == [0] * 16
    assert [(cell.proportion, cell.unreadable) for cell in tables.ordinal] == [(None, 20)] * 2


def test_a_failed_call_is_tried_again_and_not_scored(caplog):
    flaky = Reader(fails=lambda number: number % 50 in (1, 2))
    assert take(flaky).trials == take(Reader()).trials
    assert caplog.text.count("no reply; trying again") == 8


def test_a_run_that_fails_for_good_is_saved_and_resumes_within_its_chat(file):
    whole = Reader()
    expected = take(whole)
    with pytest.raises(CallError, match=r"run\.jsonl has the 100 trials so far"):
        take(Reader(fails=lambda number: number > 100), file=file)
    assert load_run(file).trials == expected.trials[:100]
    assert not load_run(file).is_finished

    resumed = Reader()
    assert take(resumed, file=file) == expected == load_run(file)
    assert resumed.chats == whole.chats[100:]
    assert len(resumed.chats[0]) == 2 + 2 * 16 + 1
    assert load_run(file).is_finished
    assert [path.name for path in file.parent.iterdir()] == ["run.jsonl"]


def test_each_trial_is_on_disk_before_the_next_is_asked(file):
    lines = []
    take(Reader(fails=lambda _: lines.append(len(file.read_bytes().splitlines()))), file=file)
    assert lines == list(range(1, 169))


def test_a_line_that_was_cut_short_is_asked_again(file):
    expected = take(Reader(), file=file)
    file.write_bytes(file.read_bytes()[:-30])
    model = Reader()
    assert take(model, file=file) == expected == load_run(file)
    assert len(model.chats) == 1


def test_a_finished_run_asks_nothing(file):
    expected = take(Reader(), file=file)
    assert take(Reader(fails=lambda _: True), file=file) == expected


def test_two_runs_cannot_write_one_file(file):
    with pytest.raises(InputError, match="another run is writing"):
        take(Reader(fails=lambda _: take(Reader(), file=file)), file=file)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"seed": 0', '"seed": 1', "differs in its seed"),
        ('"reader"', '"writer"', "differs in its subject"),
        ('"format": 1', '"format": 2', "line 1: this is from a newer memgraph"),
        ('{"subject"', 'notes {"subject"', "line 1: this is not the start of a saved"),
        ('"reply"', '"retort"', r"line 2: this is not a trial \(reply"),
        ('"immediate"', '"soon"', "line 2: the test has no condition"),
        ('"immediate"', '"delayed"', "not those of their seed"),
    ],
)
def test_another_or_a_damaged_file_is_refused_and_kept(file, old, new, problem):
    take(Reader(), file=file)
    file.write_text(text := file.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=problem):
        take(Reader(), file=file)
    assert file.read_text() == text


def test_a_run_needs_a_session_and_a_folder(file):
    with pytest.raises(InputError, match="at least one session"):
        take(Reader(), sessions=0, file=file)
    with pytest.raises(InputError, match="there is no folder"):
        take(Reader(), file=file / "run.jsonl")
    assert not file.exists()
