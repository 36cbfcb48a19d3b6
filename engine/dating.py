"""Dating: the chronobag gives a span, and the schema's timetable a day within it."""

from collections.abc import Sequence

from memgraph.engine.agent import Agent
from memgraph.engine.names import escape
from memgraph.engine.parameters import WEEKDAYS
from memgraph.engine.results import Dating, Recollection


def date(agent: Agent, recollections: Sequence[Recollection]) -> list[Dating]:
    agent.schema.read_members(agent.transaction, (escape(one.goal) for one in recollections))
    return [_guess(agent, episode) for episode in recollections]


def _guess(agent: Agent, episode: Recollection) -> Dating:
    """The day whose weekday is commonest for the goal, and of equals the nearest to the middle."""
    goal = agent.schema.members[escape(episode.goal)]
    assert goal.weekdays is not None
    assert goal.hours is not None
    first, last = episode.first_day, episode.last_day
    counts = {day: goal.weekdays[agent.weekday(day)] for day in range(first, last + 1)}
    day = max(counts, key=lambda day: (counts[day], -abs(2 * day - first - last)))
    return Dating(
        episode.goal,
        day,
        WEEKDAYS[agent.weekday(day)],
        first,
        last,
        confidence=round(counts[day] / sum(counts.values()), 6),
        usual_hour=goal.hours.index(max(goal.hours)),
    )
