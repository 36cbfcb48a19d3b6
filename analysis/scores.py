"""A score of Eq. 1, term by term, from the audit.

The night scores by `cypher/rules/score.cypher`. This works the terms out again and never looks at
the detail's own score, so a test can hold their sum to it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from typing import Any

from memgraph.engine import Parameters
from memgraph.support.chance import DRAWS

_LEAST_LIFT = 1e-6
"""Scores are rounded to this."""


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    value: float
    weight: float


def terms_of(audit: Mapping[str, Any], number: int, parameters: Parameters) -> tuple[Term, ...]:
    """The weighted terms add up to the score."""

    def noted(name: str) -> float:
        return float(audit[name][number]) if name in audit else 0.0

    is_known = noted("cases") >= parameters.min_cases
    terms = [
        Term("salience", noted("salience"), parameters.salience_weight),
        Term("rarity", noted("rarity"), parameters.rarity_weight),
        Term(
            "surprise", 1 - is_known * noted("count") / noted("cases"), parameters.surprise_weight
        ),
        Term("object salience", noted("object_salience"), parameters.object_salience_weight),
        Term("log(1 + subnodes)", log(1 + noted("subnodes")), parameters.subnode_weight),
    ]
    if parameters.score_noise:
        terms.append(Term("noise", _draw(audit, number), parameters.score_noise))
    own = sum(term.value * term.weight for term in terms)
    beneath = audit["score"][number + 1 : number + 1 + audit["subnodes"][number]]
    if (lift := max(beneath, default=own) - own) > _LEAST_LIFT:
        terms.append(Term("the lift to its best subnode's score", lift, 1))
    return tuple(terms)


def _draw(audit: Mapping[str, Any], number: int) -> float:
    """From -1 to 1, as `cypher/night/02_score.cypher` mixes it."""
    mixed: int = audit["draw"]
    for salt in (number, audit["last_day"], 0):
        mixed = (mixed * mixed + salt) % DRAWS
    return 2 * mixed / DRAWS - 1
