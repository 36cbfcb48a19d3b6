"""Results as JSON data, and how today's results differ from those that a release gave."""

import dataclasses
from collections.abc import Mapping
from math import isclose
from types import SimpleNamespace

from pydantic import BaseModel


def plain(result, without=()):
    """A result as JSON data, without the fields of some names."""
    if (fields := _fields(result)) is not None:
        return {n: plain(value, without) for n, value in fields.items() if n not in without}
    if isinstance(result, Mapping):
        return {key: plain(value, without) for key, value in result.items()}
    if isinstance(result, list | tuple):
        return [plain(value, without) for value in result]
    return result if isinstance(result, str | int | float | None) else str(result)


def differences(released, today, path=""):
    """A result may gain fields. A list or a mapping, such as a node's slots, may gain nothing."""
    if isinstance(released, dict) and _fields(today) is not None:
        for name, value in released.items():
            if hasattr(today, name):
                yield from differences(value, getattr(today, name), f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone"
    elif isinstance(released, dict) and isinstance(today, Mapping) and {*today} == {*released}:
        for key, value in released.items():
            yield from differences(value, today[key], f"{path}[{key!r}]")
    elif isinstance(released, list) and isinstance(today, list | tuple):
        if len(released) != len(today):
            yield f"{path} had {len(released)} items, and has {len(today)}"
            return
        for number, pair in enumerate(zip(released, today, strict=True)):
            yield from differences(*pair, f"{path}[{number}]")
    elif not _is_same(released, plain(today)):
        yield f"{path} was {released!r}, and is {plain(today)!r}"


def _fields(result):
    if dataclasses.is_dataclass(result):
        return {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}
    if isinstance(result, BaseModel):
        return dict(result)
    return vars(result) if isinstance(result, SimpleNamespace) else None


def _is_same(released, today):
    """A sum of floats depends a little on its order."""
    if isinstance(released, float) and isinstance(today, int | float):
        return isclose(released, today, abs_tol=1e-9)
    return released == today
