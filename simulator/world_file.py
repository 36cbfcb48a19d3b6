"""Reads a world from YAML, with errors that name the line."""

import os
from importlib import resources
from pathlib import Path

from memgraph.loaders.documents import Document
from memgraph.simulator.world import World


def load_world(path: str | os.PathLike[str] | None = None) -> World:
    """The world in a YAML file or, without one, the town that ships with memgraph."""
    if path is None:
        with resources.as_file(resources.files(__package__) / "worlds" / "town.yaml") as shipped:
            return load_world(shipped)
    document = Document(Path(path))
    world = document.validated(World)
    _check_names(world, document)
    return world


def _check_names(world: World, document: Document) -> None:
    """Refuse a plan that nothing uses, or that is both a goal and an action.

    An unused plan is how a typo shows, since the misspelt name passes for an atomic action.
    """
    called = set(world.called_names())
    parts = [((), world), *((("changes", i), change) for i, change in enumerate(world.changes))]
    for prefix, plans in parts:
        for section, names in (("goals", plans.goals), ("actions", plans.actions)):
            for name in names:
                if name not in called:
                    raise document.error(
                        (*prefix, section, name), "nothing calls it; is it misspelt?"
                    )
                if name in plans.goals and name in plans.actions:
                    raise document.error((*prefix, section, name), "it is an action as well")
    top_level = {habit.do for habit in world.routine}
    for i, interruption in enumerate(world.interruptions):
        for goal in set(interruption.during) - top_level:
            raise document.error(("interruptions", i, "during"), f'"{goal}" is not in the routine')
