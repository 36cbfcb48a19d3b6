"""What a game does: it records as things happen, recalls between, and saves."""

from collections.abc import Iterator
from itertools import groupby
from statistics import mean, median
from unittest.mock import patch

from bench import life, peers
from bench.rig import PRESETS, Rig, Row, faster, records, seconds, slower
from memgraph import transfer
from memgraph.engine import Character, Memory, Record
from memgraph.engine.database import Transaction

TURNS = 60
CAST, AGE = 10, 14


def live(rig: Rig, preset: str) -> Iterator[Row]:
    """The first day only warms the server up."""
    rig.clear()
    one, *others = (rig.store.create(f"live{number}", PRESETS[preset]) for number in range(31))
    turns = [
        (seconds(one.record, **fields), rig.bare_commit())
        for fields in life.with_rumours(life.actions(4))
    ]
    ours, bare = map(mean, zip(*turns[life.ACTIONS_A_DAY :], strict=True))
    safe = peers.soar_actions_a_second(5, crash_safe=True)
    yield faster("Each action durable", 1 / ours, "bare commits", 1 / bare)
    yield faster("Each action durable", 1 / ours, "Soar, crash-safe", safe)
    lives = [records(memory.name, 1, seed) for seed, memory in enumerate(others)]
    batch = median(seconds(rig.store.record, tick) for tick in zip(*lives, strict=True))
    yield slower("30 agents' actions in one call", batch, "one action", ours)


def record_and_recall(rig: Rig, preset: str) -> Iterator[Row]:
    """Each agent has lived a week, so that its schema knows most of the day's names. The first
    one only warms the server up."""
    rig.clear()
    counts = (TURNS, 100, 2000)
    agents = [rig.agent(f"after{count}", 7, slept=7, preset=preset) for count in counts]
    long_day = list(life.one_long_day(counts[-1] + TURNS, day=8))
    days = [long_day[: count + TURNS] for count in counts]
    for fields in days[0]:
        _act_and_recall(agents[0], fields)
    for memory, day in zip(agents[1:], days[1:], strict=True):
        for fields in day[:-TURNS]:
            memory.record(**fields)
        memory.recall(limit=1)
    turns = [
        (
            seconds(_act_and_recall, agents[1], early),
            seconds(_act_and_recall, agents[2], late),
            rig.bare_commit(),
        )
        for early, late in zip(days[1][-TURNS:], days[2][-TURNS:], strict=True)
    ]
    early, late, bare = map(median, zip(*turns, strict=True))
    work = "Record and recall, after 2,000 actions that day"
    yield slower(work, late, "after 100", early)
    yield slower(work, late, "a bare commit", bare)


def _act_and_recall(memory: Memory, fields: dict) -> None:
    memory.record(**fields)
    memory.recall(goal=fields["trace"][0], limit=1)


def rumours(rig: Rig, preset: str) -> Iterator[Row]:
    """A rumour is recorded, and a question puts it into the memory. 300 people tell in turn."""
    rig.clear()
    judge = Character(rules=[{"action": "steal", "desirability": -5, "praiseworthiness": -7}])
    memory = rig.store.create("listener", PRESETS[preset].model_copy(update={"character": judge}))
    run, sent, costs = Transaction.run, [], {}

    def counted(transaction, query, /, **parameters):
        sent.append(len(repr(parameters)))
        return run(transaction, query, **parameters)

    def hear(first: int, last: int) -> None:
        rig.store.record(
            Record.of(
                ["steal"],
                day=1 + n / 4000,
                agent=memory.name,
                teller=f"person{n % 300}",
                subject=f"person{n % 37}",
                slots={"item": f"thing{n}"},
            )
            for n in range(first, last)
        )
        memory.schema("hear_story")

    for heard, last in ((0, 30), (30, 3000)):
        hear(heard, last - 5)
        sent.clear()
        with patch.object(Transaction, "run", counted):
            costs[last] = median(seconds(hear, n, n + 1) for n in range(last - 5, last)), sum(sent)
    (early, few), (late, many) = costs.values()
    work = "The 3,000th rumour of a day"
    yield Row(work, f"{many / 5:,.0f} bytes sent", f"the 30th: {few / 5:,.0f}", f"{many / few:.2f}")
    yield slower(work, late, "the 30th", early)


def rare_action(rig: Rig, preset: str) -> Iterator[Row]:
    """After a day whose episodes each have the same goal, and an action of their own."""
    rig.clear()
    agents = [rig.store.create(f"among{count}", PRESETS[preset]) for count in (60, 600)]
    for memory, count in zip(agents, (60, 600), strict=True):
        rig.store.import_records(
            Record.of(["work", f"act{n}"], location=f"room{n}", episode=n, day=1, agent=memory.name)
            for n in range(count)
        )
        memory.consolidate(1)
    turns = [
        [seconds(memory.ask, "location", action=f"act{turn % 60}") for memory in agents]
        for turn in range(3 * TURNS)
    ]
    few, many = map(median, zip(*turns[TURNS:], strict=True))
    yield slower("Ask about one action among 600 episodes", many, "among 60", few)


def saving(rig: Rig, preset: str) -> Iterator[Row]:
    """Each action of the last day is recorded by itself, as in a game."""
    rig.clear()
    last_days = []
    for seed in range(CAST):
        name = f"agent{seed}"
        rig.agent(name, AGE, slept=AGE, preset=preset, seed=seed)
        days = groupby(records(name, AGE + 1, seed), key=lambda record: record.day)
        last_days.append(next(list(day) for number, day in days if number > AGE))
    full = seconds(transfer.checkpoint, rig.store, "first")
    for tick in zip(*last_days, strict=True):
        rig.store.record(tick)
    night = seconds(rig.store.consolidate, AGE + 1)
    again = seconds(transfer.checkpoint, rig.store, "second")
    work = f"Saving {CAST} agents of {AGE} days after one more day"
    yield slower(work, again, "their night", night)
    yield slower(work, again, "a full copy", full)
    unchanged = seconds(transfer.rollback, rig.store, "second")
    rig.store.record(Record.of(["nap"], day=AGE + 2, agent=name) for name in rig.store.agents())
    rig.store.consolidate(AGE + 2)
    back = seconds(transfer.rollback, rig.store, "second")
    yield slower("Loading that", back, "their night", night)
    yield slower("Loading it when no agent has changed", unchanged, "their night", night)
