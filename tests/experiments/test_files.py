import pytest

from memgraph.engine import InputError
from memgraph.experiments import Design
from memgraph.loaders import load_parameters

HEADER = "experiment,measure,delay,mean,se\n"


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "retention,facts recalled,5,0.25,0.02",
        HEADER + "retention,facts recalled,5.0,25%,2 %",
        "\ufeffPilot\n\nMean;SE;Experiment;Measure;Delay\r\n0,25;,02;Retention;Facts recalled;5",
    ],
)
def test_the_users_means_are_read_as_spreadsheets_save_them(file, text):
    design = Design.of("retention", human=file("mine.csv", text))
    assert [(m.key, m.mean, m.se) for m in design.human] == [(("facts recalled", 5), 0.25, 0.02)]
    assert 5 in design.delays


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("retention,facts recalled,5,25", "line 2: .* is a proportion"),
        ("retention,facts recalled,5,0,25,0.1", "line 2: .* is in no column"),
        ("retention,facts recalled,5,", 'line 2: "mean" is empty'),
        ("retention,facts recalled,5,-0.2", "line 2: .* from 0 up"),
        ("retention,facts recalled,1.5,0.2", "line 2: .* whole days"),
        ('retention,facts recalled,"1,000",0.2', 'line 2: "delay" must be a number'),
        ("retention,facts recalled,,0.2", 'line 2: .* needs a "delay"'),
        ("retention,facts,5,0.2", "line 2: .* it has: facts recalled;"),
        ("retention,facts recalled,0.01,1\nretention,facts recalled,0.5,1", "line 3: .* twice"),
        ("misinformation,control,0,0.1", "no means for retention"),
        ("", "has no means"),
    ],
)
def test_a_bad_mean_is_named_with_its_line(file, rows, message):
    with pytest.raises(InputError, match=message):
        Design.of("retention", human=file("mine.csv", f"{HEADER}{rows}\n"))


def test_a_pooled_mean_has_no_delay(file):
    with pytest.raises(InputError, match=r"line 2: .* over all delays"):
        Design.of(
            "output-order",
            human=file("mine.csv", HEADER + "output-order,error rate in fifth 1,3,0.2\n"),
        )


def test_the_means_of_an_unknown_study_are_not_left_out_in_silence(file, caplog):
    rows = "retention,facts recalled,5,0.2\nretenton,facts recalled,7,0.1"
    assert len(Design.of("retention", human=file("mine.csv", HEADER + rows)).human) == 1
    assert 'line 3: "retenton" is left out' in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[retention]\nnoise = 1", "retention.noise: no such field"),
        ("[dating]\nattention = -1", "dating.attention: Input"),
    ],
)
def test_a_bad_rule_is_named(file, text, message):
    with pytest.raises(InputError, match=f"rules.toml: .*{message}"):
        Design.of("retention", rules=file("rules.toml", text))


def test_rules_give_a_study_its_own_attention(file):
    rules = file("rules.toml", "[retention]\nattention = 3\n[testing]\nattention = 4")
    assert Design.of("retention", rules=rules).study.attention == 3


def test_the_preset_is_found_by_name_unless_a_file_has_that_name(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_parameters("human").grace_days == 0
    file("human", "grace_days = 3")
    assert load_parameters("human").grace_days == 3
    assert Design.of("dating").parameters.grace_days == 0
