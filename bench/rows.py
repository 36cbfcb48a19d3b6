"""The measurements. Two things that are compared take turns, so that noise hits both alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from bench import life, peers
from bench.rig import PRESETS, SPARE_DAYS, Rig, Row, faster, ms, profiled, records, seconds, slower
from memgraph.engine import Memory
from memgraph.loaders import import_logs, load

NIGHTS_TIMED = SPARE_DAYS // 2
CUES, SOAR_CUES = 200, 20


def household(rig: Rig, folder: Path, preset: str) -> Iterator[Row]:
    def live(name: str) -> None:
        import_logs(rig.store, folder, agent=name, parameters=PRESETS[preset])
        rig.store.memory(name).consolidate(75)

    rig.clear()
    log = list(load(folder))
    live("warm-up")
    turns = [(seconds(live, f"a{turn}"), rig.bare_write(log)) for turn in range(3)]
    ours, bare = map(median, zip(*turns, strict=True))
    yield slower(f"HOMER+: import and 75 nights, {preset}", ours, "the bare write", bare)
    importing = seconds(import_logs, rig.store, folder, agent="b", parameters=PRESETS[preset])
    yield Row("Of that, the import", ms(importing))
    yield profiled("Where the nights' time goes", rig.store.memory("b").consolidate, 75)


def throughput(rig: Rig, days: int, preset: str) -> Iterator[Row]:
    """Leaves an agent that is named after the preset, with some nights still due."""
    time = seconds(rig.agent, preset, days + SPARE_DAYS, slept=days, preset=preset)
    rate, work = days * life.ACTIONS_A_DAY / time, f"{days} days, recorded and slept, {preset}"
    yield faster(work, rate, "Soar, crash-safe", peers.soar_actions_a_second(5, crash_safe=True))
    yield faster(work, rate, "Soar's default", peers.soar_actions_a_second(days, crash_safe=False))


def _nights(*memories: Memory) -> list[float]:
    """The mean time of a night for each, with the waking into the next day."""
    slept = [memory.status().slept_through for memory in memories]
    turns = [
        [
            seconds(memory.consolidate, last + n)
            for memory, last in zip(memories, slept, strict=True)
        ]
        for n in range(1, NIGHTS_TIMED + 1)
    ]
    return [mean(times) for times in zip(*turns, strict=True)]


def nights(rig: Rig, old: Memory, young: Memory, days: int) -> Iterator[Row]:
    late, early = _nights(old, young)
    yield slower(f"A night at {days:,} days", late, f"at {days // 10} days", early)
    slept = []
    yield profiled("Where that time goes", lambda: slept.extend(old.consolidate(days + SPARE_DAYS)))
    lost = round(mean(night.forgotten for night in slept))
    churn = median(rig.bare_churn(lost) for _ in range(9))
    yield slower("That night", late, f"only creating and deleting its {lost:,} details", churn)


def recalls(rig: Rig, old: Memory, young: Memory, days: int) -> Iterator[Row]:
    actr, soar = peers.pyactup_memory(days), peers.Soar(crash_safe=False)
    soar.live(life.actions(days))
    old_cues, young_cues = life.cues(days, 2 * CUES), life.cues(days // 10, 2 * CUES)
    for kind in life.KINDS:
        for warm_up in zip(old_cues[kind][CUES:], young_cues[kind][CUES:], strict=True):
            for memory, cue in zip((old, young), warm_up, strict=True):
                timed_recall(memory, cue)
        turns = [
            (timed_recall(old, cue), timed_recall(young, other), rig.round_trip())
            for cue, other in islice(zip(old_cues[kind], young_cues[kind], strict=True), CUES)
        ]
        late, early, trips = zip(*turns, strict=True)
        ours, sooner = median_time(late), median_time(early)
        verdicts = _verdicts(old_cues[kind][:CUES], [found for _, found in late], days)
        work = f"Recall at {days:,} days, `{kind}`"
        yield slower(f"{work} ({verdicts})", ours, "a bare round trip", median(trips))
        yield slower(work, ours, f"at {days // 10} days", sooner)
        yield profiled_recalls(work, old, old_cues[kind][:CUES], late)
        theirs = median(seconds(actr.retrieve, cue) for cue in old_cues[kind][:5])
        yield Row(work, ms(ours), f"PyACTUp: {ms(theirs)}", f"{theirs / ours:.0f} times the rate")
        times, matches = zip(*map(soar.timed_recall, old_cues[kind][:SOAR_CUES]), strict=True)
        yield slower(work, ours, f"Soar ({mean(matches):.0%} found)", median(times))
        yield Row(f"{work}, slowest of {CUES}", ms(max(time for time, _ in late)))
    soar.close()


def timed_recall(memory: Memory, cue: dict) -> tuple[float, list]:
    start = perf_counter()
    found = memory.recall(limit=1, **life.as_cue(cue))
    return perf_counter() - start, found


def profiled_recalls(work: str, memory: Memory, cues: list[dict], answers: Sequence[tuple]) -> Row:
    """Those that were no slower than their median are asked again."""
    usual = median_time(answers)
    quick = [cue for cue, (time, _) in zip(cues, answers, strict=True) if time <= usual]
    return profiled(
        f"{work}: where the time goes", lambda: [timed_recall(memory, c) for c in quick]
    )


def median_time(answers: Sequence[tuple[float, list]]) -> float:
    """Over the cues that find something, or over all if none does."""
    return median([time for time, found in answers if found] or [time for time, _ in answers])


def _verdicts(cues: list[dict], answers: list[list], days: int) -> str:
    """An answer is true if the cue happened under its goal, on a day of its span."""
    fields = list(cues[0])
    wanted = {tuple(cue.values()) for cue in cues}
    happened = defaultdict(set)
    for action in life.actions(days + SPARE_DAYS):
        for either in (action, action._replace(first=action.second)):
            if (values := tuple(getattr(either, field) for field in fields)) in wanted:
                happened[values].add((action.goal, action.day))
    verdicts = Counter()
    for cue, found in zip(cues, answers, strict=True):
        claimed = {(e.goal, day) for e in found for day in range(e.first_day, e.last_day + 1)}
        is_true = claimed & happened[tuple(cue.values())]
        verdicts["true" if is_true else "false" if found else "empty"] += 1
    return ", ".join(
        f"{verdicts[name] / len(cues):.0%} {name}" for name in ("true", "false", "empty")
    )


def jobs(rig: Rig) -> Iterator[Row]:
    times = defaultdict(list)
    for count in (1, 2, 2, 1):
        rig.clear()
        for number in range(25):
            rig.agent(f"agent{number}", 3, slept=0, seed=number)
        times[count].append(seconds(rig.store.consolidate, 3, jobs=count))
    one, two = mean(times[1]), mean(times[2])
    yield Row(
        "25 agents' 3 nights, 2 jobs",
        ms(two),
        f"1 job: {ms(one)}",
        f"{one / two:.2f} times the rate",
    )


def populate(rig: Rig, agents: int) -> None:
    """Each of them has lived a short day, so that all have a log, a memory and a schema."""
    for number in range(agents):
        rig.store.import_records(islice(records(f"townsman{number}", 1, number), 30))


def town(crowded: Rig, empty: Rig) -> Iterator[Row]:
    empty.clear()
    twins = [rig.agent("twin", SPARE_DAYS, slept=NIGHTS_TIMED) for rig in (crowded, empty)]
    among, alone = _nights(*twins)
    yield slower(f"A night among {len(crowded.store.agents()):,} agents", among, "alone", alone)
