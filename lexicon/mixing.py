"""Several matchers as one."""

from collections.abc import Sequence

from memgraph.engine.log import Matcher


def any_of(first: Matcher, *others: Matcher) -> Matcher:
    """Gives each name the highest of its weights."""

    def match(cue: str, names: Sequence[str]) -> list[float]:
        weights = (matcher(cue, names) for matcher in (first, *others))
        return list(map(max, zip(*weights, strict=True)))

    return match
