"""How much of each day is recalled, and how truly, beside an agent with only the schema."""

from collections import Counter
from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

from memgraph.analysis.review import Lived, ReviewedDay, places_by_goal, recalled_details, review
from memgraph.engine import Memory
from memgraph.engine.access import read_current
from memgraph.engine.database import Agent
from memgraph.engine.recall import Cue, script


class _Script(NamedTuple):
    paths: set[str]
    """Those that the schema alone gives for an episode. The least is the root's."""
    times: int
    """How many such episodes are usual on a day."""


@dataclass(frozen=True, slots=True)
class DayAccuracy:
    """Counts of details. `true` are those that were both lived and recalled."""

    day: int
    age: int
    """1 for yesterday."""
    lived: int
    recalled: int
    true: int
    schema_recalled: int
    schema_true: int
    true_by_content: int = 0
    """The recalled details that did occur in their episode, if perhaps under another path."""


def accuracy(memory: Memory) -> list[DayAccuracy]:
    """One row for each day that has been lived and had any actions."""

    def measure(agent: Agent) -> list[DayAccuracy]:
        week = usual_week(agent)
        return [measured(agent, day, week) for day in review(agent, Cue())]

    return read_current(memory, measure)


def measured(agent: Agent, day: ReviewedDay, week: list[list[_Script]]) -> DayAccuracy:
    scripts = week[agent.weekday(day.day)]
    return DayAccuracy(
        day.day,
        age=agent.present - day.day,
        lived=day.lived,
        recalled=day.recalled,
        true=day.true,
        schema_recalled=sum(len(one.paths) * one.times for one in scripts),
        schema_true=_true_of(scripts, day.episodes),
        true_by_content=day.true_by_content,
    )


def usual_week(agent: Agent) -> list[list[_Script]]:
    """For each weekday, the goals that are likely enough on it, filled in from nothing."""
    lived = Counter(map(agent.weekday, range(agent.born, min(agent.present, agent.last_day) + 1)))
    week: list[list[_Script]] = [[] for _ in range(7)]
    for goal, weekdays in agent.run("schema/goals"):
        usual = set(recalled_details(script(agent, goal)))
        for weekday, days in lived.items():
            whole, rest = divmod(weekdays[weekday], days)
            if times := whole + (rest / days > agent.parameters.fill_threshold):
                week[weekday].append(_Script(usual, times))
    return week


def _true_of(scripts: list[_Script], episodes: list[Lived]) -> int:
    """A goal's script is compared with as many of its episodes as it stands for, the best fits."""
    of_goal, true = places_by_goal(episodes), 0
    for usual, times in scripts:
        overlaps = (len(usual & episodes[position].keys()) for position in of_goal[min(usual)])
        true += sum(nlargest(times, overlaps))
    return true
