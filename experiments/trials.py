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
    """In nights."""
    item: str
    is_true: bool
    """Whether the item happened on that day."""
    strength: float
    """The memory's confidence in the item, or 0 if it does not come to mind."""
    rival: float = 0.0
    """Its confidence in the other option of a choice."""
    chance: float | None = None
    """That the subject answers with the item."""
    fifths: tuple[float, ...] | None = None
    """The chance that it comes in each fifth of the output of free recall."""
    error: int | None = None
    """The day that the subject gives, less the true one."""


class Rule(BaseModel):
    """A task's response parameters: a strength, with normal noise, has to pass a criterion."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    noise: float = Field(default=0, ge=0)
    criterion: float = 0

    def chance(self, strength: float) -> float:
        margin = strength - self.criterion
        return _NORMAL.cdf(margin / self.noise) if self.noise else float(margin > 0)
