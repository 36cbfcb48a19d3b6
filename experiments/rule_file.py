"""The file of `--rules`: what a fit has found for each experiment by itself."""

import tomllib
from pathlib import Path

from pydantic import TypeAdapter

from memgraph.engine import InputError
from memgraph.experiments.earlier.responding import Rule
from memgraph.experiments.earlier.settings import SETTINGS
from memgraph.experiments.human import Source
from memgraph.experiments.study import Attention
from memgraph.experiments.tables import validated
from memgraph.support.errors import located
from memgraph.support.files import lines


class Fitted(Rule):
    """Attentions, or else a response rule of release 0.1."""

    attention: Attention | None = None
    told_attention: Attention | None = None

    @property
    def is_response_rule(self) -> bool:
        return bool(self.model_fields_set & Rule.model_fields.keys())


def load_rules(path: Source | None) -> dict[str, Fitted]:
    if path is None:
        return {}
    try:
        values = tomllib.loads("".join(lines(Path(path))))
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise located(str(path), error) from None
    rules = validated(TypeAdapter(dict[str, Fitted]), values, str(path))
    for name, rule in rules.items():
        if rule.is_response_rule and name not in SETTINGS:
            problem = f'no experiment "{name}" has a response rule; only {", ".join(SETTINGS)} do'
            raise located(str(path), problem)
    return rules
