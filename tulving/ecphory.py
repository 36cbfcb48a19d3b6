"""Tulving's Synergistic Ecphory Model: a trace and a cue together pass a threshold, or do not."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from memgraph.engine import InputError

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Share = Annotated[float, Field(ge=0, le=1)]
PositiveShare = Annotated[float, Field(gt=0, le=1)]


class Ecphory(BaseModel):
    """How our memory takes the test. All but `recall_to_reject` are fitted."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    nights: int = Field(ge=1, le=365)
    """The nights between study and the delayed test."""
    context: Share
    """A word's score is multiplied by the list's retained share to this power."""
    meaning_floor: Share
    """The cosine at which a cue's meaning starts to inform."""
    meaning_range: PositiveShare
    """How far above that it informs as well as a copy does."""
    listening: Share
    """The share of cues whose sound is attended to. Then a rhyme informs as a copy does."""
    identification_threshold: PositiveShare
    familiarity_ratio: PositiveShare
    """The familiarity threshold, as a share of the identification threshold."""
    leniency: Share
    """The familiarity threshold is multiplied by the list's retained share to this power."""
    recall_to_reject: bool = True
    """A cue that identifies a word other than itself is not called familiar."""

    def __init__(self, /, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise EcphoryError(error) from None


class EcphoryError(InputError):
    """A wrong parameter. It knows its name, so that a loader can find its line."""

    def __init__(self, error: ValidationError) -> None:
        last = error.errors()[-1]  # A misspelt name comes after the missing one.
        self.name = str(last["loc"][0])
        problem = "no such parameter" if last["type"] == "extra_forbidden" else last["msg"]
        super().__init__(f"{self.name}: {problem}")


class Probes(NamedTuple):
    """Cues, one a row, each held against the recalled words of its list."""

    scores: Floats
    meaning: Floats
    rhymes: Flags
    is_copy: Flags
    retained: Floats
    """One value a cue, as is `inattention`."""
    inattention: Floats
    """A draw from 0 to 1. The cue's sound is heard if it is below `listening`."""

    @staticmethod
    def stacked(parts: Sequence["Probes"]) -> "Probes":
        return Probes._make(np.concatenate(field) for field in zip(*parts, strict=True))

    def nearest(self, count: int) -> "Probes":
        """With only so many words for each cue."""
        kept = np.argsort(-(self.meaning + self.rhymes), axis=1, kind="stable")[:, :count]
        return Probes._make(np.take_along_axis(f, kept, 1) if f.ndim == 2 else f for f in self)


class Conversion(NamedTuple):
    """For each cue, the word that it evokes most, and what becomes of that."""

    word: NDArray[np.intp]
    trace_information: Floats
    cue_information: Floats
    familiarity_threshold: Floats
    is_familiar: Flags
    is_identified: Flags


def convert(ecphory: Ecphory, probes: Probes) -> Conversion:
    """Ecphoric information is the product of trace information and cue information."""
    trace = probes.scores * probes.retained[:, None] ** ecphory.context
    cue = _cue_information(ecphory, probes)
    word = (trace * cue).argmax(axis=1)
    evoked = (np.arange(len(word)), word)
    information = trace[evoked] * cue[evoked]

    upper = ecphory.identification_threshold
    lower = upper * ecphory.familiarity_ratio * probes.retained**ecphory.leniency
    is_identified = information > upper
    is_rejected = is_identified & ~probes.is_copy[evoked] & ecphory.recall_to_reject
    is_familiar = (information > lower) & ~is_rejected
    return Conversion(word, trace[evoked], cue[evoked], lower, is_familiar, is_identified)


def _cue_information(ecphory: Ecphory, probes: Probes) -> Floats:
    meaning = ((probes.meaning - ecphory.meaning_floor) / ecphory.meaning_range).clip(0, 1)
    is_heard = probes.inattention[:, None] < ecphory.listening
    return np.where(probes.is_copy | (probes.rhymes & is_heard), 1.0, meaning)
