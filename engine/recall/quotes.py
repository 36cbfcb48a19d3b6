"""Texts as details of episodes, for `recall`, `recognise`, `date` and `ask`.

A text whose line has an action belongs to that action's episode. The others form scenes, as actions
without a goal do. A cue's `object` is some words of a text, and its `subject` is the speaker.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import merge, nlargest
from itertools import groupby

from memgraph.engine.constants import KNOW, REMEMBER, SEEN, TOLD
from memgraph.engine.database import Agent
from memgraph.engine.log import SCENE
from memgraph.engine.recall.asking import RECALLED, when
from memgraph.engine.recall.cues import Cue, scene_at
from memgraph.engine.recall.retrieval import Retrieval
from memgraph.engine.recall.stored import day_of_member
from memgraph.engine.recall.times import Start, start_at
from memgraph.engine.results import Answer, Node, RecalledText, Recognition, Recollection
from memgraph.engine.strength import share_of
from memgraph.engine.texts import Occasion, StoredTexts, evidence_for
from memgraph.support.english import stems_in, words_in

_Timed = tuple[Recollection, float]
"""With the hours of its start."""


class Quotes:
    """The texts that come to mind for one question."""

    def __init__(self, agent: Agent, cue: Cue, trial: int) -> None:
        self._agent, self._cue, self._trial = agent, cue, trial
        self._words = [set(stems_in(name or "")) for name in (cue.object, cue.person)]
        self._stored = StoredTexts.of(agent).occasions if agent.texts else []
        self._matching = sorted(filter(self._is_asked_for, self._stored), key=lambda one: one.time)

    @property
    def cue(self) -> Cue:
        """For the episodes. A name that a text has is not unknown to the agent."""
        return replace(self._cue, is_quiet=True) if self._matching else self._cue

    def with_episodes(
        self, found: Sequence[Retrieval], limit: int | None, *, by_time: bool
    ) -> list[Recollection]:
        """Each episode with its texts, and the scenes of the other texts that match."""
        if not self._stored:
            return [one.recollection for one in found]
        own: dict[str, list[Occasion]] = {one.recollection.id: [] for one in found}
        for one in self._stored:
            if (member := f"{one.day}/{one.episode}") in own and self._evidence(one) > 0:
                own[member].append(one)
        episodes = [
            (
                self._with(one.recollection, own[one.recollection.id]),
                one.start.hours if one.start else 0,
            )
            for one in found
        ]
        others = [one for one in self._matching if f"{one.day}/{one.episode}" not in own]
        scenes = sorted(self._scenes(others), key=_order)
        every = list(merge(episodes, scenes, key=_order)) if by_time else episodes + scenes
        kept = nlargest(limit, every, key=_lateness) if by_time and limit else every[:limit]
        chosen = set(map(id, kept))
        return [one[0] for one in every if id(one) in chosen]

    def occasions_of(self, recollections: Sequence[Recollection]) -> list[Occasion]:
        ids = {text.id for one in recollections for text in one.texts}
        return [one for one in self._stored if ids and one.id in ids]

    def recognition(self) -> Recognition | None:
        """By the surest text. "I fed the hens" is no match for "I never fed the hens"."""
        words = self._cue.object or ""
        is_statement = len(self._words[0]) > 1 or _is_negated(words)
        matching = [
            one
            for one in reversed(self._matching)
            if not is_statement or _is_negated(one.verbatim.text) == _is_negated(words)
        ]
        if not matching:
            return None
        ((scene, _),) = self._scenes([max(matching, key=self._evidence)])
        (quote,) = scene.texts
        is_sure = quote.confidence >= self._agent.parameters.recognition_threshold
        how = (TOLD, KNOW) if quote.speaker else (SEEN, REMEMBER)
        return Recognition(is_sure, quote.confidence, scene.tree.source, scene, *how)

    def answer(self) -> tuple[Answer, Occasion] | None:
        """From the latest text that has a value."""
        cue = self._cue
        found = [
            (value, one)
            for one in reversed(self._matching)
            for value in self._values(one)
            if value and (not cue.among or value in cue.among)
        ]
        if not found:
            return None
        value, best = found[0]
        ((scene, _),) = self._scenes([best])
        (quote,) = scene.texts
        answer = Answer(
            value=value,
            values=tuple(dict.fromkeys(value for value, _ in found)),
            confidence=quote.confidence,
            source=TOLD if quote.speaker else SEEN,
            day=best.day,
            status=RECALLED,
            teller=quote.speaker,
            recollection=scene,
            judgement=None if quote.speaker else REMEMBER,
            quote=quote,
        )
        return answer, best

    def _values(self, one: Occasion) -> Sequence[str | None]:
        cue, speaker = self._cue, one.verbatim.speaker
        match cue.want:
            case "teller":
                return [speaker]
            case "hearsay":
                return [speaker and one.verbatim.text]
            case "words":
                return [one.verbatim.text]
            case "time":
                start = self._start(one)
                return [when(one.day, start.time if start else None)]
            case "location" if cue.object is None:  # Where a thing is, only the words can say.
                return [one.location]
            case "people":
                return [n for n in (speaker, *one.people) if n not in (cue.person, cue.subject)]
        return []

    def _is_asked_for(self, one: Occasion) -> bool:
        cue, own, (first, last) = self._cue, one.verbatim, self._cue.span
        if not first <= one.day <= last or cue.action or cue.target:
            return False
        words, name = (stems and stems.issubset(own.stems) for stems in self._words)
        start = self._start(one) if cue.hours else None
        return bool(
            not (one.is_secret and cue.is_discreet)
            and (cue.id is None or cue.id == one.id)
            and (cue.object is None or words)
            and (cue.person in (None, own.speaker, *one.people) or name)
            and cue.subject in (None, own.speaker)
            and cue.location in (None, one.location)
            and cue.goal in (None, _goal(one))
            and (cue.weekday is None or self._agent.weekday(one.day) == cue.weekday_number)
            and (cue.hours is None or (start and start.is_within(cue.hours)))
            and self._evidence(one) > 0
        )

    def _evidence(self, one: Occasion) -> float:
        is_named = bool(self._cue.objects or self._cue.id)
        return evidence_for(self._agent, one, float(is_named), self._trial)

    def _start(self, one: Occasion) -> Start | None:
        return start_at(self._agent, one.day, one.clock) if one.clock else None

    def _scenes(self, occasions: Sequence[Occasion]) -> Iterator[_Timed]:
        """As for actions, a scene lasts until the location changes, or for a set time."""
        seconds = 60 * self._agent.parameters.scene_minutes
        for _, at_one_place in groupby(occasions, key=lambda one: (one.day, one.location)):
            scenes: list[list[Occasion]] = []
            for one in at_one_place:
                if not scenes or one.clock > scenes[-1][0].clock + seconds:
                    scenes.append([])
                scenes[-1].append(one)
            for first, *others in scenes:
                root, start = Node(_goal(first), "stored", 1, 1, {}, ()), self._start(first)
                scene = Recollection(root.name, first.day, first.day, 0, None, 1, root, first.id)
                scene = replace(scene, time=start.time if start else None)
                yield self._with(scene, [first, *others]), first.clock / 3600

    def _with(self, episode: Recollection, occasions: Sequence[Occasion]) -> Recollection:
        texts = (
            RecalledText(
                id=one.id,
                words=one.verbatim.text,
                speaker=one.verbatim.speaker,
                people=tuple(one.people),
                location=one.location,
                secret=one.is_secret,
                confidence=round(share_of(self._evidence(one), [0], self._agent.parameters), 6),
            )
            for one in sorted(occasions, key=lambda one: one.time)
        )
        return replace(episode, texts=tuple(texts))


def _is_negated(text: str) -> bool:
    return any(word.kind == "negation" for word in words_in(text))


def _goal(one: Occasion) -> str:
    return scene_at(one.location) if one.location else SCENE


def _order(timed: _Timed) -> tuple[float, int, float]:
    """That of `recall`: the latest day first, and each in its order of time."""
    episode, hours = timed
    return -episode.weight, -day_of_member(episode.id), hours


def _lateness(timed: _Timed) -> tuple[float, int, float]:
    episode, hours = timed
    return episode.weight, day_of_member(episode.id), hours
