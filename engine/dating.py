"""Dating: the chronobag gives a span, and the schema's timetable a day within it."""

from collections.abc import Sequence

from memgraph.engine.agent import Agent
from memgraph.engine.parameters import WEEKDAYS
from memgraph.engine.results import Dating, Recollection


def date(agent: Agent, recollections: Sequence[Recollection]) -> list[Dating]:
    timetables = {goal["name"]: goal for goal in agent.run("schema/goals")}
    return [
        _guess(agent, episode, timetables[episode.goal]["weekdays"], timetables[episode.goal]["hours"])
        for episode in recollections
    ]


def _guess(agent: Agent, episode: Recollection, weekdays: list[int], hours: list[int]) -> Dating:
    """The day whose weekday is commonest for the goal, and of equals the nearest to the middle."""
    first, last = episode.first_day, episode.last_day
    counts = {day: weekdays[agent.weekday(day)] for day in range(first, last + 1)}
    day = max(counts, key=lambda day: (counts[day], -abs(2 * day - first - last)))
    confidence = round(counts[day] / sum(counts.values()), 6)
    weekday = WEEKDAYS[agent.weekday(day)]
    return Dating(episode.goal, day, weekday, first, last, confidence, hours.index(max(hours)))
