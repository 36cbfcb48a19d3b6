"""A language model as the subject: what it is told, and when."""

import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from memgraph.engine import MemgraphError
from memgraph.tulving.design import Question, Turn

_STUDY = "Memorise this list of words: {words}."
_STUDY_NOTHING = "Memorise the list of words."
_ACKNOWLEDGEMENT = "I have memorised the list."
_QUESTIONS = {
    "familiarity": 'Is the word "{cue}" in the list? Answer yes or no.',
    "identification": (
        'Which word in the list does the cue "{cue}" bring to mind? It may be the cue itself, a'
        ' related word or a rhyme. Answer with one word, or with "none".'
    ),
    "ordering": "What is the {cue} word in the list? Answer with one word.",
}
_log = logging.getLogger(__name__)


class Message(NamedTuple):
    role: Literal["user", "assistant"]
    content: str


class CallError(MemgraphError):
    """A model gave no reply. Another try may get one."""


class ChatModel(Protocol):
    @property
    def description(self) -> Mapping[str, object]:
        """The model's `name` and its options."""

    def complete(self, messages: Sequence[Message], task: str) -> str:
        """The next message of a chat. Raises `CallError` if there is none."""


@dataclass(frozen=True, slots=True)
class ChatSubject:
    """A language model that takes the test as in Chauvet's paper.

    An immediate question has the list in its own prompt. A delayed one continues a chat that
    opened with the list. The `control` is never shown the list.
    """

    model: ChatModel
    control: bool = False
    pauses: Sequence[float] = (1, 5, 20)
    """The seconds before each new try of a failed call."""

    @property
    def description(self) -> Mapping[str, object]:
        name = f"{self.model.description['name']}{', no list' if self.control else ''}"
        return {**self.model.description, "name": name}

    def study(self, lists: Sequence[Sequence[str]], seed: int) -> list["_Chat"]:
        return [
            _Chat(self, _STUDY_NOTHING if self.control else _STUDY.format(words=", ".join(words)))
            for words in lists
        ]


@dataclass(frozen=True, slots=True)
class _Chat:
    subject: ChatSubject
    instruction: str

    def reply(self, question: Question, earlier: Sequence[Turn]) -> str:
        messages = self._messages(question, earlier)
        for pause in self.subject.pauses:
            try:
                return self.subject.model.complete(messages, question.task)
            except CallError as error:
                _log.warning("%s; trying again in %g s", error, pause)
                time.sleep(pause)
        return self.subject.model.complete(messages, question.task)

    def _messages(self, question: Question, earlier: Sequence[Turn]) -> list[Message]:
        """All the messages of one request.

        They are sent each time, so the list cannot go missing.
        """
        if question.delay == "immediate":
            return [Message("user", f"{self.instruction}\n\n{_worded(question)}")]
        messages = [Message("user", self.instruction), Message("assistant", _ACKNOWLEDGEMENT)]
        for asked, reply in earlier:
            messages += [Message("user", _worded(asked)), Message("assistant", reply or "...")]
        return [*messages, Message("user", _worded(question))]


def _worded(question: Question) -> str:
    return _QUESTIONS[question.task].format(cue=question.cue)
