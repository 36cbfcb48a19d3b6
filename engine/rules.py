"""What Cypher decides and Python must work out too, with one function for each Cypher file.

The night never runs these. They serve what has had no night yet, recall, `why` and `check`.
tests/engine/test_rules.py holds each to its file, so change the two together.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import log
from typing import NamedTuple

from memgraph.engine.constants import NO_OWNER
from memgraph.engine.parameters import Parameters
from memgraph.support.chance import DRAWS


class Attributes(NamedTuple):
    """What Eq. 1 knows of a detail. The defaults are those of one that is wholly new."""

    salience: float
    subnodes: int
    rarity: float = 1
    times: float = 0
    cases: float = 0
    """It came `times` in so many cases. Both are in plain occasions, as `min_cases` is."""
    object_salience: float = 0
    draw: float = 0


def cases(*, context_count: int, count: int, count_with_steps: int) -> float:
    """`rules/cases`, for the steps under a node. Those of an object are just its node's count."""
    return context_count * count / count_with_steps


def rivals(together: int, other_count: int, rival_share: float) -> bool:
    """`rules/rivals`."""
    return together < rival_share * other_count


def rarity(count: int, episodes: int) -> float:
    """`rules/rarity`. What the schema has not counted yet is as rare as can be."""
    return 1 - log(count or 1) / log(1 + (episodes or 1))


def score(detail: Attributes, parameters: Parameters) -> float:
    """`rules/score`, which is Eq. 1."""
    return sum(value * weight for _, value, weight in score_terms(detail, parameters))


def score_terms(detail: Attributes, parameters: Parameters) -> list[tuple[str, float, float]]:
    """The terms of `score`. Each has a name, a value and a weight."""
    is_known = detail.cases >= parameters.min_cases
    surprise = 1 - detail.times / detail.cases if is_known else 1.0
    terms = [
        ("salience", detail.salience, parameters.salience_weight),
        ("rarity", detail.rarity, parameters.rarity_weight),
        ("surprise", surprise, parameters.surprise_weight),
        ("object salience", detail.object_salience, parameters.object_salience_weight),
        ("log(1 + subnodes)", log(1 + detail.subnodes), parameters.subnode_weight),
    ]
    return terms + [("noise", detail.draw, parameters.score_noise)] * bool(parameters.score_noise)


def lift(scores: Iterable[float]) -> float:
    """`rules/lift`, given the scores of a detail and of those beneath it."""
    return max(scores)


def routine(salience: float, parameters: Parameters) -> bool:
    """`rules/routine`, for a text of a usual topic that says nothing new."""
    return parameters.salience_weight * salience < parameters.surprise_weight


def draw(episode_draw: int, number: int, day: int) -> float:
    """`parts/draw`: a detail's own random number, from -1 to 1."""
    for salt in (number, day, 0):
        episode_draw = (episode_draw * episode_draw + salt) % DRAWS
    return 2 * episode_draw / DRAWS - 1


def index_context(
    *,
    count: int,
    counts: Sequence[int],
    owners: Sequence[int],
    namesakes: Sequence[int],
    pairs: Mapping[tuple[int, int], int],
    parameters: Parameters,
) -> dict[str, list[int]]:
    """`parts/index_context`. `namesakes` has the entry of `walk` for that of `walk#2`."""
    entries = range(len(counts))
    out_of = [count if owner == NO_OWNER else counts[owner] for owner in owners]
    likely = [
        e for e in entries if counts[e] and counts[e] + 1e-6 > parameters.fill_threshold * out_of[e]
    ]

    def together(one: int, other: int) -> int:
        return pairs.get((min(one, other), max(one, other)), 0)

    rivalries = [
        (entry, other)
        for entry in likely
        if owners[entry] == NO_OWNER and counts[entry] < count
        for other in entries
        if rivals(together(namesakes[entry], other), together(other, other), parameters.rival_share)
    ]
    return {
        "likely": likely,
        "rivals": [entry for entry, _ in rivalries],
        "rivals_of": [other for _, other in rivalries],
    }


def rescale(counters: Iterable[int], rescaling: int) -> list[int]:
    """`night/17_rescale`, for one list of counters."""
    return [counter // rescaling for counter in counters]
