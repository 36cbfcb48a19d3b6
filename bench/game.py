"""What a game does: it records as things happen, recalls between, and saves."""

from collections.abc import Iterator
from itertools import groupby
from statistics import mean, median

from bench import life, peers
from bench.rig import PRESETS, Rig, Row, faster, profiled, records, seconds, slower
from memgraph import transfer
from memgraph.engine import Memory, Record

TURNS = 60
CAST, AGE = 10, 14


def live(rig: Rig, preset: str) -> Iterator[Row]:
    rig.clear()
    one, *town = (rig.store.create(f"live{number}", PRESETS[preset]) for number in range(31))
    lives = [records(memory.name, 4, seed) for seed, memory in enumerate(town)]
    ticks = list(zip(*lives, strict=True))
    turns = [
        (seconds(one.record, **life.as_fields(action)), rig.bare_commit(tick[0]))
        for action, tick in zip(life.actions(4), ticks, strict=True)
    ]
    ours, bare = map(mean, zip(*turns[life.ACTIONS_A_DAY :], strict=True))
    safe, work = peers.soar_actions_a_second(5, crash_safe=True), f"Each action durable, {preset}"
    yield faster(work, 1 / ours, "bare commits", 1 / bare)
    yield faster(work, 1 / ours, "Soar, crash-safe", safe)
    with_nights = ours + seconds(one.consolidate, 4) / len(ticks)
    yield faster("The same, with its first four nights", 1 / with_nights, "Soar, crash-safe", safe)
    batch = median(seconds(rig.store.record, tick) for tick in ticks[: life.ACTIONS_A_DAY])
    yield slower("30 agents' actions in one call", batch, "one action", ours)
    further = list(life.one_long_day(life.ACTIONS_A_DAY, day=5))
    yield profiled("Where one action's time goes", lambda: [one.record(**f) for f in further])


def record_and_recall(rig: Rig, preset: str) -> Iterator[Row]:
    """Each agent has lived a week, so that its schema knows most of the day's names. The first
    one only warms the server up."""
    rig.clear()
    counts = (5 * TURNS, 100, 2000)
    agents = [rig.agent(f"after{count}", 7, slept=7, preset=preset) for count in counts]
    long_day = list(life.one_long_day(counts[-1] + 2 * TURNS, day=8))
    days, further = [long_day[: count + TURNS] for count in counts], long_day[-TURNS:]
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
            rig.bare_commit(Record.of(**late)),
        )
        for early, late in zip(days[1][-TURNS:], days[2][-TURNS:], strict=True)
    ]
    early, late, bare = map(median, zip(*turns, strict=True))
    work = f"Record and recall, after 2,000 actions that day, {preset}"
    yield slower(work, late, "after 100", early)
    yield slower(work, late, "a bare commit", bare)
    yield profiled("Where that time goes", lambda: [_act_and_recall(agents[2], f) for f in further])


def _act_and_recall(memory: Memory, fields: dict) -> None:
    memory.record(**fields)
    assert memory.recall(goal=fields["trace"][0], limit=1) or memory.parameters.strength_noise


def busy_days(rig: Rig, preset: str) -> Iterator[Row]:
    """An import leaves its day in the memory as trees, as a recall does."""
    times = {}
    for count in (1000, 5000, 20_000):
        rig.clear()
        day = (Record.of(**fields, agent="busy") for fields in life.one_long_day(count))
        rig.store.import_records(day, parameters=PRESETS[preset])
        times[count] = {
            "An export": seconds(transfer.export, rig.store, rig.folder / "busy.memgraph"),
            "A checkpoint": seconds(transfer.checkpoint, rig.store, "busy"),
            "A night": seconds(rig.store.consolidate, 1),
        }
    for work, time in times[20_000].items():
        yield slower(f"{work} of 20,000 actions, {preset}", time, "of 5,000", times[5000][work])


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
    work = f"Saving {CAST} agents of {AGE} days after one more day, {preset}"
    yield slower(work, again, "their night", night)
    yield slower(work, again, "a full copy", full)
    back, to_full = (seconds(transfer.rollback, rig.store, name) for name in ("second", "first"))
    yield slower("Rolling back to that", back, "to the full copy", to_full)
