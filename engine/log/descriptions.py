"""What a user has said of the likeness of names: their features, and which others they are like."""

from collections.abc import Mapping, Sequence

from memgraph.engine.database import Agent
from memgraph.engine.log.aliases import Matcher, weights_by
from memgraph.engine.results import Description
from memgraph.support.errors import InputError
from memgraph.support.values import checked_name, checked_number, shown

Features = Mapping[str, Mapping[str, str] | Sequence[str]]
"""By name, its features: `{"hair": "red", "build": "slim"}`, or a list like `["warm", "dark"]`."""
Alike = Mapping[str, Mapping[str, float]]
"""By name, other names and how like it each is, from 0 to 1."""

MAX_DESCRIBED = 20_000
MAX_FEATURES = 100
_MAX_MATCHED = 2_000
_MOST_MATCHES, _LEAST_MATCH = 16, 0.2
"""Of what a matcher says of a name, only the nearest are kept."""


def descriptions_of(features: Features, alike: Alike) -> list[Description]:
    for given, example in (
        (features, '{"Dana": {"hair": "red"}}'),
        (alike, '{"red": {"pink": 0.6}}'),
    ):
        if not isinstance(given, Mapping):
            raise InputError(f"describe by name, as in {example}, not with {shown(given)}")
    own = {checked_name(name, "a name"): _features(name, one) for name, one in features.items()}
    pairs = {checked_name(name, "a name"): _pairs(name, one) for name, one in alike.items()}
    return [
        Description(name, own.get(name, ()), pairs.get(name, {}))
        for name in sorted(own.keys() | pairs.keys())
    ]


def alike_by(near: Matcher, names: Sequence[str]) -> dict[str, dict[str, float]]:
    """What a matcher says of some names, so that an agent can keep it."""
    names = sorted({checked_name(name, "a name") for name in names})
    if len(names) > _MAX_MATCHED:
        raise InputError(
            f"a matcher compares each pair, so give at most {_MAX_MATCHED:,} names, and not"
            f" {len(names):,}"
        )
    found = {}
    for name in names:
        weighed = sorted(zip(weights_by(near, name, names), names, strict=True), reverse=True)
        nearest = [(w, other) for w, other in weighed if other != name and w >= _LEAST_MATCH]
        found[name] = {other: round(weight, 6) for weight, other in nearest[:_MOST_MATCHES]}
    return found


def describe(agent: Agent, descriptions: Sequence[Description]) -> None:
    """Each takes the place of its name's earlier one. An empty one only takes that away."""
    if descriptions:
        agent.restamp(descriptions)
        agent.cache.clear()
        rows = [_row(one) for one in descriptions]
        ((count,),) = agent.run("log/describe", rows=rows, stamp=agent.cache.stamp)
        if count > MAX_DESCRIBED:
            raise InputError(f"an agent can have descriptions of at most {MAX_DESCRIBED:,} names")


def described(agent: Agent) -> list[Description]:
    return [
        Description(name, tuple(features), dict(zip(alike, weights, strict=True)))
        for name, features, alike, weights in agent.run("log/described")
    ]


def _row(one: Description) -> dict[str, object]:
    alike = _few(one.name, sorted(one.alike))
    weights = [one.alike[other] for other in alike]
    return {"name": one.name, "features": one.features, "alike": alike, "weights": weights}


def _features(name: str, given: object) -> tuple[str, ...]:
    what = f'a feature of "{name}"'
    if isinstance(given, Mapping):
        found = {f"{checked_name(k, what)}={checked_name(v, what)}" for k, v in given.items()}
    elif isinstance(given, list | tuple | set | frozenset):
        found = {checked_name(one, what) for one in given}
    else:
        raise InputError(f'features are like {{"hair": "red"}} or ["warm"], not {shown(given)}')
    return tuple(_few(name, sorted({one.casefold() for one in found})))


def _pairs(name: str, given: object) -> dict[str, float]:
    if not isinstance(given, Mapping):
        raise InputError(f'what is like "{name}" is given as {{"pink": 0.6}}, not {shown(given)}')
    found = {checked_name(k, "a name"): checked_number(v, "a likeness") for k, v in given.items()}
    if not all(0 <= weight <= 1 for weight in found.values()):
        raise InputError(f'a likeness is from 0 to 1, and one of "{name}" is not')
    return {other: float(found[other]) for other in _few(name, sorted(found))}


def _few(name: str, items: list[str]) -> list[str]:
    if len(items) > MAX_FEATURES:
        raise InputError(f'"{name}" can have at most {MAX_FEATURES} features, and as many like it')
    return items
