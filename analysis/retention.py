"""How much of each day is recalled, and how truly, beside an agent with only the schema."""

from collections import Counter
from dataclasses import dataclass

from memgraph.analysis.review import Lived, ReviewedDay, recalled_details, review
from memgraph.engine import Memory
from memgraph.engine.access import read_current
from memgraph.engine.database import Agent
from memgraph.engine.recall import Cue, script

_Script = set[str]
"""The paths that the schema alone gives for an episode."""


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
        schema_recalled=sum(map(len, scripts)),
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
            week[weekday] += [usual] * (whole + (rest / days > agent.parameters.fill_threshold))
    return week


def _true_of(scripts: list[_Script], episodes: list[Lived]) -> int:
    """Each script is compared with the episode that it fits best, and no episode serves twice."""
    unused = dict(enumerate(episodes))
    true = 0
    for usual in scripts:
        overlaps = {position: len(usual & lived.keys()) for position, lived in unused.items()}
        if any(overlaps.values()):
            best = max(overlaps, key=overlaps.__getitem__)
            true += overlaps[best]
            del unused[best]
    return true
