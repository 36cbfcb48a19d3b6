"""The autobiographic memory of a FAtiMA Toolkit character, from its `.rpc` file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Record
from memgraph.engine.log import Line
from memgraph.loaders.documents import read_json
from memgraph.loaders.loader import Loaded, Options, on_day, record_at
from memgraph.support.errors import located
from memgraph.support.values import checked_number, shown

PROPERTY_CHANGED = "property_changed"
_SOCIAL_EXCHANGE = re.compile(r"\bSE\(\s*(\w+)\s*,\s*(\w+)\s*\)")


def records(path: Path, options: Options) -> Loaded:
    try:
        yield from _records(path, read_json(path)["root"], options)
    except (LookupError, TypeError, AttributeError, OverflowError) as error:
        raise InputError(f"{path} is not laid out as a FAtiMA character: {error!r}") from error


def _records(path: Path, root: Mapping[str, Any], options: Options) -> Loaded:
    """A timestamp is taken as seconds. Each event keeps the strongest feeling that it caused."""
    owner = root.get("KnowledgeBase", {}).get("Perspective") or options.agent
    pool = root.get("EmotionalState", {}).get("EmotionalPool", [])
    pool.sort(key=lambda one: checked_number(one["Intensity"], f'{path}: an "Intensity"'))
    strongest = {one["CauseId"]: one for one in pool}
    for event in root["AutobiographicMemory"]["records"]:
        where = f"{path}, record {event['Id']}"
        try:
            yield _record(where, event, strongest.get(event["Id"], {}), owner, options)
        except KeyError as error:
            yield located(where, f'"{error.args[0]}" is missing')
        except InputError as error:
            yield located(where, error)


def _record(
    where: str, event: Mapping[str, Any], feeling: Mapping[str, Any], owner: str, options: Options
) -> Record | InputError:
    name, slots = _action(event)
    return record_at(
        where,
        [name],
        **on_day(options.day, checked_number(event["Timestamp"], '"Timestamp"')),
        outline=_without_feeling,
        agent=owner,
        slots=slots,
        subject=event["Subject"],
        target=_given(event.get("Target")),
        feeling=feeling.get("EmotionType"),
        intensity=feeling.get("Intensity"),
        towards=_given(feeling.get("Direction")),
    )


def _without_feeling(line: Line) -> Line:
    """The pool's emotions decay, so a later save has the same event with less feeling, or none."""
    scene = line.scene and replace(line.scene, feeling=None, intensity=None, towards=None)
    return line._replace(scene=scene)


def _action(event: Mapping[str, Any]) -> tuple[str, dict[str, str | None]]:
    """Speech that carries a social exchange, as in `SE(Compliment, Answer)`, is named after it."""
    if "Property" in event:
        return PROPERTY_CHANGED, {"property": event["Property"], "value": str(event["NewValue"])}
    _check_brackets(event["Action"].strip())
    name, _, rest = event["Action"].partition("(")
    arguments = map(_given, _arguments(rest.strip().removesuffix(")")))
    slots = {f"arg{number}": argument for number, argument in enumerate(arguments, 1)}
    exchange = _SOCIAL_EXCHANGE.search(rest)
    return exchange[1] if exchange else name, slots


def _check_brackets(term: str) -> None:
    """The first bracket must close at the very end, or arguments would be lost."""
    inside = re.sub(r"^[^()]*", "", term)
    depths = list(accumulate((one == "(") - (one == ")") for one in inside))
    if depths and (depths[-1] or min(depths[:-1]) < 1):
        raise InputError(f"the brackets of {shown(term)} do not pair up as in Give(Ann, Cup(Red))")


def _arguments(text: str) -> Iterator[str]:
    depth, start = 0, 0
    for index, character in enumerate(text + ","):
        depth += (character == "(") - (character == ")")
        if character == "," and depth == 0:
            yield text[start:index]
            start = index + 1


def _given(name: str | None) -> str | None:
    return None if name is None or name.strip() in ("", "-") else name
