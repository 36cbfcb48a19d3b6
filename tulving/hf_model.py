"""A chat model of Hugging Face's `transformers`, run on this computer."""

import inspect
import re
from collections.abc import Sequence
from functools import partial
from math import inf
from typing import Any

from memgraph.engine import InputError
from memgraph.support.extras import needs_extra
from memgraph.tulving.chat import Message
from memgraph.tulving.replies import NO, YES, with_confidence

_OPENING = 'The word is "'
_WORD_END = re.compile(r"\w[^\w'-]")
_MAX_WORD_TOKENS = 8


class HfModel:
    """A model on the hub or in a folder. It always takes the likeliest token.

    Small models ramble, so the form of the reply is set: the likelier of yes and no, or else the
    end of a sentence that names one word. That word is free, and need not be in the list.
    """

    def __init__(self, name: str) -> None:
        with needs_extra("hf"):
            import torch
            import transformers
            from transformers import cache_utils

        try:
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name)
            self._model: Any = transformers.AutoModelForCausalLM.from_pretrained(name).float()
        except (OSError, ValueError) as error:
            reason = str(error).partition("\n")[0]
            raise InputError(f'cannot load the model "{name}": {reason}') from error
        if not self._tokenizer.chat_template:
            raise InputError(f'"{name}" has no chat template; take an instruction-tuned model')
        self._torch = torch
        # A hybrid model has recurrent layers, whose cache needs its config and cannot be cut back.
        # Others get none: with it, layers with a sliding window could not be cut back either.
        self._new_cache = partial(transformers.DynamicCache, config=self._model.config)
        plain = (cache_utils.DynamicLayer, cache_utils.DynamicSlidingWindowLayer)
        self._is_hybrid = any(type(layer) not in plain for layer in self._new_cache().layers)
        self._cache: Any = self._new_cache() if self._is_hybrid else transformers.DynamicCache()
        self._cached: list[int] = []
        # `transformers` has renamed this argument, and ignores a name that it does not know.
        arguments = inspect.signature(self._model.forward).parameters
        self._cache_argument = "cache" if "cache" in arguments else "past_key_values"
        self.description = {"name": name, "library": "transformers"}

    def complete(self, messages: Sequence[Message], task: str) -> str:
        prompt = self._tokenizer.apply_chat_template(
            [message._asdict() for message in messages],
            add_generation_prompt=True,
            tokenize=False,
            enable_thinking=False,
        )
        tokens = self._tokens(prompt)
        if len(tokens) > (room := getattr(self._model.config, "max_position_embeddings", inf)):
            raise InputError(f"the chat has {len(tokens)} tokens, and the model reads only {room}")
        if task == "familiarity":
            return self._yes_or_no(tokens)
        return f'{_OPENING}{self._word(self._tokens(prompt + _OPENING))}".'

    def _yes_or_no(self, prompt: list[int]) -> str:
        chances = self._next(prompt).double().softmax(0)
        yes, no = (
            sum(float(chances[self._tokens(form)[0]]) for form in (word, word.title()))
            for word in (YES, NO)
        )
        return with_confidence(yes / (yes + no))

    def _word(self, prompt: list[int]) -> str:
        said: list[int] = []
        for _ in range(_MAX_WORD_TOKENS):
            said.append(int(self._next(prompt + said).argmax()))
            text: str = self._tokenizer.decode(said)
            if end := _WORD_END.search(text):
                return text[: end.start() + 1]
        return text

    def _next(self, tokens: list[int]) -> Any:
        """The next token's logits. Tokens that the last call began with too are cached."""
        pairs = enumerate(zip(self._cached, tokens[:-1], strict=False))
        shared = next((i for i, (a, b) in pairs if a != b), min(len(self._cached), len(tokens) - 1))
        stale = len(self._cached) - shared
        if stale and self._is_hybrid:
            self._cache, shared = self._new_cache(), 0
        elif stale:
            self._cache.crop(-stale)
        with self._torch.inference_mode():
            new = self._torch.tensor([tokens[shared:]])
            output = self._model(new, logits_to_keep=1, **{self._cache_argument: self._cache})
        if self._cache.get_seq_length() != len(tokens):  # It would ignore the earlier tokens.
            raise InputError("this model keeps no cache of keys and values; serve it to --llm")
        self._cached = tokens
        return output.logits[0, -1]

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))
