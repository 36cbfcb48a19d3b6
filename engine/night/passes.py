"""The night (§3.3): the passes of `cypher/night`, in order, in the caller's transaction."""

from collections import Counter

from memgraph.engine.database import Agent
from memgraph.engine.night.catch_up import catch_up
from memgraph.engine.results import Night

# Each pass, with the parameter that switches it off. The others keep the books.
NIGHT = (
    ("close", None),
    ("score", "scoring"),
    ("notice", None),
    ("derive", "derivability"),
    ("plant", None),
    ("shift", None),
    ("merge", "merging"),
    ("measure", None),
    ("link", None),
    ("forget", "forgetting"),
    ("fossilise", "landmarks"),
)


def sleep(agent: Agent) -> Night:
    """Sleep the present day's night."""
    if agent.counted:
        agent.run("memory/uproot", positions=None)
    catch_up(agent)
    day = agent.present
    parameters = agent.parameters.for_queries()
    totals: Counter[str] = Counter()
    for name, switch in NIGHT:
        if switch is None or parameters[switch]:
            for row in agent.run(f"night/{name}", day=day, **parameters):
                totals.update(row.data())
    agent.present, agent.counted, agent.logged = day + 1, 0, totals["logged_tomorrow"]
    return Night(
        agent.name,
        day,
        totals["lived"],
        totals["derived"],
        totals["merged"],
        totals["forgotten"],
        totals["fossilised"],
    )
