"""The night (§3.3): the passes of `cypher/night`, in order, in the caller's transaction.

The passes keep the books. What they decide is in `cypher/rules`.
"""

from collections import ChainMap, Counter
from math import sqrt
from typing import Any

from memgraph.engine.database import Agent
from memgraph.engine.day import PresentDay, catch_up, drifts
from memgraph.engine.emotion import Temperament
from memgraph.engine.results import Night
from memgraph.engine.schema import RESCALING, is_rescaled_before, weight_on
from memgraph.engine.texts import sort_into_topics

# Each pass, with what it depends on: parameters, the agent's state, or what a pass has found.
NIGHT = {
    "01_close": ["has_lines"],
    "02_close_later_traces": ["has_lines", "has_later_traces"],
    "03_score": ["has_lines", "scoring"],
    "04_note_omissions": ["has_lines"],
    "05_derive": ["has_lines", "derivability"],
    "06_plant": ["has_lines"],
    "07_tie_later_traces": ["has_lines", "has_later_traces"],
    "08_shift": [],
    "09_merge": ["merging"],
    "10_rank": ["new_trees"],
    "11_link_siblings": ["new_trees"],
    "12_settle": ["has_settled"],
    "13_forget": ["forgetting"],
    "14_score_texts": ["has_lines", "has_texts"],
    "15_forget_texts": ["has_texts", "forgetting"],
    "16_fossilise": ["landmarks"],
    "17_rescale": ["is_rescaled"],
    "18_wake": [],
}


class DayGrewError(Exception):
    """Actions were added to a day during its night. Roll back, and sleep again."""


def idle_passes(agent: Agent, last: int) -> dict[str, int]:
    """Some passes, each with the first night on which it has work, in a run of empty nights that
    ends by night `last`. The agent must have woken in this transaction, so that nobody can log."""
    values = {"day": agent.present, "last": last, "wording_days": agent.parameters.wording_days}
    return {row["pass"]: row["night"] for row in agent.run("day/idle_passes", **values)}


def sleep(agent: Agent, idle: dict[str, int] | None = None) -> Night:
    """Sleep the present day's night. `idle` is from `idle_passes`, and is emptied if the night
    makes it untrue."""
    idle = idle or {}
    if agent.counted:
        agent.run("day/uproot", all=True, stale=[])
    catch_up(agent)
    temperament = PresentDay.of(agent)[0].temperament_after() if drifts(agent) else Temperament()
    agent.cache.drop(PresentDay)
    if agent.counted and agent.texts:
        sort_into_topics(agent)
    day = agent.present
    if is_rescaled_before(day + 1, agent.parameters):
        agent.restamp(day)
        agent.cache.clear()
        agent.has_outdated_links = True
    values = _values(agent, temperament)
    totals: Counter[str] = Counter()
    for name, conditions in NIGHT.items():
        if totals["new_trees"] or totals["has_settled"] or totals["forgotten"]:
            idle.clear()
        is_due = all(ChainMap(values, totals)[condition] for condition in conditions)
        if is_due and day >= idle.get(name, 0):
            for row in agent.run(f"night/{name}", **values):
                totals.update(row.data())
    if not totals["is_awake"] and day >= idle.get("18_wake", 0):
        raise DayGrewError
    agent.present, agent.counted, agent.logged = day + 1, 0, totals["logged_tomorrow"]
    agent.is_within_limits = bool(totals["is_tomorrow_within_limits"])
    return Night(
        agent=agent.name,
        day=day,
        lived=totals["lived"],
        derived=totals["derived"],
        merged=totals["merged"],
        forgotten=totals["forgotten"],
        fossilised=totals["fossilised"],
    )


def _values(agent: Agent, tomorrow: Temperament) -> dict[str, Any]:
    """The passes' parameters. Numbers of cases are in the weights that the schema counts by."""
    day, parameters = agent.present, agent.parameters
    weight = weight_on(day, parameters)
    min_cases = parameters.min_cases * weight
    return parameters.for_queries() | {
        "day": day,
        "has_lines": agent.counted > 0,
        "has_texts": agent.texts > 0,
        "has_later_traces": agent.has_later_traces,
        "weight": weight,
        "next_weight": weight_on(day + 1, parameters),
        "min_cases": min_cases,
        "lasting_cases": min_cases * (sqrt(2) if parameters.schema_half_life else 1),
        "is_rescaled": is_rescaled_before(day + 1, parameters),
        "rescaling": RESCALING,
        "state": agent.catch_up_state,
        "temperament": tomorrow.text,
        "trust": tomorrow.trust or None,
        "all": True,
        "fresh": [],
    }
