"""Finds an embedding model's files and reads its config. A cached model needs no network."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from memgraph.engine import InputError

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_MOST_TOKENS = 128
_TOKENIZER, _WEIGHTS = "tokenizer.json", "onnx/model.onnx"
_MODULES = (["Transformer", "Pooling"], ["Transformer", "Pooling", "Normalize"])
_POOLINGS = {"mean_tokens": "mean", "cls_token": "cls", "max_tokens": "max"}


class ModelFiles(NamedTuple):
    tokenizer: Path
    weights: Path
    pooling: str = "mean"
    """How the tokens' vectors become one: `mean`, `cls` or `max`."""
    most_tokens: int = _MOST_TOKENS
    lowers_case: bool = False


def files_of(model: str) -> ModelFiles:
    """`model` is a folder, or a name on the hub, which can end in `@` and a revision."""
    if model == MODEL:
        return ModelFiles(
            _fetched(MODEL, REVISION, _TOKENIZER), _fetched(MODEL, REVISION, _WEIGHTS)
        )
    if Path(model).is_dir():
        get = partial(_in_folder, model)
    else:
        name, _, revision = model.partition("@")
        commit = _fetched(name, revision or None, "modules.json").parent.name
        get = partial(_fetched, name, commit)
    try:
        return _as_configured(model, get)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(f'cannot read the config of the model "{model}": {error!r}') from error


def _as_configured(model: str, get: Callable[[str], Path]) -> ModelFiles:
    """The config is that of Sentence Transformers."""

    def config(file: str) -> Any:
        return json.loads(get(file).read_bytes())

    modules = config("modules.json")
    kinds = [module["type"].rpartition(".")[2] for module in modules]
    if kinds not in _MODULES:
        raise InputError(
            f'the model "{model}" has the modules {", ".join(kinds)};'
            " only Transformer, Pooling and Normalize can be run"
        )
    pooling = _pooling(config(f"{modules[1]['path']}/config.json"))
    if pooling not in _POOLINGS.values():
        raise InputError(f'the model "{model}" pools by "{pooling}"; it must be mean, cls or max')
    settings = config("sentence_bert_config.json")
    most_tokens = min(settings.get("max_seq_length") or _MOST_TOKENS, _MOST_TOKENS)
    lowers_case = bool(settings.get("do_lower_case"))
    return ModelFiles(get(_TOKENIZER), get(_WEIGHTS), pooling, most_tokens, lowers_case)


def _pooling(config: dict[str, Any]) -> str:
    prefix = "pooling_mode_"
    ways = [key.removeprefix(prefix) for key in config if key.startswith(prefix) and config[key]]
    return str(config.get("pooling_mode") or " and ".join(_POOLINGS.get(one, one) for one in ways))


def _in_folder(folder: str, file: str) -> Path:
    if not Path(folder, file).is_file():
        raise _lacking(folder, file, "the folder has no such file")
    return Path(folder, file)


def _fetched(name: str, revision: str | None, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(name, file, revision=revision)
        if isinstance(cached, str):
            return Path(cached)
        return Path(hf_hub_download(name, file, revision=revision))
    except Exception as error:  # The hub's errors, and its HTTP client's, have no common root.
        raise _lacking(name, file, str(error).partition("\n")[0].rstrip(".")) from error


def _lacking(model: str, file: str, reason: str) -> InputError:
    hint = ". A model needs the config of Sentence Transformers, and weights in ONNX form"
    return InputError(
        f'cannot get {file} of the model "{model}": {reason}{hint * (model != MODEL)}'
    )
