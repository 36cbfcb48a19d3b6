"""Puts a step's questions to a subject, and writes down what it says as trials."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from memgraph.analysis import happened
from memgraph.engine import Memory, Node, Recollection, Record, Slot
from memgraph.engine.constants import ME
from memgraph.engine.log import Matcher
from memgraph.engine.recall import day_of_member
from memgraph.experiments.schedule import Asked, Block, Item
from memgraph.experiments.trials import FIFTHS, Trial

_NAMES = ("goal", "action", "object", "person", "location", "subject", "target")
_Keywords = Mapping[str, Any]


class Examiner:
    """It knows what the subject has lived, and so which answers are true."""

    def __init__(self, memory: Memory, seed: int, near: Matcher | None) -> None:
        self.seed, self._memory, self._near = seed, memory, near
        self._lines: dict[str, set[tuple[int, int]]] = defaultdict(set)
        """By name, the day and the number of each lived line that has it."""
        self._count = 0
        self._today = 0

    def note(self, lived: Iterable[Record]) -> None:
        for record in lived:
            scene, self._count = record.scene, self._count + 1
            names = [step.name for step in record.trace]
            names += [name for step in record.trace for _, name in step.slots]
            names += (
                [scene.subject or "", scene.target or "", scene.location or ""] if scene else []
            )
            for name in (*names, ME):
                self._lines[name].add((record.day or 0, self._count))

    def trials(
        self, block: Block, between: Callable[[], None], *, is_silent: bool = False
    ) -> Iterator[tuple[Item, Trial]]:
        """`between` is called before each question. Items that share a trial count once."""
        step, self._today = block.step, block.day
        for call, askers in block.questions.items():
            between()
            keywords = {name: value for name, value in call if name != "aloud" or not is_silent}
            answer = getattr(self._memory, step.verb)(near=self._near, **keywords)
            distinct = {(one.item.condition, one.item.delay, one.expect): one for one in askers}
            for asked in distinct.values() if step.is_counted else ():
                blank = self._blank(asked, keywords, step.name)
                for trial in self._scored(step.verb, blank, asked, keywords, answer):
                    yield asked.item, trial

    def _blank(self, asked: Asked, keywords: _Keywords, test: str) -> Trial:
        """The trial of a subject who says nothing."""
        names = [*(keywords[field] for field in _NAMES if field in keywords), asked.expect]
        lines = set.intersection(*(self._lines[name] for name in names if name), self._lines[ME])
        first = keywords.get("day", keywords.get("since", 0))
        last = min(self._today, keywords.get("day", keywords.get("until", self._today)))
        is_true = any(first <= day <= last for day, _ in lines)
        item = asked.expect or " ".join(filter(None, names)) or test
        where = (asked.item.condition, asked.day, asked.item.delay)
        return Trial(self.seed, *where, item, is_true, 0.0, chance=0.0, test=test)

    def _scored(
        self, verb: str, blank: Trial, asked: Asked, keywords: _Keywords, answer: Any
    ) -> Iterable[Trial]:
        if verb == "recognise":
            return [_said(blank, "yes" if answer.recognised else "no", "yes", answer.confidence)]
        if verb == "ask":
            trial = _said(blank, answer.value, asked.expect, answer.confidence)
            return [
                replace(trial, strength=0.0, rival=0.0) if answer.status == "guessed" else trial
            ]
        if verb == "date":
            is_named = any(field in keywords for field in _NAMES)
            return [
                replace(_said(blank, str(one.day), str(one.day), one.confidence), **found)
                for one in answer
                if is_named or self._is_occasional(one.goal)
                for found in [dict[str, Any](item=one.goal, error=one.day - asked.day)]
            ]
        if asked.expect is None:
            return self._free_recall(blank, answer)
        details = (detail for episode in answer for _, detail in details_in(episode.tree))
        sure = [one.confidence for one in details if _name(one) == asked.expect]
        return [_said(blank, asked.expect, asked.expect, max(sure)) if sure else blank]

    def _is_occasional(self, goal: str) -> bool:
        """Whether it has come up on under half of all days. Nobody is asked to date a breakfast."""
        days = {day for day, _ in self._lines[goal] if day <= self._today}
        return len(days) < self._today / 2

    def _free_recall(self, blank: Trial, episodes: Sequence[Recollection]) -> Iterator[Trial]:
        """One trial for each detail, in the order of the output, and checked against the log."""
        output = [(day_of_member(e.id), *one) for e in episodes for one in details_in(e.tree)]
        output.sort(key=lambda one: one[2].rank or 0)
        lived = {day: paths_lived(self._memory, day) for day in {day for day, *_ in output}}
        roots = {id(episode.tree) for episode in episodes}
        for place, (day, path, detail) in enumerate(output):
            fifth = FIFTHS[int((place + 0.5) * len(FIFTHS) / len(output))]
            yield replace(
                _said(blank, _name(detail), _name(detail), detail.confidence),
                day=day,
                item=path,
                is_true=path in lived[day],
                fifths=tuple(float(one == fifth) for one in FIFTHS),
                is_episode=id(detail) in roots,
            )
        if not output:
            yield blank


def _said(blank: Trial, answer: str | None, expected: str | None, confidence: float) -> Trial:
    is_expected = answer == expected
    strength, rival = (confidence, 0.0) if is_expected else (0.0, confidence)
    said: dict[str, Any] = {"answer": answer, "confidence": confidence}
    return replace(blank, strength=strength, rival=rival, chance=float(is_expected), **said)


def _name(detail: Node | Slot) -> str:
    return detail.name if isinstance(detail, Node) else detail.object


def details_in(node: Node, above: str = "") -> Iterator[tuple[str, Node | Slot]]:
    """Each with its path."""
    path = above + node.name + (f"#{node.ordinal}" if node.ordinal > 1 else "")
    yield path, node
    for name, slot in node.slots.items():
        yield f"{path} @{name}={slot.object}", slot
    for child in node.children:
        yield from details_in(child, f"{path} > ")


def paths_lived(memory: Memory, day: int) -> set[str]:
    return {path for tree in happened(memory, day) for path, _ in details_in(tree)}
