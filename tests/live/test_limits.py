"""A line and a day meet the same limits from Python, over HTTP and from a file."""

import json

import pytest

from memgraph.engine import InputError
from memgraph.loaders import import_logs


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


@pytest.fixture(params=["python", "http", "file"])
def log(request, store, memory, tmp_path):
    """Logs one line, or raises `InputError`."""
    ticks = iter(range(1000))

    def from_python(**line):
        memory.record(["nap"], day=1, **line)

    def over_http(**line):
        records = [{"agent": "ada", "day": 1, "trace": ["nap"], **line}]
        answer = http.post("/records", json={"batch": str(next(ticks)), "records": records})
        if answer.status_code == 400:
            raise InputError(answer.json()["error"])
        assert answer.is_success

    def from_a_file(extra=None, **line):
        row = {"day": 1 + next(ticks) / 1000, "trace": ["nap"], **line, **(extra or {})}
        (tmp_path / "ada.jsonl").write_text(json.dumps(row, ensure_ascii=False), "utf-8")
        import_logs(store, tmp_path / "ada.jsonl")

    http = request.getfixturevalue("http") if request.param == "http" else None
    return {"python": from_python, "http": over_http, "file": from_a_file}[request.param]


def test_a_line_has_the_same_limits_by_every_way_in(log, memory):
    for line in (
        {"extra": {"note": "x" * 1_000_000}},
        {"dialogue": [["Bo", "x" * 10_000]] * 100},
        {"words": "x" * 100_000, "extra": {"note": "x" * 900_000}},
    ):
        with pytest.raises(InputError, match="at most 1,000,000 characters"):
            log(**line)
    with pytest.raises(InputError, match="at most 64 levels"):
        log(extra={"note": nested(64)})
    assert memory.status().actions == 0
    log(extra={"note": "é" * 999_900})
    log(extra={"note": nested(63), "path": [[0, 0]] * 100})
    assert memory.status().actions == 2


@pytest.mark.parametrize(
    "line",
    [
        {"extra": {"note": "x" * 20_000}},
        {"text": "Hm.", "extra": {"note": "x" * 20_000}},
        {"words": "x" * 20_000},
    ],
    ids=["extra", "beside a text", "words"],
)
def test_all_that_the_log_keeps_counts_towards_a_days_limit(log, memory, monkeypatch, line):
    monkeypatch.setenv("MEMGRAPH_LIMIT_FACTOR", "0.001")
    for _ in range(2):
        log(**line)
    with pytest.raises(InputError, match="50,000 other characters"):
        log(**line)
    assert memory.status().actions == 2


@pytest.mark.parametrize("field", ["extra", "trace", "slots", "dialogue", "text", "about"])
def test_no_depth_of_any_field_makes_the_service_fail(http, memory, field):
    for levels in (100, *range(900, 1000, 7), 100_000):
        value = '{"a":' * levels + "1" + "}" * levels
        line = {"agent": "ada", "day": 1, "trace": ["nap"], "teller": "Bo", field: "VALUE"}
        body = json.dumps({"batch": "b", "records": [line]}).replace('"VALUE"', value)
        answer = http.post("/records", content=body, headers={"Content-Type": "application/json"})
        assert answer.status_code == 400, levels
    assert memory.status().actions == 0
