"""Makes later traces of the claims of an agent that kept none for what it was told.

Such a claim lasted as long as the episode of hearing it. So its trace takes that episode's rank,
and a claim whose hearing is forgotten gets no trace.
"""

import json
from collections import defaultdict
from dataclasses import replace

from memgraph.engine import hearsay, log
from memgraph.engine.constants import MAX_DAY
from memgraph.engine.database import Agent
from memgraph.engine.day import later_draft, plant, uncount
from memgraph.engine.hearsay import Hearsay, LaterTraces
from memgraph.engine.log import Line

_FIRST_POSITION = 2_000_000
"""The day may have traces of the agent's own words already, which keep their positions."""


def plant_old_hearsay(agent: Agent) -> None:
    """The trees are planted in the present chronobag, which is emptied for that, and then moved.
    The present day's own are made when it is counted again."""
    by_day = defaultdict(list)
    for claim in hearsay.heard_about(replace(agent, has_later_traces=True), 0, MAX_DAY):
        by_day[claim.day].append(claim)
    if by_day:
        uncount(agent)
        agent.has_later_traces = True
        for day in sorted(by_day.keys() - {agent.present}):
            _plant_day(replace(agent, present=day), by_day[day])
        agent.run("day/finish", state=agent.catch_up_state)


def _plant_day(then: Agent, claims: list[Hearsay]) -> None:
    day, traces = then.present, LaterTraces(_FIRST_POSITION)
    known = hearsay.stored_episodes(then, {claim.about for claim in claims} - {0})
    for claim in claims:
        more = {"scene": {"teller": claim.teller}} | ({"secret": True} if claim.secret else {})
        line = Line.read(0.0, log.spell(claim.steps), "", "", json.dumps(more))
        traces.add(line, claim.about or day, known.get(claim.about, []))
    hearings = then.run("migrations/hearings", day=day, reach=then.parameters.longest_span)
    if not hearings:
        return
    then.run("day/draft", drafts=[later_draft(then, trace) for trace in traces], stale=[])
    plant(then, [trace.position for trace in traces], [])
    then.run("day/tie_later_traces")
    then.run("migrations/move_tellings", day=day, hearings=[dict(row) for row in hearings])
