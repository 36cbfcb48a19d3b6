"""Eq. 1 in Python, for today's details and for `why`.

The night scores by `cypher/rules/score.cypher`, and tests hold the two together.
"""

from math import log
from typing import NamedTuple

from memgraph.engine.parameters import Parameters
from memgraph.support.chance import DRAWS


class Attributes(NamedTuple):
    salience: float
    rarity: float
    times: float
    cases: float
    """It came `times` in so many cases. Both are in plain occasions, as `min_cases` is."""
    object_salience: float
    subnodes: int
    draw: float


def score_terms(detail: Attributes, parameters: Parameters) -> list[tuple[str, float, float]]:
    """Each has a name, a value and a weight."""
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


def rarity(count: int, episodes: int) -> float:
    return 1 - log(count or 1) / log(1 + (episodes or 1))


def detail_draw(episode_draw: int, number: int, day: int) -> float:
    """From -1 to 1, as `cypher/parts/draw.cypher` mixes it."""
    for salt in (number, day, 0):
        episode_draw = (episode_draw * episode_draw + salt) % DRAWS
    return 2 * episode_draw / DRAWS - 1
