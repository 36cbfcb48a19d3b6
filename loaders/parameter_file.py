"""Parameters from a TOML file."""

import json
import os
import re
import textwrap
import tomllib
from pathlib import Path

import tomli_w

from memgraph.engine import Parameters
from memgraph.engine.parameters import PRESETS, ParameterError
from memgraph.support.errors import located
from memgraph.support.files import lines, origin


def load_parameters(path: str | os.PathLike[str]) -> Parameters:
    """The parameters that a TOML file sets, with the defaults for the others.

    `human`, `sharp` and `forgetful` name presets, unless a file has that name.
    """
    file = Path(path) if Path(path).is_file() else PRESETS.get(str(Path(path)), Path(path))
    text = list(lines(file))
    try:
        values = tomllib.loads("".join(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise located(str(file), error) from None
    try:
        _refuse_strays(values.get("salience"), file)
        return Parameters(**values)
    except ParameterError as error:
        key = re.compile(rf"""\s*[\["']*{re.escape(error.name)}\b""")
        number = next((n for n, line in enumerate(text, 1) if key.match(line)), 1)
        raise located(origin(file, number), error) from None


def _refuse_strays(salience: object, file: Path) -> None:
    """TOML puts every line below `[salience]` into that table, which is easy to overlook."""
    if isinstance(salience, dict):
        for name in salience:
            if "_" in name and name in Parameters.model_fields:
                raise located(str(file), f"{name} stands below [salience]; move it above")


def as_toml(parameters: Parameters, *, defaults: bool = True) -> str:
    """Each parameter under a comment that says what it means, or only those off their default."""
    blocks = []
    values = parameters.model_dump(exclude_none=True, exclude_defaults=not defaults)
    for name, value in values.items():
        meaning = Parameters.model_fields[name].description or ""
        comment = textwrap.fill(meaning, 100, initial_indent="# ", subsequent_indent="# ")
        is_table = isinstance(value, dict)
        setting = tomli_w.dumps({name: value}) if is_table else f"{name} = {json.dumps(value)}\n"
        blocks.append(f"{comment}\n{setting}")
    return "\n".join(blocks)
