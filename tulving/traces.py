"""An agent studies the lists and sleeps, and recalls what is left of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from memgraph.engine import Memory, Parameters, Record, Store
from memgraph.engine.parameters import OFF_FOR_OLDER
from memgraph.support.chance import draw
from memgraph.transfer.temporary import check_undisturbed, temporary_agent

FIRST_NIGHT = 1
"""A word has no score until it has been slept on, so the immediate test follows this night."""

_LISTS_AN_AGENT = 72
# Every word is new in its list, so Eq. 1 gives it 1 for surprise, and the noise spreads that over
# 0 to 2. Rarity would only tell how many lists the agent has studied.
_PARAMETERS = OFF_FOR_OLDER | {"score_noise": 1, "rarity_weight": 0}
_HIGHEST_SCORE = 2


@dataclass(frozen=True, slots=True)
class Trace:
    """What is recalled of one list."""

    scores: Mapping[str, float]
    """The words in their recalled order, each with its score as a share of the highest possible."""
    retained: float
    """The share of the list that is recalled. The subject knows how long the list was."""
    occasion: str
    """A key for this list, the same at every delay. It seeds which cues' sound is attended to."""


def live(
    store: Store, lists: Sequence[Sequence[str]], seed: int, nights: Sequence[int]
) -> dict[int, list[Trace]]:
    """Each list's trace after each of some nights. The store is left as it was."""
    traces: dict[int, list[Trace]] = {night: [] for night in sorted(nights)}
    for start in range(0, len(lists), _LISTS_AN_AGENT):
        episodes = {
            f"study_list_{number}": words
            for number, words in enumerate(lists[start : start + _LISTS_AN_AGENT], start + 1)
        }
        parameters = Parameters(seed=draw(f"{seed}/{start}"), **_PARAMETERS)
        with temporary_agent(store, "tulving-subject", parameters) as memory:
            store.record(_life(memory.name, episodes, max(nights)))
            for night, found in traces.items():
                memory.consolidate(night)
                found += _recalled(memory, episodes, seed)
                check_undisturbed(memory.status().slept_through, night)
    return traces


def _life(agent: str, episodes: Mapping[str, Sequence[str]], nights: int) -> Iterator[Record]:
    for goal, words in episodes.items():
        yield from (Record.of([goal, word], day=1, agent=agent) for word in words)
    yield Record.of(["take_the_test"], day=nights + 1, agent=agent)


def _recalled(memory: Memory, episodes: Mapping[str, Sequence[str]], seed: int) -> Iterator[Trace]:
    recalled = {episode.goal: episode.tree.children for episode in memory.recall(day=1)}
    for goal, words in episodes.items():
        scores = {node.name: (node.score or 0) / _HIGHEST_SCORE for node in recalled.get(goal, ())}
        yield Trace(scores, len(scores) / len(words), f"{seed}/{goal}")
