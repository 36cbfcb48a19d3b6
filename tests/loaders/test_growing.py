"""A log that is cut anywhere, imported, and then imported whole, is the same as one import.

Each format has a writer. It makes up a log from a seed, as a list of the pieces in which such a log
grows, and a function that saves the first few of them.
"""

import json
from datetime import datetime, timedelta, timezone
from random import Random

import pandas as pd
import pytest

from memgraph.analysis import check
from memgraph.engine import log
from memgraph.engine.access import with_lock
from memgraph.loaders import import_logs

MONDAY = datetime(2024, 3, 4, 20)
GOALS = ("cook", "read", "wash")


def moments(dice, count):
    """They run into the next day, and some are the same."""
    now = MONDAY
    for _ in range(count):
        now += timedelta(minutes=dice.choice((0, 10, 20, 90)))
        yield now


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def native(suffix):
    def writer(dice, folder):
        rows = [
            {"time": str(now), "trace": f"{dice.choice(GOALS)} > go", "slot.n": dice.choice([1, 2])}
            for now in moments(dice, 10)
        ]
        del rows[-1]["slot.n"]  # pandas then writes the others as 1.0 and 2.0

        def save(count):
            frame, path = pd.DataFrame(rows[:count]).assign(total=count), folder / f"life.{suffix}"
            {
                "jsonl": lambda: frame.to_json(path, orient="records", lines=True),
                "csv": lambda: frame.to_csv(path, index=False),
                "xlsx": lambda: frame.to_excel(path, index=False),
                "parquet": lambda: frame.to_parquet(path),
            }[suffix]()
            return [path]

        return rows, save

    return writer


def xes(dice, folder):
    events, running = [], []
    for now in moments(dice, 14):
        if running and dice.random() < 0.6:
            name = running.pop(dice.randrange(len(running)))
            transition = dice.choice(("complete", "ate_abort", "pi_abort"))
        else:
            name, transition = dice.choice(GOALS), dice.choice(("start", "start", "withdraw"))
            transition = transition if events else "start"
            running += [name] * (transition == "start")
        stamp = now.replace(tzinfo=timezone(timedelta(hours=1))).isoformat()
        events.append(
            f'<event><string key="concept:name" value="{name}"/>'
            f'<string key="lifecycle:transition" value="{transition}"/>'
            f'<date key="time:timestamp" value="{stamp}"/></event>\n'
        )
    return events, lambda count: [
        written(folder / "life.xes", f"<log><trace>{''.join(events[:count])}</trace></log>")
    ]


def intervals(dice, folder):
    """A row is written when its activity or its firing ends."""
    rows = [(MONDAY, "activities", f"{MONDAY - timedelta(hours=1)},{MONDAY},wake\n")]
    for now in moments(dice, 5):
        end = now + timedelta(minutes=dice.choice((15, 45, 125)))
        rows.append((end, "activities", f"{now},{end},{dice.choice(GOALS)}\n"))
        for _ in range(dice.randrange(3)):
            start = now + timedelta(minutes=dice.choice((1, 12)))
            end = start + timedelta(minutes=dice.choice((1, 200)))
            rows.append((end, "sensors", f"{start},{end},{dice.choice(('Tap', 'Lamp'))}\n"))
    rows.sort(key=lambda row: (row[0], row[1] == "sensors"))

    def save(count):
        return [
            written(
                folder / f"{table}.csv",
                f"start,end,{name}\n" + "".join(text for _, t, text in rows[:count] if t == table),
            )
            for table, name in (("activities", "activity"), ("sensors", "sensor"))
        ]

    return rows, save


def homer(dice, folder):
    lines = []
    for day in range(2):
        lines.append((day, f"### {dice.choice(GOALS)}-00.txt\n[WALK] <sink> (1) [1]"))
        for minute in range(600, 604):
            lines += [(day, f"{minute}.0\n[GRAB] <cup> ({dice.randrange(2)}) [1]")]
            lines += [(day, f"## part {minute} until 10:10")] * dice.randrange(2)

    def save(count):
        for day in {day for day, _ in lines[:count]}:
            text = "".join(f"{line}\n" for own, line in lines[:count] if own == day)
            written(folder / "scripts_train" / f"{day:03}.txt", text)
        return [folder]

    return lines, save


def smallville(dice, folder):
    """A persona rates an action one step after it begins, or not at all."""
    steps = [dice.choice(GOALS[:2]) for _ in range(12)]
    ratings = [dice.choice((None, 2, 5, 9)) for _ in steps]

    def save(count):
        nodes = {
            f"node_{step}": {
                "type": "event",
                "subject": "Al",
                "created": str(datetime(2024, 3, 4) + timedelta(hours=3 * step)),
                "description": f"Al is {steps[step - 1]}",
                "poignancy": ratings[step],
            }
            for step in range(1, count)
            if ratings[step]
        }
        states = {n: {"Al": {"description": f"{s} @ a:b"}} for n, s in enumerate(steps[:count])}
        written(folder / "personas/Al/memory/associative/nodes.json", json.dumps(nodes))
        written(folder / "master_movement.json", json.dumps(states))
        written(folder / "meta.json", '{"start_date": "March 4, 2024", "sec_per_step": 10800}')
        return [folder]

    return steps, save


def fatima(dice, folder):
    """An emotion reaches the pool after its event has been recorded."""
    records = [
        {"Id": n, "Subject": "Bo", "Timestamp": n // 2, "Action": f"{dice.choice(GOALS)}(x)"}
        for n in range(8)
    ]

    def save(count):
        pool = [{"CauseId": n, "EmotionType": "Joy", "Intensity": 3} for n in range(count - 1)]
        root = {
            "AutobiographicMemory": {"records": records[:count]},
            "EmotionalState": {"EmotionalPool": pool},
        }
        return [written(folder / "life.rpc", json.dumps({"root": root}))]

    return records, save


WRITERS = {suffix: native(suffix) for suffix in ("jsonl", "csv", "xlsx", "parquet")} | {
    writer.__name__: writer for writer in (xes, intervals, homer, smallville, fatima)
}


def life(memory):
    """The log, as the memory reads it, and what the memory makes of the first day."""
    days = with_lock(memory, lambda agent: log.read(agent, range(1, agent.last_day + 1)))
    lines = {
        day: [
            (
                o.clock,
                o.trace.removesuffix(".0"),
                o.episode,
                o.outcome,
                o.scene,
                o.steps[-1].salience,
            )
            for o in log.in_order(own)
        ]
        for day, own in days.items()
    }
    status = memory.status()
    return lines, status.actions, status.episodes, [e.goal for e in memory.recall(day=1)]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
@pytest.mark.parametrize("name", WRITERS)
def test_a_log_that_grows_is_the_same_as_one_import(store, tmp_path, caplog, name, seed):
    dice = Random(f"{name} {seed}")
    pieces, save = WRITERS[name](dice, tmp_path / "life")
    (tmp_path / "life").mkdir()

    def imported(count, prefix):
        return import_logs(store, *save(count), prefix=prefix, agent="Al")

    cuts = range(1, len(pieces))
    for count in sorted(dice.sample(cuts, 4)) if seed == 0 else cuts:
        imported(count, "grown ")
    imported(len(pieces), "grown ")
    whole = imported(len(pieces), "whole ")
    assert whole.added > 2
    assert imported(dice.choice(cuts), "whole ").added == 0
    assert life(store.memory("grown Al")) == life(store.memory("whole Al"))
    assert check(store.memory("grown Al")) == []
    assert "--prefix" not in caplog.text
