"""Makes room for lines that are older than an agent's day 1, as long as it has slept no night."""

from collections.abc import Iterable
from datetime import date

from memgraph.engine import log
from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent
from memgraph.engine.intake import days
from memgraph.engine.intake.birth import move_birth, remove_memory, take_lines_before_birth
from memgraph.engine.log import Line

_LONGEST_GAP = 3 * 366


def earlier_start(agent: Agent, dates: Iterable[date]) -> date | None:
    """The earliest of these dates that is before day 1 and can take its place.

    A date that lies years before all others is more likely mistyped, and cannot.
    """
    if (start := agent.start) is None or agent.last_night:
        return None
    room = MAX_DAY - agent.last_day
    earliest = start
    for one in sorted({one for one in dates if 0 < (start - one).days <= room}, reverse=True):
        if (earliest - one).days <= _LONGEST_GAP:
            earliest = one
    return earliest if earliest < start else None


def move_day_one(agent: Agent, start: date) -> Agent:
    """Renumber the log's days, and give the agent back as if it had just been imported."""
    assert agent.start is not None
    shift = (agent.start - start).days
    if agent.born > 1:
        agent = move_birth(agent, 1)
    opening = take_lines_before_birth(agent)
    remove_memory(agent)  # Day 1 may be in it already, and is now a day of the future.
    agent.run("log/reset_agent")
    agent.run("log/shift_days", shift=shift)
    last_day = agent.last_day + shift
    agent.cache.clear()
    agent = Agent.ensure(agent.transaction, agent.name, agent.first_parameters)
    agent.start, agent.last_day = start, last_day
    agent.run("log/set_span", start=start, last_day=last_day)
    if opening:
        days.append(agent, {1: opening}, {1: []})
    _move_about(agent, shift)
    return agent


def _move_about(agent: Agent, shift: int) -> None:
    """A line that is about a numbered day stays about that day."""

    def moved(line: Line) -> Line:
        if line.scene and isinstance(line.scene.about, int):
            return line.with_scene(days_moved=line.scene.days_moved + shift)
        return line

    for batch in log.batches_of_days(range(1 + shift, agent.last_day + 1)):
        before = log.read(agent, batch)
        after = {day: list(map(moved, lines)) for day, lines in before.items()}
        if changed := {day: lines for day, lines in after.items() if lines != before[day]}:
            log.remove(agent, list(changed))
            days.append(agent, changed, {day: [] for day in changed})
