"""Puts a world's AND-OR trees in the graph, to be looked at. No memory reads them."""

from collections.abc import Iterator
from typing import Any

from memgraph.engine import Store
from memgraph.engine.access import transact
from memgraph.simulator.world import Step, World

_Link = tuple[str | None, str, str, dict[str, Any]]
"""A relationship's start (a plan, or None for the world itself), type, end and properties."""


def draw_world(store: Store, world: World, *, day: int = 1, remove: bool = False) -> int:
    """Draw the plans of one day under the name of the world's agent, and count them."""
    plans = world.plans_on(day)
    links = [] if remove else list(_links(world, day))
    names = dict.fromkeys(name for link in links for name in (link[0], link[2]) if name)
    numbers: dict[str | None, int] = {name: n for n, name in enumerate([None, *names])}
    labels = {n: "OrNode" if isinstance(plan, dict) else "AndNode" for n, plan in plans.items()}
    nodes = [
        {
            "name": name,
            "number": numbers[name],
            "label": labels.get(name, "AtomicAction"),
        }
        for name in names
    ]
    rows = [
        {"start": numbers[start], "type": kind, "end": numbers[end], "properties": properties}
        for start, kind, end, properties in links
    ]
    transact(
        store,
        lambda transaction: transaction.run(
            "analysis/draw_world", name=world.agent, plans=nodes, links=rows
        ),
        set_up=True,
    )
    return len(nodes)


def _links(world: World, day: int) -> Iterator[_Link]:
    for order, goal in enumerate([*world.routine, *world.interruptions], 1):
        yield None, "PURSUES", goal.do, _call(goal, order)
    for name, plan in world.plans_on(day).items():
        if isinstance(plan, dict):
            for alternative, weight in plan.items():
                share = weight / sum(plan.values())
                yield name, "ALTERNATIVE", alternative, {"name": f"{share:.0%}", "chance": share}
        else:
            yield from ((name, "STEP", s.do, _call(s, order)) for order, s in enumerate(plan, 1))


def _call(step: Step, order: int) -> dict[str, Any]:
    name = str(order) + f" ({step.chance:.0%})" * (step.chance < 1)
    return {"name": name, "order": order, "chance": step.chance, "slots": list(step.slots)}
