"""Days that are each just under one limit, or under some share of it.

Each function gives the lines of one such day, as the fields of `Record.of`.
"""

from collections.abc import Iterator
from itertools import islice

from bench import life
from memgraph.engine.intake.limits import LIMITS

_ACTIONS_AN_EPISODE = 50
_BUSY_DAY = 20_000


def _most(limit: str, share: float) -> int:
    return int(LIMITS[limit] * share)


def details(day: int, share: float = 1) -> Iterator[dict]:
    """No two days have a path in common, so nothing merges away. Repeats fill the day up."""
    size = 1 + 2 * _ACTIONS_AN_EPISODE
    for episode in range(_most("details", share) // size):
        own = f"{day}.{episode % (_most('different details', share) // size)}"
        for act in range(_ACTIONS_AN_EPISODE):
            slots = {"with": f"thing{own}.{act}"}
            yield {"trace": [f"goal{own}", f"act{act}"], "slots": slots, "episode": episode}


def episodes(day: int, share: float = 1) -> Iterator[dict]:
    """Equal ones, which have as many details as a day may have."""
    for number in range(_most("episodes", share)):
        for act in range(LIMITS["details"] // LIMITS["episodes"] - 1):
            yield {"trace": ["work", f"act{act}"], "episode": number}


def alternatives(day: int, share: float = 1) -> Iterator[dict]:
    """Episodes of one goal, each with an action of its own."""
    for number in range(_most("episodes", share)):
        yield {"trace": ["work", f"act{day}.{number}"], "episode": number}


def steps(day: int, share: float = 1) -> Iterator[dict]:
    """One episode, whose actions all differ."""
    for number in range(_most("different details", share) - 1):
        yield {"trace": ["work", f"act{day}.{number}"]}


def goals(day: int, share: float = 1) -> Iterator[dict]:
    """Episodes that each have a goal of their own."""
    for number in range(_most("episodes", share)):
        yield {"trace": [f"goal{day}.{number}"]}


def sets(day: int, share: float = 1) -> Iterator[dict]:
    """A trace of 30 nodes and slots has 4,525 sets."""
    for number in range(_most("counted sets", share) // 4525):
        slots = {f"slot{slot}": f"thing{day}.{number}.{slot}" for slot in range(29)}
        yield {"trace": ["goal"], "slots": slots, "episode": number}


def characters(day: int, share: float = 1) -> Iterator[dict]:
    """Each line adds one path of 2,000 characters."""
    above = [letter * 497 for letter in "abc"]
    for number in range(_most("characters in the paths of its details", 0.99 * share) // 2000 - 2):
        yield {"trace": [*above, f"{day}.{number}".zfill(500)]}


def actions(day: int, share: float = 1) -> Iterator[dict]:
    """One action, again and again."""
    for _ in range(_most("actions", share)):
        yield {"trace": ["work", "type"]}


def busy(day: int, share: float = 1) -> Iterator[dict]:
    """The benchmark's life, with 20,000 actions a day."""
    a_day = int(_BUSY_DAY * share)
    yield from islice(life.one_long_day(day * a_day), (day - 1) * a_day, None)


def texts(day: int, share: float = 1) -> Iterator[dict]:
    """As many as a day may have, with nearly as many characters."""
    length = LIMITS["characters in its texts"] // LIMITS["texts"]
    for number in range(_most("texts", share)):
        words = (f"word{number * place % 5003}" for place in range(1, length // 9))
        yield {"text": f"Note {day}.{number}: {' '.join(words)}"[:length]}


SHAPES = {
    shape.__name__: shape
    for shape in (details, episodes, alternatives, steps, goals, sets, characters, actions, busy)
}
"""Those with actions."""
