"""How large one line may be, whether it comes from a file, from Python or over a connection."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from memgraph.engine.constants import MAX_DEPTH
from memgraph.engine.log.scenes import Scene
from memgraph.engine.log.texts import Text
from memgraph.support.errors import InputError
from memgraph.support.files import MAX_LINE_LENGTH

_TOO_DEEP = f"extra fields may be nested at most {MAX_DEPTH} levels deep"


def checked_extra(extra: Mapping[str, Any] | None) -> str:
    """A line's extra fields, as JSON."""
    try:
        text = json.dumps(extra, sort_keys=True, default=str) if extra else ""
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except (TypeError, ValueError) as error:
        raise InputError(f"extra fields must be plain JSON data: {error}") from error
    if text.count("[") + text.count("{") > MAX_DEPTH and _is_too_deep(extra):
        raise InputError(_TOO_DEEP)
    return text


def check_length(texts: Iterable[Text], scene: Scene | None, extra: str) -> None:
    """Only these parts can be long. Each counts as the shortest line of a file would spell it."""
    length = sum(len(words) + len(speaker or "") for words, speaker in texts)
    length += len(scene.words or "") if scene else 0
    if length + len(extra) <= MAX_LINE_LENGTH:
        return
    shortest = extra and json.dumps(json.loads(extra), ensure_ascii=False, separators=(",", ":"))
    if (length := length + len(shortest)) > MAX_LINE_LENGTH:
        raise InputError(
            f"a line may have at most {MAX_LINE_LENGTH:,} characters, and the texts and extra"
            f" fields of this one have {length:,}"
        )


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [inner for outer in level for inner in _members(outer)]
    return any(isinstance(one, dict | list | tuple) for one in level)


def _members(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list | tuple) else ()
