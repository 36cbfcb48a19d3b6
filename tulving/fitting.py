"""Fits the ecphory model to Tulving's people."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import Bounds, differential_evolution

from memgraph.engine import InputError, Store
from memgraph.support.progress import Progress, silent
from memgraph.tulving.design import SESSIONS
from memgraph.tulving.ecphory import Ecphory, Floats
from memgraph.tulving.materials import Materials
from memgraph.tulving.samples import Sample, take_sample
from memgraph.tulving.tables import distance
from memgraph.tulving.traces import FIRST_NIGHT
from memgraph.tulving.word_files import load_materials

FITTING_SEEDS = (101, 102)
HELD_OUT_SEEDS = (0, 1, 2)
VARIANTS: Mapping[str, Mapping[str, Any]] = {
    "whole model": {},
    "no context": {"context": 0.0},
    "no leniency": {"leniency": 0.0},
    "no forgetting": {"nights": FIRST_NIGHT, "context": 0.0, "leniency": 0.0},
    "no sound": {"listening": 0.0},
    "one threshold": {"familiarity_ratio": 1.0, "leniency": 0.0},
    "no recall-to-reject": {"recall_to_reject": False},
}
"""The model, and the model with a part taken out. What is left is fitted anew."""

_NIGHTS = range(9, 14)
"""Forgetting starts on night 9, and by night 13 has taken three fifths of the list."""
_BOUNDS = {
    "nights": (_NIGHTS[0], _NIGHTS[-1]),
    "context": (0.0, 1.0),
    "meaning_floor": (0.0, 0.7),
    "meaning_range": (0.05, 1.0),
    "listening": (0.0, 1.0),
    "identification_threshold": (0.05, 0.8),
    "familiarity_ratio": (0.1, 1.0),
    "leniency": (0.0, 1.0),
}
_WORDS_SEARCHED = 8
"""For speed, the search compares a cue with its nearest words only. The reported RMSE uses all."""


@dataclass(frozen=True, slots=True)
class Fit:
    """A variant's best parameters, and its RMSE on the fitted seeds and on the others."""

    variant: str
    ecphory: Ecphory
    rmse: float
    held_out_rmse: float


def fit(
    store: Store,
    materials: Materials | None = None,
    *,
    seeds: Sequence[int] = FITTING_SEEDS,
    held_out: Sequence[int] = HELD_OUT_SEEDS,
    sessions: int = SESSIONS,
    lesions: bool = False,
    progress: Progress = silent,
) -> list[Fit]:
    """The whole model's fit, and with `lesions` that of each variant which lacks a part."""
    if not seeds or not held_out or set(seeds) & set(held_out):
        raise InputError("give seeds to fit on, and other seeds to hold out")
    materials = materials or load_materials()
    variants = list(VARIANTS.items())[: None if lesions else 1]
    progress("Studying", 0, len(variants))
    fitted, unseen = (
        take_sample(store, materials, some, sessions, _NIGHTS) for some in (seeds, held_out)
    )
    fits: list[Fit] = []
    for variant, fixed in variants:
        progress("Fitting", len(fits), len(variants))
        best = _best(fitted.nearest(_WORDS_SEARCHED), fixed)
        errors = (distance(sample.proportions(best)) for sample in (fitted, unseen))
        fits.append(Fit(variant, best, *errors))
    return fits


def _best(sample: Sample, fixed: Mapping[str, Any]) -> Ecphory:
    """Search for the best parameters. Proportions change in jumps, so no gradient can be used."""
    free = {name: bounds for name, bounds in _BOUNDS.items() if name not in fixed}

    def ecphory(point: Floats) -> Ecphory:
        values = {name: round(float(value), 3) for name, value in zip(free, point, strict=True)}
        chosen: dict[str, Any] = {**values, **fixed}
        return Ecphory(**chosen | {"nights": round(chosen["nights"])})

    def error(point: Floats) -> float:
        return distance(sample.proportions(ecphory(point)))

    result = differential_evolution(
        error,
        Bounds(*np.array(list(free.values())).T),
        integrality=[name == "nights" for name in free],
        popsize=12,
        maxiter=100,
        polish=False,
        seed=0,
    )
    return ecphory(result.x)
