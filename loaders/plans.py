"""Hierarchical plans in the format of the 2020 International Planning Competition.

A task is a goal and its method an action. Arguments fill the slots `arg1`, `arg2` and so on.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from memgraph.engine import InputError
from memgraph.engine.constants import MAX_DEPTH
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.support.errors import located
from memgraph.support.files import lines, origin

MAX_STEPS = 1_000_000
_LINES_OF_PREAMBLE = 20_000


class _Step(NamedTuple):
    line: int
    name: str
    arguments: list[str]
    method: str | None
    children: list[str]


def is_plan(path: Path) -> bool:
    return any(line.strip() == "==>" for line in islice(lines(path), _LINES_OF_PREAMBLE))


def records(path: Path, options: Options) -> Loaded:
    steps = _steps(path)
    parents: dict[str, str] = {}
    for key, step in steps.items():
        for child in step.children:
            if child not in steps or child in parents:
                problem = "has two parents" if child in steps else "is not in the plan"
                raise located(origin(path, step.line), f"step {child} {problem}")
            parents[child] = key
    for key, step in steps.items():
        if step.method is None:
            chain = _chain(key, parents, steps, origin(path, step.line))
            trace = [element for link in chain for element in _elements(steps[link])]
            episode = f"{path.name}:{chain[0]}"
            yield record_at(
                origin(path, step.line),
                trace,
                day=options.day,
                agent=options.agent,
                episode=episode,
            )


def _steps(path: Path) -> dict[str, _Step]:
    numbered = enumerate(lines(path), 1)
    if not any(line.strip() == "==>" for _, line in numbered):
        raise InputError(f'{path}: a plan starts with a line "==>"')
    steps: dict[str, _Step] = {}
    for number, line in numbered:
        task, arrow, method = (part.split() for part in line.partition(" ->"))
        if task == ["<=="]:
            break
        if not task or task[0].lower() == "root":
            continue
        if len(task) < 2 or not task[0].isdecimal() or task[0] in steps or len(arrow) > len(method):
            raise located(
                origin(path, number),
                f"expected a new id, a name and arguments: {line.strip()!r:.80}",
            )
        if len(steps) == MAX_STEPS:
            raise located(origin(path, number), f"a plan may have at most {MAX_STEPS:,} steps")
        steps[task[0]] = _Step(number, task[1], task[2:], method[0] if arrow else None, method[1:])
    return steps


def _chain(key: str, parents: dict[str, str], steps: dict[str, _Step], origin: str) -> list[str]:
    """From the top-level task down to an action, without the planner's own tasks at the top."""
    chain = [key]
    while chain[-1] in parents:
        if len(chain) > MAX_DEPTH:
            raise located(origin, f"its tasks go round in a circle, or are over {MAX_DEPTH} deep")
        chain.append(parents[chain[-1]])
    while chain[1:] and steps[chain[-1]].name.startswith("__"):
        chain.pop()
    return chain[::-1]


def _elements(step: _Step) -> Iterator[Any]:
    yield {
        "name": step.name,
        "slots": {f"arg{n}": value for n, value in enumerate(step.arguments, 1)},
    }
    if step.method is not None:
        yield step.method
