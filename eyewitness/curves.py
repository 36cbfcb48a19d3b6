"""Two measures of a table of picks: the ROC curve, and accuracy by confidence."""

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from memgraph.engine import InputError
from memgraph.eyewitness.lineups import CULPRIT, FILLER, INNOCENT, REJECTED


def roc(picks: pd.DataFrame) -> pd.DataFrame:
    """For each `confidence`, how often a suspect is picked with at least that, the surest first.

    `hits` is the share of the line-ups with the culprit, and `false_alarms` of those without. Where
    none was an innocent suspect, any filler could have been, so a pick counts as one over the size.
    """
    require(picks, "present", "outcome", "confidence", "suspect", "size")
    present = picks["present"].astype(bool)
    if present.all() or not present.any():
        raise InputError("a ROC curve needs line-ups with the culprit, and some without")
    stands_in = (picks["outcome"] == FILLER) & picks["suspect"].isna() & ~present
    false_alarms = (picks["outcome"] == INNOCENT) + stands_in / picks["size"]
    shares = picks[["confidence"]].assign(
        hits=(picks["outcome"] == CULPRIT) / present.sum(),
        false_alarms=false_alarms / (~present).sum(),
    )
    counted = shares[shares["hits"] + shares["false_alarms"] > 0]
    return counted.groupby("confidence").sum().iloc[::-1].cumsum().reset_index()


def accuracy_by_confidence(picks: pd.DataFrame, bins: int = 5) -> pd.DataFrame:
    """Of those who picked someone, the share who picked the culprit, in equal bands of confidence.

    Each band that has `picks` gives their mean `confidence`, their `accuracy`, and Wilson's 95%
    interval from `low` to `high`.
    """
    require(picks, "outcome", "confidence")
    if not (isinstance(bins, int) and bins >= 1):
        raise InputError(f"`bins` is a whole number from 1, not {bins!r}")
    chosen = picks[picks["outcome"] != REJECTED]
    bands = np.minimum((chosen["confidence"] * bins).astype(int), bins - 1)
    rows = []
    for _, band in chosen.groupby(bands):
        test = binomtest(int((band["outcome"] == CULPRIT).sum()), len(band))
        low, high = test.proportion_ci(method="wilson")
        rows.append((band["confidence"].mean(), len(band), test.statistic, low, high))
    return pd.DataFrame(rows, columns=["confidence", "picks", "accuracy", "low", "high"])


def require(picks: pd.DataFrame, *columns: str) -> None:
    if not isinstance(picks, pd.DataFrame) or picks.empty:
        raise InputError("give some picks as a table, which `memgraph.views.to_frame` makes")
    if lacking := [column for column in columns if column not in picks]:
        raise InputError(f'the table of picks has no column "{lacking[0]}"')
    if "confidence" in columns and not picks["confidence"].between(0, 1).all():
        raise InputError("each confidence must be from 0 to 1")
