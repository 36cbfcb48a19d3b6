"""The file of `--rules`: the attentions that a fit has found for each study."""

import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter

from memgraph.engine import InputError
from memgraph.experiments.human import Source
from memgraph.experiments.study import Attention
from memgraph.support.errors import located
from memgraph.support.files import lines
from memgraph.support.validation import validated


class _Attentions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    attention: Attention | None = None
    told_attention: Attention | None = None


def load_rules(path: Source | None) -> dict[str, dict[str, float]]:
    if path is None:
        return {}
    try:
        values = tomllib.loads("".join(lines(Path(path))))
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise located(str(path), error) from None
    rules = validated(TypeAdapter(dict[str, _Attentions]), values, str(path))
    return {name: own.model_dump(exclude_none=True) for name, own in rules.items()}
