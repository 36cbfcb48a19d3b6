"""Reads a world from YAML, with errors that name the line."""

import os
from importlib import resources
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from memgraph.engine.errors import InputError, located
from memgraph.engine.text import lines, origin
from memgraph.simulator.world import World

MAX_VALUES = 200_000
_Key = tuple[str | int, ...]


def load_world(path: str | os.PathLike[str] | None = None) -> World:
    """The world in a YAML file or, without one, the town that ships with memgraph."""
    if path is None:
        with resources.as_file(resources.files(__package__) / "worlds" / "town.yaml") as shipped:
            return load_world(shipped)
    document = _Document(Path(path))
    try:
        world = World.model_validate(document.data)
    except ValidationError as error:
        first = error.errors()[0]
        problem = {"extra_forbidden": "no such field", "model_type": "expected `name: value` pairs"}
        message = problem.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise document.error(first["loc"], message) from None
    _check_names(world, document)
    return world


class _Document:
    """Plain data, with the line of each value. Scalars stay text, so `no` and `07:30` are safe."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[_Key, int] = {(): 1}
        try:
            root = yaml.compose("".join(lines(path)), Loader=yaml.BaseLoader)
            self.data = {} if root is None else self._plain(root, ())
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise located(origin(path, line), error.problem) from None
        except yaml.YAMLError as error:
            raise located(str(path), error) from None
        except RecursionError:
            raise located(str(path), "this is nested too deeply") from None

    def error(self, key: _Key, problem: str) -> InputError:
        known = next(key[:n] for n in range(len(key), -1, -1) if key[:n] in self._lines)
        field = ".".join(part for part in key if isinstance(part, str)) or "the world"
        return located(origin(self._path, self._lines[known]), f"{field}: {problem}")

    def _plain(self, node: yaml.Node, key: _Key) -> Any:
        self._lines.setdefault(key, node.start_mark.line + 1)
        if len(self._lines) > MAX_VALUES:
            raise located(str(self._path), f"a world may have at most {MAX_VALUES:,} values")
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*key, i)) for i, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping = {}
        for name, value in node.value:
            text = name.value if isinstance(name, yaml.ScalarNode) else ""
            self._lines[*key, text] = name.start_mark.line + 1
            if text in mapping:
                raise self.error((*key, text), "this is given twice")
            mapping[text] = self._plain(value, (*key, text))
        return mapping


def _check_names(world: World, document: _Document) -> None:
    """Any unknown name is an atomic action, so a typo shows only as a plan that nobody calls."""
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
