"""Changes parameters by name, where `fading.0` is the first item of `fading`."""

from collections.abc import Mapping
from typing import Any

from memgraph.engine import InputError, Parameters


def with_changes(parameters: Parameters, changes: Mapping[str, Any]) -> Parameters:
    values = parameters.model_dump(mode="json")
    for name, value in changes.items():
        holder, key = _place_of(name, values)
        holder[key] = value
    return Parameters(**values)


def parameter_called(parameters: Parameters, name: str) -> Any:
    holder, key = _place_of(name, parameters.model_dump(mode="json"))
    return holder.get(key) if isinstance(holder, dict) else holder[key]


def _place_of(name: str, values: dict[str, Any]) -> tuple[Any, str | int]:
    """Where a name points in `values`: for `fading.0`, the list `fading` and the index 0."""
    parameter, has_item, item = name.partition(".")
    if parameter == "seed":
        raise InputError("seed: each subject has its own; give the experiment another --seed")
    if parameter not in values:
        raise InputError(f"{parameter}: no such parameter; `memgraph parameters` lists them")
    whole = values[parameter]
    if not has_item:
        return values, parameter
    if isinstance(whole, dict):
        return whole, item
    if isinstance(whole, list) and item in map(str, range(len(whole))):
        return whole, int(item)
    raise InputError(f'{parameter} has no item "{item}"')
