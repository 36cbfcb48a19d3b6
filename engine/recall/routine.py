"""The weekly routine: how likely each goal is on each weekday."""

from memgraph.engine import paths
from memgraph.engine.constants import WEEKDAYS
from memgraph.engine.database import Agent
from memgraph.engine.episodes import ABOVE_ROOT, BACKSTORY, HEARING, TOP_CONTEXT, reserved_root
from memgraph.engine.recall.supplying import lowest_probability
from memgraph.engine.schema import NO_OWNER, SchemaBag, days_by_weekday

Routine = list[dict[str, float]]
"""For each weekday from Monday, the labels of its likely goals, each with its probability."""


def weekly_routine(agent: Agent) -> Routine:
    """A few weeks say little of one weekday. So each gets one more day, at the rate of all days."""
    schema, top = SchemaBag(agent), SchemaBag(agent).context(TOP_CONTEXT)
    labels = [
        usual.label
        for usual in top.usual(NO_OWNER, schema.cases_under(ABOVE_ROOT) or 1, 0)
        if schema.is_enough(top.counts[top.entries[usual.label]])
        and reserved_root(*paths.read_step_label(usual.label)) not in (HEARING, BACKSTORY)
    ]
    schema.read_nodes(map(paths.without_ordinal, labels))
    lived = days_by_weekday(agent.present, agent.parameters)
    lived[0] -= not agent.counted  # Today says nothing of its weekday until it has begun.
    routine: Routine = [{} for _ in WEEKDAYS]
    for label in labels:
        goal = schema.nodes[paths.without_ordinal(label)]
        starts = [n / schema.weight for n in goal.aged_weekdays or goal.weekdays or ()]
        for back, days in enumerate(lived):
            weekday = agent.weekday(agent.present - back)
            rate = (starts[weekday] + sum(starts) / sum(lived)) / (days + 1)
            if rate > lowest_probability(agent.parameters):
                routine[weekday][label] = min(rate, 1.0)
    return routine
