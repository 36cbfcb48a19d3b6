"""Tulving's Synergistic Ecphory Model, which turns the words that are recalled into answers.

How well a word is remembered (trace information) is multiplied by how well the cue points to it
(cue information). A product above the lower threshold makes the cue familiar, and one above the
higher brings back the word. This model belongs to the test: `Memory.recognise` does not use it.
"""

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
    """How much a word suffers as its list is forgotten: its score is scaled by retained **
    context."""
    meaning_floor: Share
    """The cosine of cue and word up to which their meaning gives no cue information."""
    meaning_range: PositiveShare
    """How far above `meaning_floor` the cosine must be to give as much information as a copy."""
    listening: Share
    """The share of cues whose sound is attended to. For those, a rhyme is as good as a copy."""
    identification_threshold: PositiveShare
    familiarity_ratio: PositiveShare
    """The familiarity threshold, as a share of the identification threshold."""
    leniency: Share
    """Lowers the familiarity threshold as the list is forgotten, by the factor retained **
    leniency."""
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
        # A misspelt name gives two errors: the right one is missing, and then this one is unknown.
        last = error.errors()[-1]
        self.name = str(last["loc"][0])
        problem = "no such parameter" if last["type"] == "extra_forbidden" else last["msg"]
        super().__init__(f"{self.name}: {problem}")


class Probes(NamedTuple):
    """Cues compared with recalled words.

    Each array has a row for a cue, and a column for a word.
    """

    scores: Floats
    meaning: Floats
    rhymes: Flags
    is_copy: Flags
    retained: Floats
    """The share of the list that is still recalled. Like `inattention`, it has one value a cue."""
    inattention: Floats
    """A draw from 0 to 1. The cue's sound is heard if it is below `listening`."""

    @staticmethod
    def stacked(parts: Sequence["Probes"]) -> "Probes":
        return Probes._make(np.concatenate(field) for field in zip(*parts, strict=True))

    def nearest(self, count: int) -> "Probes":
        """Keep for each cue only the `count` words that are nearest to it in meaning or sound."""
        kept = np.argsort(-(self.meaning + self.rhymes), axis=1, kind="stable")[:, :count]
        return Probes._make(np.take_along_axis(f, kept, 1) if f.ndim == 2 else f for f in self)


class Conversion(NamedTuple):
    """For each cue, the word that it evokes most, and whether that passes each threshold."""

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
