"""A score of Eq. 1, term by term, from the audit."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from typing import Any

from memgraph.engine import Parameters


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
    rest = noted("score") - sum(term.value * term.weight for term in terms)
    if abs(rest) > 1e-5:
        noise = "noise, or " * bool(parameters.score_noise)
        terms.append(Term(f"{noise}the lift to its best subnode's score", rest, 1))
    return tuple(terms)
