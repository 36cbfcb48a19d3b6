"""What a test of a subject yields."""

from dataclasses import dataclass

FIFTHS = range(1, 6)


@dataclass(frozen=True, slots=True)
class Trial:
    """One answer of one subject. In free recall, each detail is an answer."""

    seed: int
    condition: str
    day: int
    """The day that is asked about."""
    delay: int
    item: str
    """What is expected, recognised, recalled or dated."""
    is_true: bool
    """Whether the subject has lived the item."""
    strength: float
    """The subject's confidence in the item, or 0 if it does not come to mind."""
    rival: float = 0.0
    """The same for another answer that comes instead."""
    chance: float | None = None
    """1 if the subject answers with the item, and else 0."""
    fifths: tuple[float, ...] | None = None
    """The same for each fifth of the output of free recall."""
    error: int | None = None
    """The day that the subject gives, less the true one."""
    test: str | None = None
    """The name of the step."""
    answer: str | None = None
    confidence: float | None = None
    """In that answer, also if it is a guess."""
    is_episode: bool = False
    """In free recall, whether the detail is the root of an episode."""
    generation: int = 1
    belief: str | None = None
    """Where the subject believes that its answer comes from: `seen`, `told` or `supposed`."""
    judgement: str | None = None
    """`remember`, `know` or `guess`."""
    position: int | None = None
    """The item's place in its list."""
    rank: int | None = None
    """Its place in the output of a recall."""
    lag: int | None = None
    """Its position, less that of the item of its list that was recalled just before it."""
    open_lags: tuple[int, ...] | None = None
    """The lags of all items that were not yet recalled then."""
