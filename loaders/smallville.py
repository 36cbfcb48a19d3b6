"""Runs of Generative Agents (Park and others, 2023), compressed or as the simulation wrote them.

Each stretch of one description, `goal (subtask) @ world:sector:arena:object`, is one action.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from memgraph.engine import InputError
from memgraph.loaders.documents import read_json
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.support.errors import located
from memgraph.support.values import MAX_NAME_LENGTH, checked_number, shown

_MASTER = "master_movement.json"
_SUBTASK = re.compile(r"\(([^()]*)\)")
_CONVERSING = "conversing about "


def is_run(path: Path) -> bool:
    return (path / _MASTER).is_file() or (path / "movement").is_dir()


def records(path: Path, options: Options) -> Loaded:
    try:
        yield from _records(path)
    except InputError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError) as error:
        raise InputError(f"{path} is not laid out as a Generative Agents run: {error!r}") from error


def _records(path: Path) -> Loaded:
    start, step_seconds = _clock(path)
    saliences = {
        file.parents[2].name: _saliences(file) for file in path.glob("personas/*/*/*/nodes.json")
    }
    doing: dict[str, str] = {}
    for step, where, personas in _steps(path):
        moment = start + timedelta(seconds=step * step_seconds)
        for agent, state in personas.items():
            if doing.get(agent) != state["description"]:
                doing[agent] = state["description"]
                trace, slots = _meaning(state["description"], agent, state.get("chat"))
                salience = saliences.get(agent, {}).get(trace[-1])
                yield record_at(
                    where, trace, time=moment, agent=agent, slots=slots, salience=salience
                )


def _clock(path: Path) -> tuple[datetime, float]:
    """When the run starts, and the seconds of a step."""
    file = path / "meta.json" if (path / "meta.json").exists() else path / "reverie" / "meta.json"
    meta = read_json(file)
    try:
        start = datetime.strptime(str(meta.get("start_date")), "%B %d, %Y")
    except ValueError:
        problem = (
            f'"start_date" must be like "February 13, 2023", not {shown(meta.get("start_date"))}'
        )
        raise located(str(file), problem) from None
    return start, checked_number(meta.get("sec_per_step"), f'{file}: "sec_per_step"')


def _steps(path: Path) -> Iterator[tuple[int, str, Mapping[str, Any]]]:
    if (path / _MASTER).is_file():
        master = read_json(path / _MASTER)
        for step in sorted(master, key=int):
            yield int(step), f"{path / _MASTER}, step {step}", master[step]
        return
    files = (file for file in (path / "movement").glob("*.json") if file.stem.isdecimal())
    for file in sorted(files, key=lambda file: int(file.stem)):
        yield int(file.stem), str(file), read_json(file)["persona"]


def _meaning(description: str, agent: str, chat: Any) -> tuple[list[str], dict[str, str | None]]:
    """The trace and the slots. A conversation's summary is a slot, so that talking has a schema."""
    activity, _, address = (
        description.rpartition("@") if "@" in description else (description, "", "")
    )
    slots = _whereabouts(address.strip())
    slots.setdefault(
        "person", next((speaker for speaker, _ in chat or () if speaker != agent), None)
    )
    if activity.startswith(_CONVERSING):
        topic = activity.replace(_CONVERSING, "").strip()[:MAX_NAME_LENGTH]
        return ["conversing"], slots | {"topic": topic}
    parts = (part.strip() for part in (activity.partition("(")[0], *_SUBTASK.findall(activity)))
    return list(dict.fromkeys(filter(None, parts))), slots


def _whereabouts(address: str) -> dict[str, str | None]:
    if address.startswith("<persona>"):
        return {"person": address.removeprefix("<persona>")}
    if address.startswith("<"):
        return {}
    parts = [None if part.startswith("<") else part for part in address.split(":")[1:]]
    return dict(zip(("place", "room", "object"), parts, strict=False))


def _saliences(file: Path) -> dict[str, float]:
    """The poignancy, from 1 to 10, that a persona gave its own actions."""
    own = (node for node in read_json(file).values() if node["subject"] == file.parents[2].name)
    events = sorted((node for node in own if node["type"] == "event"), key=lambda n: n["poignancy"])
    return {
        node["embedding_key"].strip(): min(max((node["poignancy"] - 1) / 9, 0), 1)
        for node in events
    }
