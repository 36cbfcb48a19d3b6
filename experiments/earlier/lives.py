"""The materials and tests of release 0.1, with every draw in the order that it had there."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from memgraph.engine import InputError, Record
from memgraph.experiments.answers import details_in, paths_lived
from memgraph.experiments.lives import Probes, on_any_weekday
from memgraph.experiments.subject import NewSubject, Subject
from memgraph.experiments.trials import Trial
from memgraph.simulator import simulate
from memgraph.simulator.world import World

_WEEK = 7
_OTHER = {"kitchen": "beach", "beach": "kitchen"}
_VISITS = (1, 4, 8, 16)
_SORTS = ("typical", "atypical")


class _Run:
    def __init__(self, subject: Subject, seed: int, delays: Sequence[int], world: World) -> None:
        self._subject, self._memory, self._seed = subject, subject.memory, seed
        self._delays, self._world, self._dice = delays, world, Random(seed)

    def pictures(self) -> Iterator[Trial]:
        shown = {day: self._shown(day) for day in range(1, 29)}
        self._live(
            28 + max(self._delays),
            (
                Record.of(["lab_pictures", item], day=day + 0.6, slots={"setting": setting})
                for day in shown
                for item, setting, _ in shown[day]
            ),
        )
        for day, delay in self._tests(range(22, 29)):
            recalled = self._recalled(day, "lab_pictures", "setting")
            for item, setting, condition in shown[day]:
                wrong, right = (recalled.get((item, s), 0.0) for s in (_OTHER[setting], setting))
                option = f"{item} @setting={_OTHER[setting]}"
                yield Trial(self._seed, condition, day, delay, option, False, wrong, right)

    def _shown(self, day: int) -> list[tuple[str, str, str]]:
        settings = list(_OTHER)
        shown = [(f"item_{n}", settings[n % 2], "usual") for n in range(24)]
        if day >= 22:
            for n in self._dice.sample(range(24), 8):
                shown[n] = (shown[n][0], _OTHER[shown[n][1]], "changed")
            shown += [(f"new_{day}_{n}", self._dice.choice(settings), "new") for n in range(8)]
        return shown

    def rooms(self) -> Iterator[Trial]:
        dice = self._dice
        kinds = dict(enumerate(dice.sample(_VISITS, len(_VISITS)), _WEEK + 1))
        seen = {
            day: [item for sort in _SORTS for item in dice.sample(_objects(sort, kind), 4)]
            for day, kind in kinds.items()
        }
        records = []
        for kind in _VISITS:
            for item in _objects("typical", kind) + _objects("atypical", kind):
                shop = ["lab_shop", f"see_{item}"]
                records.append(Record.of(shop, day=1.4, slots={"thing": item}))
            for visit in range(kind):
                usual = [item for item in _objects("typical", kind) if dice.random() < 0.85]
                records.append(_visit(kind, 1 + visit % _WEEK, usual, str(visit)))
        records += [_visit(kinds[day], day, seen[day], "test") for day in kinds]
        self._live(max(kinds) + max(self._delays), records)
        for day, delay in self._tests(kinds):
            for sort, item in ((s, item) for s in _SORTS for item in _objects(s, kinds[day])):
                answer = self._memory.recognise(day=day, goal=f"lab_room_{kinds[day]}", object=item)
                asked = (
                    f"{sort} object, {kinds[day]} earlier",
                    day,
                    delay,
                    item,
                    item in seen[day],
                )
                yield Trial(self._seed, *asked, answer.confidence, chance=float(answer.recognised))

    def facts(self) -> Iterator[Trial]:
        answers = [f"answer_{n}" for n in range(20)]
        learnt = {
            day: [(f"question_{day}_{n}", self._dice.choice(answers)) for n in range(20)]
            for day in range(4, 8)
        }
        self._live(
            min(11 + max(self._delays), 56),
            (
                Record.of(["lab_facts", cue], day=day + 0.6, slots={"answer": fact}, salience=0.8)
                for day in learnt
                for cue, fact in learnt[day]
            ),
        )
        for day, delay in self._tests(range(4, 12)):
            if day not in learnt:
                yield from self._free_recall(day, delay)
                continue
            recalled = self._recalled(day, "lab_facts", "answer")
            for fact in learnt[day]:
                item = " @answer=".join(fact)
                yield Trial(self._seed, "fact", day, delay, item, True, recalled.get(fact, 0.0))

    def days(self) -> Iterator[Trial]:
        for day, delay in self._looks_back():
            yield from self._free_recall(day, delay)

    def routine(self, condition: str = "routine") -> Iterator[Trial]:
        a_week = dict.fromkeys((habit.do for habit in self._world.routine), 0.0)
        for habit in self._world.routine:
            a_week[habit.do] += habit.chance * len(habit.days)
        if not (goals := {goal for goal, times in a_week.items() if times < _WEEK / 2}):
            raise InputError("this world has nothing to date; add a goal of under half of all days")
        for day, delay in self._looks_back():
            for guess in chain(*(self._memory.date(day=day, trial=n) for n in range(4))):
                if guess.goal in goals:
                    asked = (condition, day, delay, guess.goal, True)
                    yield Trial(self._seed, *asked, guess.confidence, error=guess.day - day)

    def control(self) -> Iterator[Trial]:
        self._world = on_any_weekday(self._world)
        return self.routine("control")

    def films(self) -> Iterator[Trial]:
        orders = [self._dice.sample(range(40), 40) for _ in range(2)]
        halves = (half for scenes in orders for half in (scenes[::2], scenes[1::2]))
        asked = {
            day: [
                (
                    f"scene_{scene}",
                    "invented" if n // 2 % 5 else "usual",
                    ("control", "misled")[n % 2],
                )
                for n, scene in enumerate(half)
            ]
            for day, half in enumerate(halves, 8)
        }
        records = (record for day in range(1, 12) for record in _film(day, asked.get(day, ())))
        self._live(11 + max(self._delays), records)
        for day, delay in self._tests(asked):
            recalled = self._recalled(day, "lab_film", "detail")
            for scene, detail, condition in asked[day]:
                item, strength = f"{scene} @detail={detail}", recalled.get((scene, detail), 0.0)
                yield Trial(self._seed, condition, day, delay, item, False, strength)

    def _live(self, days: int, besides: Iterable[Record] = ()) -> None:
        self._subject.live([*simulate(self._world, days=days, seed=self._seed), *besides])

    def _tests(self, days: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Each day and delay when its test is due."""
        for due, day in sorted((day + delay, day) for day in days for delay in self._delays):
            self._subject.sleep_until(due)
            yield day, due - day

    def _looks_back(self) -> list[tuple[int, int]]:
        """After the whole life, a week of days at each delay."""
        self._live(last := max(self._delays) + _WEEK)
        self._subject.sleep_until(last)
        return [(last - delay - more, delay) for delay in self._delays for more in range(_WEEK)]

    def _recalled(self, day: int, goal: str, slot: str) -> dict[tuple[str, str], float]:
        return {
            (step.name, step.slots[slot].object): step.slots[slot].confidence
            for episode in self._memory.recall(day=day, goal=goal)
            for step in episode.tree.children
            if slot in step.slots
        }

    def _free_recall(self, day: int, delay: int) -> Iterator[Trial]:
        lived = paths_lived(self._memory, day)
        for episode in self._memory.recall(day=day):
            for path, one in details_in(episode.tree):
                yield Trial(
                    self._seed, "free recall", day, delay, path, path in lived, one.confidence
                )


