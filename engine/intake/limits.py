"""How large one agent's day may be. A day and its night must fit into one transaction.

A day's *load* is the largest share that it uses of any limit, so a day with a load above 1 is
refused. The log keeps an upper bound of it, which lets a live record be checked without reading
the day.
"""

import json
import os
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import comb

from memgraph.engine.episodes import LivedEpisode, details_of
from memgraph.engine.log import Columns, Line
from memgraph.engine.schema import MAX_SET_SIZE, sets_of
from memgraph.support.errors import InputError

MAX_ACTIONS_A_DAY = 500_000
LIMITS = {
    "actions": MAX_ACTIONS_A_DAY,
    "episodes": 10_000,
    "details": 60_000,
    "different details": 15_000,
    "counted sets": 600_000,
    "characters in the paths of its details": 4_000_000,
    "texts": 60_000,
    "characters in its texts": 20_000_000,
    "other characters in its log": 50_000_000,
}
"""`bench/full_day.py` measures them. Details are different if their paths are: merging makes one
copy of each, and a week's last night makes such copies of eleven days' worth."""
_SCENE_DETAILS = 5
"""A scene can add a root, and slots for its subject, target, location and words."""


def load_of(lines: Sequence[Line], episodes: Sequence[LivedEpisode], whose_day: str) -> float:
    """Raises `InputError` if it is above 1. Only a day that may be large is counted exactly."""
    _, _, details, different, sets, characters, *_ = limits = _limits()
    traces = {line.trace for episode in episodes for line in episode.lines}
    size = sum(episode.root.size for episode in episodes)
    most_different = size
    most_sets = sum(_most_sets(_length(trace)) for trace in traces)
    most_characters = size * max(map(_longest_path, traces), default=0)
    if size <= details:
        if most_sets > sets / 2:
            most_sets = _count_sets(traces, sets)
        if most_different > different / 2 or most_characters > characters / 2:
            paths = [detail.address.path for one in episodes for detail in details_of(one)]
            most_different, most_characters = len(set(paths)), sum(map(len, paths))
    actions = sum(len(episode.lines) for episode in episodes)
    texts = [len(text.words) for line in lines for text in line.texts]
    sizes = [actions, len(episodes), size, most_different, most_sets, most_characters]
    sizes += [len(texts), sum(texts), sum(map(_other_characters, lines))]
    for name, limit, found in zip(LIMITS, limits, sizes, strict=True):
        if found > limit:
            raise InputError(
                f"{whose_day} would have more than {limit:,.0f} {name}, which is the limit. Log"
                " fewer or shorter traces, or spread them over more days. With a larger heap,"
                " MEMGRAPH_LIMIT_FACTOR raises the limits"
            )
    return max(found / limit for found, limit in zip(sizes, limits, strict=True))


def added_load(rows: Iterable[Columns]) -> float:
    """The most that some more lines can add to a day's load. The shares of the limits on
    paths and on texts are never less than that of a line's other characters."""
    _, episodes, _, different, sets, characters, texts, text_characters, _ = _limits()
    load = 0.0
    for _, trace, _, _, more in rows:
        if '"texts"' in more and (fields := json.loads(more)).get("texts"):
            load += max(len(fields.pop("texts")) / texts, len(more) / text_characters)
            if fields.get("only_text"):
                continue
            more = json.dumps(fields)
        length = _length(trace) + (_SCENE_DETAILS + more.count(",") if more else 0)
        text = length * (_longest_path(trace) + 2 * len(more))
        load += max(1 / episodes, length / different, _most_sets(length) / sets, text / characters)
    return load


def _other_characters(line: Line) -> int:
    """All that the log stores of a line but its texts, such as its `words` and extra fields."""
    texts = len(json.dumps(line.texts)) if line.texts else 0
    return len(line.trace) + len(line.episode) + len(line.more) - texts


def _limits() -> tuple[float, ...]:
    return _scaled(os.environ.get("MEMGRAPH_LIMIT_FACTOR") or "1")


@cache
def _scaled(text: str) -> tuple[float, ...]:
    try:
        if (factor := float(text)) > 0:
            return tuple(limit * factor for limit in LIMITS.values())
    except ValueError:
        pass
    raise InputError(f'MEMGRAPH_LIMIT_FACTOR must be a number above 0, not "{text}"')


@lru_cache(maxsize=1 << 12)
def _length(trace: str) -> int:
    """Its nodes and slots."""
    return 1 + trace.count(">") + trace.count("@")


def _longest_path(trace: str) -> int:
    """A path is part of a trace, with an ordinal such as `#12345` on each node at most."""
    return len(trace) + 6 * _length(trace)


@cache
def _most_sets(length: int) -> int:
    return sum(comb(length, size) for size in range(1, MAX_SET_SIZE + 1))


def _count_sets(traces: Iterable[str], limit: float) -> int:
    """It stops once it is past the limit."""
    found: set[str] = set()
    for trace in traces:
        found |= sets_of(trace)
        if len(found) > limit:
            break
    return len(found)
