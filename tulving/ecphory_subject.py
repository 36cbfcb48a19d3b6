"""The subject of release 0.1, for those who have its parameter files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memgraph.engine import Store
from memgraph.tulving.design import ORDINALS, Question, Turn
from memgraph.tulving.ecphory import Ecphory, convert
from memgraph.tulving.replies import NO, NONE, YES
from memgraph.tulving.senses import Senses
from memgraph.tulving.traces import FIRST_NIGHT, Trace, live


class EcphorySubject:
    """The engine stores and forgets the lists, and the model in `ecphory.py` answers the cues.

    The lists are lived by a temporary agent in `store`, which is removed before the first question.
    """

    def __init__(self, store: Store, ecphory: Ecphory) -> None:
        self._store = store
        self._ecphory = ecphory
        self._senses = Senses()
        self.description = {
            "name": "memgraph",
            "embeddings": self._senses.embeddings,
            **self._ecphory.model_dump(),
        }

    def study(self, lists: Sequence[Sequence[str]], seed: int) -> list["_Rememberer"]:
        self._senses.prepare(lists[0])
        traces = live(self._store, lists, seed, [FIRST_NIGHT, self._ecphory.nights])
        return [
            _Rememberer(self._ecphory, self._senses, {"immediate": fresh, "delayed": faded})
            for fresh, faded in zip(traces[FIRST_NIGHT], traces[self._ecphory.nights], strict=True)
        ]


@dataclass(frozen=True, slots=True)
class _Rememberer:
    """Knows what the agent recalled at each delay, and nothing of the list itself."""

    ecphory: Ecphory
    senses: Senses
    traces: Mapping[str, Trace]

    def reply(self, question: Question, earlier: Sequence[Turn]) -> str:
        trace = self.traces[question.delay]
        words, cue = list(trace.scores), question.cue
        if question.task == "ordering":
            # For "third", take the third word that is recalled, and use that word as the cue.
            if (place := ORDINALS.index(cue)) >= len(words):
                return NONE
            cue = words[place]
        result = convert(self.ecphory, self.senses.probe(cue, trace, max(len(words), 1)))
        if question.task == "familiarity":
            return YES if result.is_familiar[0] else NO
        return words[result.word[0]] if result.is_identified[0] else NONE