def _objects(sort: str, kind: int) -> list[str]:
    return [f"{sort}_{kind}_{n}" for n in range(8)]


def _visit(kind: int, day: int, seen: Sequence[str], episode: str) -> Record:
    goal = f"lab_room_{kind}"
    return Record.of([goal, "wait"], day=day + 0.6, in_sight=seen, episode=f"{goal} {episode}")


def _film(day: int, questions: Sequence[tuple[str, str, str]]) -> Iterator[Record]:
    unusual = {scene for scene, *_ in questions}
    for scene in (f"scene_{n}" for n in range(40)):
        detail = f"odd_{day}" if scene in unusual else "usual"
        yield Record.of(["lab_film", scene], day=day + 0.6, slots={"detail": detail})
    for scene, detail, condition in questions:
        if condition == "misled":
            slots = {"detail": detail}
            yield Record.of(
                ["lab_film", scene], day=day + 0.7, slots=slots, teller="survey", about=day
            )


@dataclass(frozen=True)
class EarlierLife:
    test: Callable[[_Run], Iterable[Trial]]
    conditions: Collection[str]
    delays: Sequence[int]
    world: World

    def run(self, new_subject: NewSubject, seed: int, probes: Probes) -> list[list[Trial]]:
        with new_subject(seed) as subject:
            return [list(self.test(_Run(subject, seed, self.delays, self.world)))]


_ROOMS = [f"{sort} object, {kind} earlier" for sort in _SORTS for kind in _VISITS]
LIVES: dict[str, dict[Callable[[_Run], Iterable[Trial]], list[str]]] = {
    "false-memory": {_Run.pictures: ["changed", "new", "usual"], _Run.rooms: _ROOMS},
    "retention": {_Run.facts: ["fact", "free recall"]},
    "dating": {_Run.routine: ["routine"], _Run.control: ["control"]},
    "output-order": {_Run.days: ["free recall"]},
    "misinformation": {_Run.films: ["control", "misled"]},
}
"""Each with the conditions of its trials."""
