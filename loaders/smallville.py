"""Runs of Generative Agents (Park and others, 2023), compressed or as the simulation wrote them.

Each stretch of one description, `goal (subtask) @ world:sector:arena:object`, is one action. Its
wording, and each turn of its conversation, is a text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from memgraph.engine import InputError
from memgraph.engine.log import Line
from memgraph.loaders.documents import read_json
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.support.errors import located
from memgraph.support.values import MAX_NAME_LENGTH, checked_number, composed, shown

_MASTER = "master_movement.json"
_SUBTASK = re.compile(r"\(([^()]*)\)")
_CONVERSING = "conversing about "


@dataclass
class _Stretch:
    agent: str
    state: Mapping[str, Any]
    where: str
    start: datetime
    end: datetime = datetime.max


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
    ratings = {
        composed(file.parents[2].name): _Ratings(file)
        for file in path.glob("personas/*/*/*/nodes.json")
    }
    for doing in _stretches(path):
        activity, address = _parts(doing.state["description"])
        trace, slots = _meaning(activity, address, doing.agent, doing.state.get("chat"))
        chat = doing.state.get("chat") if activity.startswith(_CONVERSING) else None
        own = ratings.get(composed(doing.agent))
        yield record_at(
            doing.where,
            trace,
            time=doing.start,
            agent=doing.agent,
            slots=slots,
            salience=own.salience({activity.strip(), *trace[-1:]}, doing) if own else None,
            text=activity.strip() or None,
            dialogue=[(who, words) for who, words in chat or () if words.strip()],
            outline=_without_salience,
        )


def _stretches(path: Path) -> list[_Stretch]:
    start, step_seconds = _clock(path)
    stretches = []
    latest: dict[str, _Stretch] = {}
    for step, where, personas in _steps(path):
        moment = start + timedelta(seconds=step * step_seconds)
        for agent, state in personas.items():
            if before := latest.get(agent):
                if before.state["description"] == state["description"]:
                    continue
                before.end = moment
            latest[agent] = _Stretch(agent, state, where, moment)
            stretches.append(latest[agent])
    return stretches


def _without_salience(line: Line) -> Line:
    """A persona rates an action a step after it begins, and saves its ratings later still."""
    return line.with_steps(lambda steps: steps)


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


def _parts(description: str) -> tuple[str, str]:
    """The activity and its address."""
    activity, at, address = description.rpartition("@")
    return (activity, address) if at else (description, "")


def _meaning(
    activity: str, address: str, agent: str, chat: Any
) -> tuple[list[str], dict[str, str | None]]:
    """The trace and the slots. A conversation's summary is a slot, so that talking has a schema."""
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


class _Ratings:
    """The poignancies, from 1 to 10, that a persona gave its own actions."""

    def __init__(self, file: Path) -> None:
        name, nodes = composed(file.parents[2].name), read_json(file).values()
        self._saved = max(filter(None, map(_created, nodes)), default=datetime.min)
        self._by_text: dict[str, list[tuple[datetime | None, float]]] = defaultdict(list)
        for node in nodes:
            if node["type"] == "event" and composed(node["subject"]) == name:
                texts = (node.get(key, "") for key in ("description", "embedding_key"))
                for text in {one.removeprefix(f"{node['subject']} is ").strip() for one in texts}:
                    self._by_text[text].append((_created(node), node["poignancy"]))

    def salience(self, texts: set[str], doing: _Stretch) -> float | None:
        """From the first rating during the action, or else from the last before it.

        A persona does not rate again what it has just seen. But the earlier rating is taken only
        once the saved ratings reach past the action, so that a longer run never changes it.
        """
        rated = sorted(
            (created or doing.start, poignancy)
            for text in texts
            for created, poignancy in self._by_text.get(text, ())
        )
        during = [value for created, value in rated if doing.start <= created <= doing.end]
        before = [value for created, value in rated if created < doing.start]
        chosen = during or (before[-1:] if self._saved >= doing.end else [])
        return min(max((chosen[0] - 1) / 9, 0), 1) if chosen else None


def _created(node: Mapping[str, Any]) -> datetime | None:
    return datetime.fromisoformat(node["created"]) if "created" in node else None
