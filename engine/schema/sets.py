"""The paper's P(X|Y), from the counters of sets of up to three schema nodes (§3.2.4)."""

import logging
from collections.abc import Iterator, Sequence

from memgraph.engine import paths
from memgraph.engine.database import Agent
from memgraph.engine.results import Probability
from memgraph.engine.schema.bag import SchemaBag
from memgraph.engine.schema.counting import MAX_SET_SIZE
from memgraph.engine.schema.suggestions import warn_of_unknown
from memgraph.support.errors import InputError

_log = logging.getLogger(__name__)


def probability(agent: Agent, of: Sequence[str], given: Sequence[str]) -> Probability:
    asked = list(dict.fromkeys([*of, *given]))
    if not of:
        raise InputError("name at least one goal, action or slot content to count")
    if len(asked) > MAX_SET_SIZE:
        raise InputError(
            f"the schema counts sets of at most {MAX_SET_SIZE} names, and these are {len(asked)}"
        )
    schema = SchemaBag(agent)
    schema.read_nodes(key for name in asked for key in _readings(name))
    keys = {name: next((k for k in _readings(name) if k in schema.nodes), "") for name in asked}
    unknown = [name for name in asked if not keys[name]]
    warn_of_unknown(agent, dict.fromkeys(unknown, "goal, action or slot content"))
    count = _count(schema, set(keys.values()))
    if not count and not unknown:
        _log.warning("%s never share a trace", " and ".join(f'"{name}"' for name in asked))
    base = _count(schema, {keys[name] for name in given}) if given else schema.episodes
    return Probability(count, base, count / base if base else None)


def _readings(name: str) -> Iterator[str]:
    """The keys that a name can mean: a node, or else `node.slot=object`, split anywhere."""
    yield paths.escape(name)
    for equals in (i for i, character in enumerate(name) if character == "="):
        for dot in (i for i in reversed(range(equals)) if name[i] == "."):
            yield paths.slot_content(name[:dot], name[dot + 1 : equals], name[equals + 1 :])


def _count(schema: SchemaBag, nodes: set[str]) -> int:
    key = paths.SET_SEPARATOR.join(sorted(nodes))
    if key in schema.nodes:
        return schema.nodes[key].count
    return schema.holders[key].sets[key] if key in schema.holders else 0
