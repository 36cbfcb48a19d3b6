"""Counts and conditional probabilities from the schema bag (§3.2.4)."""

import logging
from collections.abc import Iterator, Sequence

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.counting import MAX_SET_SIZE
from memgraph.engine.errors import InputError
from memgraph.engine.places import LIFE
from memgraph.engine.results import Probability
from memgraph.engine.schema_bag import SchemaBag
from memgraph.engine.vocabulary import warn_of_unknown

_log = logging.getLogger(__name__)


def probability(agent: Agent, of: Sequence[str], given: Sequence[str]) -> Probability:
    asked = list(dict.fromkeys([*of, *given]))
    if not of:
        raise InputError("name at least one goal, action or slot content to count")
    if len(asked) > MAX_SET_SIZE:
        raise InputError(
            f"the schema counts sets of at most {MAX_SET_SIZE} names, and these are {len(asked)}"
        )
    schema = agent.schema
    schema.read_members(agent.transaction, (key for name in asked for key in _readings(name)))
    keys = {name: next((k for k in _readings(name) if k in schema.members), "") for name in asked}
    unknown = [name for name in asked if not keys[name]]
    warn_of_unknown(agent, dict.fromkeys(unknown, "goal, action or slot content"))
    count = _count(schema, set(keys.values()))
    if not count and not unknown:
        _log.warning("%s never share a trace", " and ".join(f'"{name}"' for name in asked))
    if given:
        base = _count(schema, {keys[name] for name in given})
    else:
        schema.read_contexts(agent.transaction, [LIFE])
        base = schema.contexts[LIFE].count
    return Probability(count, base, count / base if base else None)


def _readings(name: str) -> Iterator[str]:
    """The keys that a name can mean: a node, or else `node.slot=object`, split anywhere."""
    yield names.escape(name)
    for equals in (i for i, character in enumerate(name) if character == "="):
        for dot in (i for i in reversed(range(equals)) if name[i] == "."):
            yield names.slot_content(name[:dot], name[dot + 1 : equals], name[equals + 1 :])


def _count(schema: SchemaBag, members: set[str]) -> int:
    key = names.MEMBER_SEPARATOR.join(sorted(members))
    if key in schema.members:
        return schema.members[key].count
    return schema.holders[key].sets[key] if key in schema.holders else 0
