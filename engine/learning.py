"""Writes a tally into the schema bag."""

from collections import defaultdict
from collections.abc import Mapping

from memgraph.engine.agent import Agent
from memgraph.engine.counting import Members, Tally
from memgraph.engine.names import MEMBER_SEPARATOR


def learn(agent: Agent, tally: Tally) -> None:
    members = {members[0]: count for members, count in tally.sets.items() if len(members) == 1}
    (known,) = agent.run(
        "schema/count",
        members=[[key, count] for key, count in members.items()],
        others=[[key, count, tally.positions[key]] for key, count in tally.counts.items()],
    )
    since = {key: day or agent.present for key, day in known["since"]}
    if new := [key for key, day in known["since"] if day is None] + known["missing"]:
        agent.run("schema/create", day=agent.present, **tally.describe(new))
    agent.run(
        "schema/count_together",
        tallies=[*_by_newest_member(tally.sets, since).items(), *tally.siblings.items()],
        rival_share=agent.parameters.rival_share,
    )
    agent.run(
        "schema/timetable",
        starts=[[goal, hour, count] for (goal, hour), count in tally.starts.items() if count],
        weekday=agent.weekday(agent.present),
    )


def _by_newest_member(
    sets: Mapping[Members, int], since: Mapping[str, int]
) -> dict[str, dict[str, int]]:
    """A set's counter is kept on its newest member, so that a long life makes no list long."""
    age = {key: rank for rank, key in enumerate(sorted(since, key=lambda key: (since[key], key)))}
    tallies: dict[str, dict[str, int]] = defaultdict(dict)
    for members, count in sets.items():
        if count and len(members) > 1:
            newest = max(members, key=age.__getitem__)
            tallies[newest][MEMBER_SEPARATOR.join([m for m in members if m != newest])] = count
    return tallies
