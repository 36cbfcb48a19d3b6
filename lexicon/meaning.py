"""Sentence embeddings, from a model in ONNX form."""

import os
from collections.abc import Sequence
from hashlib import file_digest
from itertools import combinations
from pathlib import Path
from statistics import mean

import numpy as np
from numpy.typing import NDArray

from memgraph.engine import InputError
from memgraph.lexicon.legibility import Legibility
from memgraph.lexicon.model_files import MODEL, files_of
from memgraph.support.extras import needs_extra

__all__ = ["MODEL", "Meaning"]

_MOST_KEPT = 100_000
_PARAPHRASES = (
    ("taking the bus to work", "riding a bus to the office"),
    ("my father is ill in hospital", "dad is sick and in a clinic"),
    ("she baked a loaf of bread", "she made some bread in the oven"),
    ("the rent has gone up", "the rent is higher now"),
    ("a dog barked at the moon", "a hound howled at the moon"),
)
_MOST_IF_UNRELATED, _LEAST_IF_ALIKE = 0.15, 0.6
"""The search's bar and the naming's threshold. Another model's cosines must lie beyond them too."""


class Meaning:
    """Matches names by the cosine of their embeddings.

    `model` is a name on the Hugging Face hub, or a folder with the same files. Without it, it is
    `MEMGRAPH_EMBEDDINGS` or else all-MiniLM-L6-v2. It is loaded at once.
    """

    def __init__(self, model: str | None = None) -> None:
        self.model = model or os.environ.get("MEMGRAPH_EMBEDDINGS") or MODEL
        with needs_extra("embeddings"):
            import onnxruntime
            from tokenizers import Tokenizer

            self._files = files = files_of(self.model)
        onnxruntime.disable_telemetry_events()  # Those of Windows.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._tokenizer = Tokenizer.from_file(str(files.tokenizer))
            self._session = onnxruntime.InferenceSession(
                str(files.weights), options, ["CPUExecutionProvider"]
            )
        except Exception as error:  # Both libraries raise it bare.
            raise InputError(f'cannot load the model "{self.model}": {error}') from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(files.most_tokens)
        self._legibility = Legibility(self._tokenizer)
        self._vectors: dict[str, NDArray[np.float32]] = {}
        self.fingerprint = repr((_digest(files.tokenizer), _digest(files.weights), *files[2:]))
        """Equal for two models only if they give equal vectors."""
        if self.model != MODEL:
            self._check_cosines()

    def __call__(self, cue: str, names: Sequence[str]) -> list[float]:
        """A weight from 0 to 1 for each name.

        It is 0 unless the name and the cue agree in all words that the model cannot read.
        """
        own, unread = self.vector(cue), self.unread(cue)
        vectors = [*map(self.vector, names)]
        if not own.any():
            cosines = [float(not vector.any()) for vector in vectors]
        else:
            cosines = np.inner(vectors, own).tolist() if names else []
        return [
            round(max(0.0, cosine), 4) if self.unread(name) == unread else 0.0
            for name, cosine in zip(names, cosines, strict=True)
        ]

    def unread(self, text: str) -> tuple[str, ...]:
        """The words of a text that the model cannot read, in lower case."""
        return self._legibility.unread(text)

    def vocabulary(self) -> list[str]:
        """The model's tokens. Most models have them in order of frequency."""
        ids = self._tokenizer.get_vocab()
        return [token.removeprefix("\u2581") for token in sorted(ids, key=ids.__getitem__)]

    def vector(self, text: str) -> NDArray[np.float32]:
        """The embedding of those words that the model can read. Its length is 1, or 0 for none.

        Texts are embedded singly, since batches can change it.
        """
        if (vector := self._vectors.get(text)) is None:
            read = self._legibility.read(text.replace("_", " "))
            pooled = self._pooled(read.lower() if self._files.lowers_case else read)
            if len(self._vectors) >= _MOST_KEPT:
                self._vectors = {}
            vector = self._vectors[text] = pooled / np.linalg.norm(pooled) if read else 0 * pooled
        return vector

    def _pooled(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
        wanted = {one.name: inputs[one.name] for one in self._session.get_inputs()}
        tokens = self._session.run(None, wanted)[0][0]
        ways = {"mean": tokens.mean(axis=0), "cls": tokens[0], "max": tokens.max(axis=0)}
        return np.asarray(ways[self._files.pooling], np.float32)

    def _check_cosines(self) -> None:
        """Some models give any two phrases 0.7 or more, and would match everything."""
        vectors = [(self.vector(one), self.vector(other)) for one, other in _PARAPHRASES]
        alike = mean(float(one @ other) for one, other in vectors)
        unrelated = mean(float(one[0] @ other[1]) for one, other in combinations(vectors, 2))
        if not (unrelated < _MOST_IF_UNRELATED and alike > _LEAST_IF_ALIKE):
            raise InputError(
                f'the model "{self.model}" gives unrelated phrases a cosine of {unrelated:.2f} and'
                f" paraphrases {alike:.2f}, but matching needs under {_MOST_IF_UNRELATED} and over"
                f" {_LEAST_IF_ALIKE}; choose another model"
            )


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
