import subprocess
import sys
from pathlib import Path

import pytest

from memgraph.engine import MemgraphError, Memory
from memgraph.transfer.temporary import temporary_name
from memgraph.tulving import (
    MemorySubject,
    fit,
    load_ecphory,
    run,
    tabulate,
)
from memgraph.tulving.design import Question
from memgraph.tulving.samples import take_sample
from memgraph.tulving.traces import live


def everything(cypher):
    return cypher(
        "MATCH (n) RETURN properties(n) AS node, COUNT { (n)--() } AS links ORDER BY elementId(n)"
    )


def test_nights_take_the_weakest_words_and_the_users_agents_are_left_alone(
    store, memory, cypher, materials
):
    memory.record(["dinner", "eat"], day=1)
    before = everything(cypher)
    found = live(store, [materials.words], seed=0, nights=[1, 8, 10])
    assert everything(cypher) == before

    (fresh,), (week_old,), (faded,) = found.values()
    assert tuple(fresh.scores) == materials.words
    assert week_old == fresh
    assert 0.55 < faded.retained < 0.7
    assert faded.scores.items() < fresh.scores.items()
    forgotten = fresh.scores.keys() - faded.scores.keys()
    assert max(fresh.scores[word] for word in forgotten) < min(faded.scores.values())


def test_the_subject_answers_from_what_is_still_stored(store, materials):
    ecphory = load_ecphory().model_copy(update={"listening": 1.0})
    (fresh,) = live(store, [materials.words], seed=0, nights=[1])[1]
    weakest, *_, strongest = sorted(fresh.scores, key=fresh.scores.get)
    (subject,) = MemorySubject(store, ecphory).study([materials.words], seed=0)

    def reply(cue, task="identification"):
        return subject.reply(Question(task, "delayed", cue), ())

    assert reply(strongest, "familiarity") == "yes"
    assert reply(strongest) == reply(materials.rhymes[strongest]) == strongest
    assert reply(weakest) != weakest


def test_a_run_is_like_people_and_the_fit_sees_the_same_answers(store, materials):
    ecphory = load_ecphory()
    tables = tabulate(run(MemorySubject(store, ecphory), seed=7, sessions=4).trials)
    sample = take_sample(store, materials, [7], 4, [ecphory.nights])
    assert [cell.proportion for cell in tables.cells] == sample.proportions(ecphory)
    assert tables.rmse < 0.12  # 32 trials a cell add about 0.07 of noise.
    assert tables.ordinal[0].proportion > 0.4 > tables.ordinal[1].proportion


def test_an_interrupted_run_removes_its_agent(store, materials, monkeypatch):
    def interrupt(memory, **cue):
        assert store.agents() == [memory.name]
        raise KeyboardInterrupt

    monkeypatch.setattr(Memory, "recall", interrupt)
    with pytest.raises(KeyboardInterrupt):
        live(store, [materials.words], seed=0, nights=[1])
    assert store.agents() == []


def test_nights_that_someone_else_slept_are_noticed(store, materials, monkeypatch):
    recall = Memory.recall

    def meddle(memory, **cue):
        store.consolidate(2)
        return recall(memory, **cue)

    monkeypatch.setattr(Memory, "recall", meddle)
    with pytest.raises(MemgraphError, match="something else has slept"):
        live(store, [materials.words], seed=0, nights=[1])


def test_only_the_agent_of_a_killed_run_on_this_computer_is_cleared_up(store, materials):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    others = [
        temporary_name("tulving-subject"),
        f"tulving-subject-00000000-{ended.pid}-0123abcd",
        "tulving",
    ]
    for name in (*others, temporary_name("tulving-subject", ended.pid)):
        store.create(name)
    live(store, [materials.words], seed=0, nights=[1])
    assert store.agents() == sorted(others)


def test_a_fit_needs_seeds_that_it_has_not_seen(store):
    with pytest.raises(MemgraphError, match="other seeds to hold out"):
        fit(store, seeds=[1, 2], held_out=[2])


def test_a_run_that_release_0_1_began_is_resumed_with_its_model(cli, store):
    whole = run(MemorySubject(store, load_ecphory()), sessions=1, file="run.jsonl")
    lines = Path("run.jsonl").read_text().splitlines(keepends=True)
    Path("run.jsonl").write_text("".join(lines[:50]))
    cells = cli("tulving run --sessions 1 --out run.jsonl --json").json
    assert [cell["positives"] for cell in cells] == [
        c.positives for c in tabulate(whole.trials).cells
    ]


@pytest.mark.long
def test_a_fit_can_be_saved_and_run(cli):
    (whole,) = cli("tulving fit --sessions 6 --out fit.toml --json").json
    assert whole["rmse"] < whole["held_out_rmse"] < 0.1
    assert load_ecphory("fit.toml").model_dump() == whole["ecphory"]
    assert len(cli("tulving run --sessions 1 --ecphory fit.toml --json").json) == 16
