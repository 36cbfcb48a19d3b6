"""The night (§3.3): the passes of `cypher/night`, in order, in the caller's transaction.

The passes keep the books. What they decide is in `cypher/rules`.
"""

from collections import Counter

from memgraph.engine.database import Agent
from memgraph.engine.night.catch_up import catch_up
from memgraph.engine.results import Night

# Each pass, with the parameter that switches it off, if it has one.
NIGHT = (
    ("01_close", None),
    ("02_score", "scoring"),
    ("03_note_omissions", None),
    ("04_derive", "derivability"),
    ("05_plant", None),
    ("06_shift", None),
    ("07_merge", "merging"),
    ("08_rank", None),
    ("09_link_siblings", None),
    ("10_forget", "forgetting"),
    ("11_fossilise", "landmarks"),
)


def sleep(agent: Agent) -> Night:
    """Sleep the present day's night."""
    if agent.counted:
        agent.run("day/uproot", positions=None)
    catch_up(agent)
    day = agent.present
    parameters = agent.parameters.for_queries()
    totals: Counter[str] = Counter()
    for name, switch in NIGHT:
        if switch is None or parameters[switch]:
            for row in agent.run(f"night/{name}", day=day, **parameters):
                totals.update(row.data())
    agent.present, agent.counted, agent.logged = day + 1, 0, totals["logged_tomorrow"]
    agent.is_within_limits = False
    return Night(
        agent.name,
        day,
        totals["lived"],
        totals["derived"],
        totals["merged"],
        totals["forgotten"],
        totals["fossilised"],
    )
