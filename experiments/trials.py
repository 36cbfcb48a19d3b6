"""What a test of a subject yields, and the rule that turns strengths into responses."""

from dataclasses import dataclass
from statistics import NormalDist

from pydantic import BaseModel, ConfigDict, Field

_NORMAL = NormalDist()


@dataclass(frozen=True, slots=True)
class Trial:
    """One question to one subject. Of the last three fields, its experiment fills one at most."""

    seed: int
    condition: str
    day: int
    """The day that is asked about."""
    delay: int
    """The nights between that day and the question."""
    item: str
    is_true: bool
    """Whether the item happened on that day."""
    strength: float
    """The memory's confidence in the item, or 0 if it does not come to mind."""
    rival: float = 0.0
    """In a choice of two, the strength of the other option."""
    chance: float | None = None
    """The chance that the subject answers with the item."""
    fifths: tuple[float, ...] | None = None
    """The chance that it comes in each fifth of the output of free recall."""
    error: int | None = None
    """The day that the subject gives, less the true one."""


class Rule(BaseModel):
    """A task's response rule: respond if the strength, plus normal noise, passes the criterion.

    With a noise of 0.8 and a criterion of 0, a strength of 1 gives a response 89% of the time.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    noise: float = Field(default=0, ge=0)
    criterion: float = 0

    def chance(self, strength: float) -> float:
        margin = strength - self.criterion
        return _NORMAL.cdf(margin / self.noise) if self.noise else float(margin > 0)
