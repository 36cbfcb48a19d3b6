"""Sentence embeddings, from a model in ONNX form."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from memgraph.engine import InputError
from memgraph.support.extras import needs_extra

MODEL = "Xenova/all-MiniLM-L6-v2"
_FILES = ("tokenizer.json", "onnx/model.onnx")
_MAX_TOKENS = 128
_MOST_KEPT = 100_000


class Meaning:
    """Matches names by the cosine of their embeddings.

    `model` is a name on the Hugging Face hub, or a folder with the same files. Without it, it is
    `MEMGRAPH_EMBEDDINGS` or else all-MiniLM-L6-v2.
    """

    def __init__(self, model: str | None = None) -> None:
        model = model or os.environ.get("MEMGRAPH_EMBEDDINGS") or MODEL
        self.model = model
        with needs_extra("embeddings"):
            import onnxruntime
            from tokenizers import Tokenizer

            vocabulary, weights = (_fetched(model, file) for file in _FILES)
        onnxruntime.disable_telemetry_events()
        self._tokenizer = Tokenizer.from_file(vocabulary)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self._vectors: dict[str, NDArray[np.float32]] = {}

    def __call__(self, cue: str, names: Sequence[str]) -> list[float]:
        """A weight from 0 to 1 for each name."""
        cosines = np.inner([*map(self.vector, names)], self.vector(cue)) if names else ()
        return [round(max(0.0, float(cosine)), 4) for cosine in cosines]

    def vocabulary(self) -> list[str]:
        """The model's tokens. Most models have them in order of frequency."""
        ids = self._tokenizer.get_vocab()
        return [token.removeprefix("\u2581") for token in sorted(ids, key=ids.__getitem__)]

    def vector(self, text: str) -> NDArray[np.float32]:
        """A text's embedding, of length 1.

        Texts are embedded singly, since batches can change it.
        """
        if (vector := self._vectors.get(text)) is None:
            ids = np.array([self._tokenizer.encode(text.replace("_", " ")).ids], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
            wanted = {one.name: inputs[one.name] for one in self._model.get_inputs()}
            mean = self._model.run(None, wanted)[0][0].mean(axis=0)
            if len(self._vectors) >= _MOST_KEPT:
                self._vectors = {}
            vector = self._vectors[text] = mean / np.linalg.norm(mean)
        return vector


def _fetched(model: str, file: str) -> str:
    from huggingface_hub import hf_hub_download

    if Path(model, file).is_file():
        return str(Path(model, file))
    try:
        return str(hf_hub_download(model, file))
    except Exception as error:  # The hub's errors, and its HTTP client's, have no common root.
        reason = str(error).partition("\n")[0]
        raise InputError(f'cannot get {file} of the model "{model}": {reason}') from error
