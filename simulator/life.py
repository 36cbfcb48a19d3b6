"""Lets an agent live in a world."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from random import Random

from memgraph.engine import InputError, Record, log
from memgraph.engine.constants import MAX_DAY, MAX_DEPTH
from memgraph.simulator.world import Habit, Interruption, Step, World
from memgraph.simulator.world_file import load_world

MAX_CALLS_A_DAY = 200_000
_LAST_SECOND = 86_399

_Trace = tuple[log.Step, ...]


def simulate(
    world: World | None = None, *, days: int, seed: int = 0, agent: str | None = None
) -> Iterator[Record]:
    """An agent's log.

    Each day is seeded by itself, so a longer life starts with the shorter one.
    """
    if not 1 <= days <= MAX_DAY:
        raise InputError(f"a life has from 1 to {MAX_DAY} days, not {days}")
    world = world or load_world()
    name = agent or world.agent
    return (r for day in range(1, days + 1) for r in _Day(world, name, day, seed).live())


class _Day:
    def __init__(self, world: World, agent: str, day: int, seed: int) -> None:
        self._world, self._agent, self._day = world, agent, day
        self._plans = world.plans_on(day)
        self._dice = Random(f"{seed}/{day}")
        self._second = 0
        self._episodes = 0
        self._calls = 0
        self._log: list[Record] = []

    def live(self) -> list[Record]:
        for habit in sorted(self._world.routine, key=lambda habit: habit.at):
            if self._is_due(habit) and self._happens(habit.chance):
                self._second = max(self._second, habit.at.hour * 3600 + habit.at.minute * 60)
                self._pursue(habit)
        return self._log

    def _is_due(self, habit: Habit) -> bool:
        start = self._world.start
        weekday = ((start.weekday() if start else 0) + self._day - 1) % 7
        return weekday in habit.days and habit.since <= self._day <= (habit.until or self._day)

    def _pursue(self, goal: Step) -> None:
        self._episodes += 1
        episode, outcome, last = self._episodes, "done", 0
        actions = list(self._expand(goal, (), {}))
        for done, (trace, minutes, has_failed) in enumerate(actions, 1):
            last = len(self._log)
            self._log.append(self._record(trace, episode))
            self._second += round(60 * minutes)
            if has_failed:
                outcome = "failed"
                break
            if done < len(actions) and self._is_abandoned(goal):
                outcome = "abandoned"
                break
        self._log[last] = replace(self._log[last], outcome=outcome)

    def _is_abandoned(self, goal: Step) -> bool:
        """Perhaps live an interruption now, and say whether it ends the goal that it broke into."""
        for interruption in () if isinstance(goal, Interruption) else self._world.interruptions:
            if goal.do in (interruption.during or [goal.do]) and self._happens(interruption.chance):
                self._pursue(interruption)
                return self._happens(interruption.abandons)
        return False

    def _expand(
        self, step: Step, above: _Trace, bound: Mapping[str, str]
    ) -> Iterator[tuple[_Trace, float, bool]]:
        """Each atomic action's trace, its minutes, and whether it fails."""
        self._calls += 1
        if len(above) >= MAX_DEPTH or self._calls > MAX_CALLS_A_DAY:
            raise InputError(f'on day {self._day}, "{step.do}" is part of a plan without an end')
        slots = {slot: self._object(step, weights, bound) for slot, weights in step.slots.items()}
        trace = (*above, log.Step(step.do, tuple(sorted(slots.items())), step.salience))
        plan = self._plans.get(step.do, [])
        if isinstance(plan, dict):
            steps = [Step(do=self._choose(plan), minutes=step.minutes)]
        else:
            steps = [below for below in plan if self._happens(below.chance)]
        has_failed = self._happens(step.fails)
        if has_failed or not steps:
            yield trace, step.minutes, has_failed
        for below in () if has_failed else steps:
            yield from self._expand(below, trace, {**bound, **slots})

    def _object(self, step: Step, weights: Mapping[str, float], bound: Mapping[str, str]) -> str:
        name = self._choose(weights)
        if name.startswith("$") and name[1:] not in bound:
            raise InputError(f'"{step.do}" uses {name}, but no step above it fills "{name[1:]}"')
        return bound[name[1:]] if name.startswith("$") else name

    def _choose(self, weights: Mapping[str, float]) -> str:
        return self._dice.choices(list(weights), list(weights.values()))[0]

    def _happens(self, chance: float) -> bool:
        return chance > 0 and (chance == 1 or self._dice.random() < chance)

    def _record(self, trace: _Trace, episode: int) -> Record:
        start, second = self._world.start, min(self._second, _LAST_SECOND)
        moment = datetime.combine(start or datetime.min, time()) + timedelta(self._day - 1, second)
        return Record.of(
            [{"name": s.name, "slots": dict(s.slots), "salience": s.salience} for s in trace],
            time=moment if start else moment.time(),
            day=self._day,
            agent=self._agent,
            episode=episode,
        )
