"""The ecphory model's parameters as a TOML file."""

import os
import tomllib
from pathlib import Path

import tomli_w

from memgraph.engine import InputError
from memgraph.support.errors import located
from memgraph.support.files import lines, origin, written_whole
from memgraph.tulving.ecphory import Ecphory, EcphoryError

FORMAT = 1

_FITTED = Path(__file__).with_name("fitted.toml")


def load_ecphory(path: str | os.PathLike[str] | None = None) -> Ecphory:
    """From a file that `write_ecphory` wrote. Without one, the shipped fit."""
    file = Path(path or _FITTED)
    text = list(lines(file))
    try:
        values = tomllib.loads("".join(text))
        if values.pop("format", FORMAT) != FORMAT:
            raise InputError(f"{file} is from a newer memgraph; upgrade to read it")
        return Ecphory(**values)
    except tomllib.TOMLDecodeError as error:
        raise located(str(file), error) from None
    except EcphoryError as error:
        keys = [line.partition("=")[0].strip() for line in text]
        where = origin(file, keys.index(error.name) + 1) if error.name in keys else str(file)
        raise located(where, error) from None


def write_ecphory(ecphory: Ecphory, path: str | os.PathLike[str]) -> None:
    """Write a file that `load_ecphory` reads."""
    with written_whole(Path(path)) as file:
        tomli_w.dump({"format": FORMAT, **ecphory.model_dump()}, file)
