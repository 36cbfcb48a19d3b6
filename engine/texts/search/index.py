"""One agent's texts and gists as arrays, which a process keeps between searches.

Every search looks at every entry, so nothing depends on luck or on another agent.
"""

from array import array
from collections import Counter, defaultdict
from math import log
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from memgraph.engine import rules
from memgraph.engine.database import Agent
from memgraph.engine.strength import gain_of, log_strength
from memgraph.engine.texts.keeping import ReadTexts
from memgraph.engine.texts.search.entries import Entry, Gist, TextTrace, Verbatim
from memgraph.support.english import stems_in

Scores = NDArray[np.float32]
_SATURATION, _BY_LENGTH = 1.2, 0.3
"""BM25's k1 and b (Robertson and Zaragoza 2009)."""


class Index(ReadTexts):
    def __init__(self, agent: Agent) -> None:
        self.present, self._counted, self._next_number = agent.present, 0, 0
        self.entries: list[Entry] = []
        self.gists: dict[str, Gist] = {}
        """Of every topic. Only those that are usual, or have lost all their texts, are entries."""
        self.log_strengths = array("f")
        self.before = array("i")
        """For a turn of a conversation, the entry of the turn before it. Else -1."""
        self.model = ""
        self.vectors: Scores = np.zeros((0, 0), np.float32)
        """The first `embedded` rows are those of the entries. The others are room to grow.
        An entry that the model cannot read has only zeros."""
        self.embedded = 0
        self._lengths = array("f")
        self._postings: dict[str, tuple[array[int], array[float]]] = defaultdict(
            lambda: (array("i"), array("f"))
        )
        self._numbers: dict[tuple[str | None, str], int] = {}
        self._last_turn = (0, -1)
        if agent.texts:
            self._read(agent, agent.born, agent.present - 1, 0)
            self._read_gists(agent)

    @classmethod
    def of(cls, agent: Agent) -> Self:
        """It is made anew after a night, and grows in the course of a day."""
        index = agent.cache.get(cls)
        if index is None or index.present != agent.present:
            index = agent.cache.put(cls(agent))
        if agent.texts and index._counted != agent.counted:
            index._next_number = index._read(
                agent, agent.present, agent.present, index._next_number
            )
            index._counted = agent.counted
        return index

    def by_words(self, key: str) -> Scores:
        """BM25, over what an entry of usual length would get for having each known word once."""
        scores, whole = np.zeros(len(self.entries), np.float32), 0.0
        lengths = np.array(self._lengths, np.float32)
        damping = _SATURATION * (1 - _BY_LENGTH + _BY_LENGTH * lengths / max(lengths.mean(), 1))
        for stem in sorted(self._postings.keys() & set(stems_in(key))):
            numbers, counts = map(np.array, self._postings[stem])
            rarity = log(1 + (len(scores) - len(numbers) + 0.5) / (len(numbers) + 0.5))
            scores[numbers] += rarity * counts * (1 + _SATURATION) / (counts + damping[numbers])
            whole += rarity
        return scores / (whole or 1)

    def add_vectors(self, vectors: list[Scores]) -> None:
        """Those of the next entries."""
        end = self.embedded + len(vectors)
        if end > len(self.vectors):
            grown = np.zeros((end + end // 4, len(vectors[0])), np.float32)
            if self.embedded:
                grown[: self.embedded] = self.vectors[: self.embedded]
            self.vectors = grown
        if vectors:
            self.vectors[self.embedded : end], self.embedded = vectors, end

    def _read(self, agent: Agent, since: int, until: int, first: int) -> int:
        """Gives the number from which the last day's later texts will count."""
        changed = set()
        for node, day, number, *row in agent.run(
            "texts/read", since=since, until=until, first=first
        ):
            changed.add(self._add_text(agent, node, day, *row))
            first = number + 1
        for number in changed:
            entry = self.entries[number]
            assert isinstance(entry, Verbatim)
            self.log_strengths[number] = log_strength(entry.traces, agent.present, agent.parameters)
        return first

    def _add_text(self, agent: Agent, node: str, day: int, *row: Any) -> int:
        clock, text, speaker, location, topic, score, salience, attention, secret, about = row
        stems = stems_in(f"{speaker or ''} {text} {location or ''}")
        if (number := self._numbers.get((speaker, text))) is None:
            number = self._numbers[speaker, text] = len(self.entries)
            self._add(Verbatim(node, number, text, speaker, location), stems)
            if speaker and about is None and self._last_turn[0] == day:
                self.before[number] = self._last_turn[1]
        entry, parameters = self.entries[number], agent.parameters
        assert isinstance(entry, Verbatim)
        if score is None:  # It has had no night, so it counts as new.
            new = rules.Attributes(salience=salience, subnodes=len(stems))
            score = parameters.scoring * rules.score(new, parameters)
        gain = gain_of(score, attention, parameters)
        entry.traces.append(
            TextTrace(day, gain if about is None else gain * parameters.rehearsal_gain)
        )
        entry.salience, entry.score = max(entry.salience, salience), max(entry.score, score)
        entry.is_secret |= bool(secret)
        if about is None:
            entry.day, entry.clock, entry.location = day, clock, location
            entry.topic, entry.times = topic or entry.topic, entry.times + 1
            self._last_turn = (day, number if speaker else -1)
        elif not entry.times:
            entry.day = about
        return number

    def _read_gists(self, agent: Agent) -> None:
        stored = {entry.topic for entry in self.entries}
        for row in agent.run("texts/gists"):
            gist = self.gists[row[1]] = Gist(*row)
            if gist.times > 2 or gist.topic not in stored:
                self._add(gist, stems_in(gist.searched))

    def _add(self, entry: Entry, stems: list[str]) -> None:
        for stem, count in Counter(stems).items():
            self._postings[stem][0].append(len(self.entries))
            self._postings[stem][1].append(count)
        self.entries.append(entry)
        self._lengths.append(len(stems))
        self.log_strengths.append(np.inf)
        self.before.append(-1)
