"""Any model of the `llm` library, which covers OpenAI-compatible servers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from memgraph.engine import InputError
from memgraph.support.extras import needs_extra
from memgraph.support.validation import Invalid
from memgraph.tulving.chat import CallError, Message


class LlmModel:
    """A model that `llm models` lists, with options such as `temperature`."""

    def __init__(self, name: str, options: Mapping[str, Any] | None = None) -> None:
        with needs_extra("llm"):
            import llm

        self._options = dict(options or {})
        try:
            self._model = llm.get_model(name)
            self._model.Options(**self._options)
            self._model.get_key()
        except llm.UnknownModelError:
            raise InputError(f'llm has no model "{name}"; `llm models` lists them') from None
        except llm.NeedsKeyException as error:
            raise InputError(f"{name}: {error}") from None
        except ValidationError as error:
            raise InputError(f"{name}: the option {Invalid.first(error)}") from None
        self.description = {"name": name, "library": "llm", "options": self._options}

    def complete(self, messages: Sequence[Message], task: str) -> str:
        *earlier, question = messages
        chat = self._model.conversation()
        chat.responses += _as_responses(earlier)
        try:
            return chat.prompt(question.content, stream=False, **self._options).text()
        except Exception as error:  # Each plugin raises its own client's errors.
            raise CallError(f"{self._model.model_id} gave no reply: {error!s:.300}") from error


def _as_responses(messages: Sequence[Message]) -> list[Any]:
    """The turns so far, as `llm` keeps them. Not every plugin reads a plain list of messages."""
    import llm

    replies = iter(messages[1::2])

    class Replay(llm.Model):
        model_id = "replay"

        def execute(
            self, prompt: Any, stream: Any, response: Any, conversation: Any
        ) -> Iterator[str]:
            yield next(replies).content

    chat = Replay().conversation()
    for asked in messages[::2]:
        chat.prompt(asked.content).text()  # A turn joins the chat only once its reply is read.
    return list(chat.responses)
