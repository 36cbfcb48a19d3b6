"""What nights cost. Things that are compared take turns, so that noise hits both alike."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from statistics import median

from bench import life
from bench.rig import PRESETS, Rig, Row, in_commits, ms, profiled, records, seconds, slower
from memgraph.engine import Record
from memgraph.loaders import import_logs, load

AGENTS, SMALL_DAY = 60, 18
"""So many actions each."""
WEEK = 7


def small_agents(rig: Rig, preset: str) -> Iterator[Row]:
    """The second week is timed, since some nights of a week merge more than others."""
    rig.clear()
    agents = [rig.store.create(f"small{number}", PRESETS[preset]) for number in range(AGENTS)]
    lives = [
        groupby(records(memory.name, 2 * WEEK + 1, seed, SMALL_DAY), attrgetter("day"))
        for seed, memory in enumerate(agents)
    ]

    def live() -> list[str]:
        """Gives a goal of each agent's day."""
        days = [list(next(own)[1]) for own in lives]
        rig.store.record(record for day in days for record in day)
        return [day[0].trace[0].name for day in days]

    questions, nights = [], []
    for day in range(1, 2 * WEEK + 1):
        for memory, goal in zip(agents, live(), strict=True):
            questions.append((seconds(memory.recall, goal=goal, limit=1), rig.bare_commit()))
        nights += ((seconds(memory.consolidate, day), rig.bare_commit()) for memory in agents)
    among = f"among {AGENTS} agents with {SMALL_DAY} actions and a rumour a day"
    yield in_commits(f"One night, {among}", nights[WEEK * AGENTS :])
    yield in_commits("The first question of its day", questions[WEEK * AGENTS :])
    asked = list(zip(agents, live(), strict=True))
    yield profiled("Where that goes", lambda: [one.recall(goal=g, limit=1) for one, g in asked])
    yield profiled("Where a night's time goes", rig.store.consolidate, 2 * WEEK + 1)


def empty(rig: Rig, preset: str) -> Iterator[Row]:
    """A year's delay after one short day, as in a study. The first agent warms the server up."""
    rig.clear()
    for name in ("warm-up", "waiting"):
        memory = rig.agent(name, 1, slept=1, preset=preset, a_day=SMALL_DAY)
        months = [
            (seconds(memory.consolidate, last) / 30, median(rig.bare_commit() for _ in range(30)))
            for last in range(31, 362, 30)
        ]
    yield in_commits("An empty night, in a year of them", months)
    memory = rig.agent("profiled", 1, slept=1, preset=preset, a_day=SMALL_DAY)
    yield profiled("Where that goes", memory.consolidate, 361)


def busy(rig: Rig, preset: str) -> Iterator[Row]:
    times = {}
    for count in (5000, 20_000):
        rig.clear()
        day = (Record.of(**fields, agent="busy") for fields in life.one_long_day(count))
        rig.store.import_records(day, parameters=PRESETS[preset])
        times[count] = seconds(rig.store.consolidate, 1)
    yield slower("The night of a day of 20,000 actions", times[20_000], "of 5,000", times[5000])


def household(rig: Rig, folder: Path, preset: str) -> Iterator[Row]:
    def import_as(name: str) -> None:
        import_logs(rig.store, folder, agent=name, parameters=PRESETS[preset])

    def turn(name: str) -> tuple[float, float, float]:
        importing = seconds(import_as, name)
        sleeping = seconds(rig.store.memory(name).consolidate, 75)
        return importing + sleeping, importing, rig.bare_write(log)

    rig.clear()
    log = list(load(folder))
    import_as("profiled")
    profile = profiled("Where the nights' time goes", rig.store.memory().consolidate, 75)
    rig.bare_write(log)
    turns = [turn(f"timed{number}") for number in range(3)]
    ours, importing, bare = map(median, zip(*turns, strict=True))
    yield slower("HOMER+: import and 75 nights", ours, "the bare write", bare)
    yield Row("Of that, the import", ms(importing))
    yield profile
