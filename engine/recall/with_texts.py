"""The four ways of asking, each over actions and texts together."""

from collections.abc import Callable
from itertools import chain

from memgraph.engine import texts
from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher, Record
from memgraph.engine.recall import asking, dating, ordering, recognition
from memgraph.engine.recall.aloud import all_of, as_records
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.interview import answer_records
from memgraph.engine.recall.output_order import recall_by_retrieval
from memgraph.engine.recall.quotes import Quotes
from memgraph.engine.results import Answer, Dating, Recognition


class Recalled:
    """What one cue brings to mind: episodes with their texts, and scenes of other texts."""

    def __init__(
        self,
        agent: Agent,
        cue: Cue,
        limit: int | None,
        trial: int,
        near: Matcher | None,
        *,
        by_time: bool,
    ) -> None:
        self._agent, self._quotes = agent, Quotes(agent, cue, trial)
        find = ordering.recall if by_time else recall_by_retrieval
        self._found = find(agent, self._quotes.cue, limit, trial, near)
        self.recollections = self._quotes.with_episodes(self._found, limit, by_time=by_time)

    def as_said(self) -> list[Record]:
        agent, given = self._agent, {one.id for one in self.recollections}
        episodes = (
            as_records(agent, one.stored, all_of(one.recollection.tree))
            for one in self._found
            if one.recollection.id in given
        )
        quoted = self._quotes.occasions_of(self.recollections)
        return [*chain(*episodes), *texts.as_said(agent, quoted)]


def recognise(agent: Agent, cue: Cue, trial: int, near: Matcher | None) -> Recognition:
    quotes = Quotes(agent, cue, trial)
    found, quoted = recognition.recognise(agent, quotes.cue, trial, near), quotes.recognition()
    return quoted if quoted and quoted.confidence > found.confidence else found


def date(
    agent: Agent, cue: Cue, limit: int | None, trial: int, near: Matcher | None
) -> list[Dating]:
    found = Recalled(agent, cue, limit, trial, near, by_time=True)
    return dating.date(agent, found.recollections, trial)


def ask(
    agent: Agent, cue: Cue, trial: int, near: Matcher | None
) -> tuple[Answer, Callable[[], list[Record]]]:
    """With a function that gives what saying it would log. A text answers only if no episode and
    no claim does."""
    found, said = asking.ask(agent, cue, trial, near)
    if agent.texts and not found.recollection and not found.claims:
        quotes = Quotes(agent, asking.on_last_weekday(agent, cue), trial)
        if quoted := quotes.answer():
            answer, occasion = quoted
            return answer, lambda: texts.as_said(agent, [occasion])
    return found, lambda: answer_records(agent, cue, said)
