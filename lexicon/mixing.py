"""Several matchers as one."""

from collections.abc import Sequence
from dataclasses import dataclass

from memgraph.engine.log import Matcher


@dataclass(frozen=True)
class AnyOf:
    matchers: tuple[Matcher, ...]

    def __call__(self, cue: str, names: Sequence[str]) -> list[float]:
        weights = (matcher(cue, names) for matcher in self.matchers)
        return list(map(max, zip(*weights, strict=True)))


def any_of(first: Matcher, *others: Matcher) -> Matcher:
    """Gives each name the highest of its weights."""
    return AnyOf((first, *others))
