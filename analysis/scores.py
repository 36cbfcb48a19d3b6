"""A score of Eq. 1, term by term, from the audit.

This works the terms out again and never looks at the detail's own score, so a test can hold their
sum to it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from memgraph.engine import Parameters, rules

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

    subnodes = audit["subnodes"][number]
    attributes = rules.Attributes(
        salience=noted("salience"),
        rarity=noted("rarity"),
        times=noted("count"),
        cases=noted("cases"),
        object_salience=noted("object_salience"),
        subnodes=subnodes,
        draw=rules.draw(audit["draw"], number, audit["last_day"]),
    )
    terms = [Term(*term) for term in rules.score_terms(attributes, parameters)]
    own = rules.score(attributes, parameters)
    beneath = audit["score"][number + 1 : number + 1 + subnodes]
    if (lift := rules.lift([own, *beneath]) - own) > _LEAST_LIFT:
        terms.append(Term("the lift to its best subnode's score", lift, 1))
    return tuple(terms)
