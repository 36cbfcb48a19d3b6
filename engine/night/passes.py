"""The night (§3.3): the passes of `cypher/night`, in order, in the caller's transaction.

The passes keep the books. What they decide is in `cypher/rules`.
"""

from collections import ChainMap, Counter
from math import sqrt
from typing import Any

from memgraph.engine.database import Agent, next_stamp
from memgraph.engine.night.catch_up import catch_up
from memgraph.engine.results import Night
from memgraph.engine.schema import RESCALING, is_rescaled_before, weight_on

# Each pass, with what it depends on, if anything: a parameter, or what an earlier pass has found.
NIGHT = (
    ("01_close", None),
    ("02_close_later_traces", "has_later_traces"),
    ("03_score", "scoring"),
    ("04_note_omissions", None),
    ("05_derive", "derivability"),
    ("06_plant", None),
    ("07_tie_later_traces", "has_later_traces"),
    ("08_shift", None),
    ("09_merge", "merging"),
    ("10_rank", None),
    ("11_link_siblings", None),
    ("12_settle", "has_settled"),
    ("13_forget", "forgetting"),
    ("14_fossilise", "landmarks"),
    ("15_rescale", "is_rescaled"),
)


def sleep(agent: Agent) -> Night:
    """Sleep the present day's night."""
    if agent.counted:
        agent.run("day/uproot", positions=None)
    catch_up(agent)
    day, values = agent.present, _values(agent)
    totals: Counter[str] = Counter()
    for name, condition in NIGHT:
        if condition is None or ChainMap(values, totals)[condition]:
            for row in agent.run(f"night/{name}", **values):
                totals.update(row.data())
    if values["is_rescaled"]:
        agent.schema_stamp, agent.schema_copy = values["next_stamp"], {}
        agent.has_outdated_links = True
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


def _values(agent: Agent) -> dict[str, Any]:
    """The passes' parameters. Numbers of cases are in the weights that the schema counts by."""
    day, parameters = agent.present, agent.parameters
    weight = weight_on(day, parameters)
    min_cases = parameters.min_cases * weight
    return parameters.for_queries() | {
        "day": day,
        "has_later_traces": agent.has_later_traces,
        "weight": weight,
        "next_weight": weight_on(day + 1, parameters),
        "min_cases": min_cases,
        "lasting_cases": min_cases * (sqrt(2) if parameters.schema_half_life else 1),
        "is_rescaled": is_rescaled_before(day + 1, parameters),
        "rescaling": RESCALING,
        "next_stamp": next_stamp(agent.schema_stamp, day),
    }
