"""Hierarchical plans in the format of the 2020 International Planning Competition.

A task is a goal and its method an action. Arguments fill the slots `arg1`, `arg2` and so on.
"""

import re
from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from memgraph.engine import InputError
from memgraph.engine.constants import MAX_DEPTH
from memgraph.loaders.loader import Loaded, Options, on_day, record_at
from memgraph.support.errors import located
from memgraph.support.files import lines, origin
from memgraph.support.values import MAX_NAME_LENGTH

MAX_STEPS = 1_000_000
_LINES_OF_PREAMBLE = 20_000
_ARROW = re.compile(r"(?<=[\s\])])->")
_CALL = re.compile(r"([^\s\[(]+)[\[(](.*)[\])](.*)")


class _Step(NamedTuple):
    line: int
    call: list[str]
    """The name and the arguments."""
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
            where = origin(path, step.line)
            fields = {"agent": options.agent, **on_day(options.day)}
            own = _without_top(chain, [steps[link].call[0] for link in chain])
            yield record_at(
                where,
                [one for k in own for one in _elements(steps[k].call, steps[k].method)],
                episode=f"{path.name}:{own[0]}",
                **fields,
            )


def _steps(path: Path) -> dict[str, _Step]:
    numbered = enumerate(lines(path), 1)
    if not any(line.strip() == "==>" for _, line in numbered):
        raise InputError(f'{path}: a plan starts with a line "==>"')
    steps: dict[str, _Step] = {}
    for number, line in numbered:
        task, arrow, method = (
            part.split() for part in _ARROW.sub(" -> ", line, count=1).partition(" ->")
        )
        if task == ["<=="]:
            break
        if not task or task[0].lower() == "root":
            continue
        call = _call(" ".join(task[1:]))
        if not call or not task[0].isdecimal() or task[0] in steps or len(arrow) > len(method):
            raise located(
                origin(path, number),
                f"expected a new id, a name and arguments: {line.strip()!r:.80}",
            )
        if len(steps) == MAX_STEPS:
            raise located(origin(path, number), f"a plan may have at most {MAX_STEPS:,} steps")
        steps[task[0]] = _Step(number, call, method[0] if arrow else None, method[1:])
    return steps


def _chain(key: str, parents: dict[str, str], steps: dict[str, _Step], origin: str) -> list[str]:
    """From the top-level task down to an action."""
    chain = [key]
    while chain[-1] in parents:
        if len(chain) > MAX_DEPTH:
            raise located(origin, f"its tasks go round in a circle, or are over {MAX_DEPTH} deep")
        chain.append(parents[chain[-1]])
    return chain[::-1]


def _without_top(chain: list[str], names: list[str]) -> list[str]:
    """The planner puts tasks of its own, such as `__top`, above the real ones."""
    real = (number for number, name in enumerate(names) if not name.startswith("__"))
    return chain[next(real, -1) :]


def _call(text: str) -> list[str]:
    """`drive a b`, `(drive a b)`, `drive[a,b]` and `drive(a, b)` are the same."""
    if found := _CALL.fullmatch(text):
        text = " ".join([found[1], found[2].replace(",", " "), found[3]])
    return text.replace("(", " ").replace(")", " ").split()


def _elements(call: list[str], method: str | None) -> Iterator[Any]:
    name, *arguments = map(_fitted, call)
    yield {"name": name, "slots": {f"arg{n}": value for n, value in enumerate(arguments, 1)}}
    if method is not None:
        yield _fitted(method)


def _fitted(name: str) -> str:
    """A planner that merges methods joins their names. The digest keeps two long ones apart."""
    if len(name) <= MAX_NAME_LENGTH:
        return name
    return f"{name[:60]}…{blake2b(name.encode(), digest_size=4).hexdigest()}"
