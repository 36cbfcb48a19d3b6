"""At night, each of the day's texts joins the topic that it is most like, or begins a new one.

This goes by words and never by embeddings, so a memory follows from its log alone.
"""

from collections import defaultdict
from collections.abc import Iterable

from memgraph.engine.database import Agent
from memgraph.engine.texts.topics import Sentence, Topic

_LEAST_LIKENESS = 0.5
_DAYS_TO_RECUR = 35
"""A topic that has come only once is closed after so many days."""
_MOST_WITH_A_STEM = 50
"""A stem leads to this many of the latest topics that have it, so a common one slows nothing."""


def sort_into_topics(agent: Agent) -> None:
    """Also notes on each text what Eq. 1 needs: its topic's earlier `cases`, its `probability`."""
    rows = agent.run("texts/unsorted")
    if not rows:
        return
    day = agent.present
    known = agent.run("texts/open_topics", since=day - _DAYS_TO_RECUR)
    topics = _Topics(Topic.of(key, node) for key, node in known)
    changed, figures = dict[str, Topic](), []
    for node, number, *line in rows:
        sentence = Sentence(*line)
        topic = topics.most_like(sentence) or Topic(
            f"{day}/{number}", list(sentence.negated), sentence.outline, sentence.keywords(), day
        )
        own = {"topic": topic.key, "cases": topic.count, "probability": topic.probability(sentence)}
        figures.append([node, own | {"size": len(sentence.stems)}])
        topic.add(sentence, day)
        topics.note(topic)
        changed[topic.key] = topic
    saved = [[key, topic.properties()] for key, topic in changed.items()]
    agent.run("texts/save_topics", topics=saved, texts=figures)


class _Topics:
    def __init__(self, topics: Iterable[Topic]) -> None:
        self._by_stem: dict[str, dict[str, Topic]] = defaultdict(dict)
        self._cores: dict[str, set[str]] = {}
        for topic in topics:
            self.note(topic)

    def note(self, topic: Topic) -> None:
        self._cores[topic.key] = topic.core
        for stem in self._cores[topic.key]:
            having = self._by_stem[stem]
            having[topic.key] = having.pop(topic.key, topic)
            if len(having) > _MOST_WITH_A_STEM:
                del having[next(iter(having))]

    def most_like(self, sentence: Sentence) -> Topic | None:
        """Likeness is the share that both have, of the stems that either has."""
        having = [self._by_stem.get(stem, {}) for stem in sorted(sentence.stems)]
        topics = {key: topic for some in having for key, topic in some.items()}
        best, most = None, _LEAST_LIKENESS - 1e-9
        for key in sorted(topics):
            core = self._cores[key]
            likeness = len(core & sentence.stems) / len(core | sentence.stems)
            if likeness > most and not topics[key].is_contradicted_by(sentence):
                best, most = topics[key], likeness
        return best
