"""Parameters from a TOML file."""

import os
import re
import tomllib
from pathlib import Path

from memgraph.engine.errors import located
from memgraph.engine.parameters import ParameterError, Parameters
from memgraph.engine.text import lines, origin


def load_parameters(path: str | os.PathLike[str]) -> Parameters:
    """The parameters that a TOML file sets, with the defaults for the others."""
    file = Path(path)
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
