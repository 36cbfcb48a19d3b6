"""Counts and conditional probabilities from the schema bag (§3.2.4)."""

import logging
from collections.abc import Iterator, Mapping, Sequence

import neo4j

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.counting import MAX_SET_SIZE
from memgraph.engine.errors import InputError
from memgraph.engine.places import LIFE
from memgraph.engine.results import Probability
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
    candidates = [LIFE, *(key for name in asked for key in _readings(name))]
    rows = {row["key"]: row for row in agent.run("schema/members", keys=candidates)}
    keys = {name: next((key for key in _readings(name) if key in rows), "") for name in asked}
    unknown = [name for name in asked if not keys[name]]
    warn_of_unknown(agent, dict.fromkeys(unknown, "goal, action or slot content"))
    count = _count(rows, set(keys.values()))
    if not count and not unknown:
        _log.warning("%s never share a trace", " and ".join(f'"{name}"' for name in asked))
    base = _count(rows, {keys[name] for name in given} or {LIFE})
    return Probability(count, base, count / base if base else None)


def _readings(name: str) -> Iterator[str]:
    """The keys that a name can mean: a node, or else `node.slot=object`, split anywhere."""
    yield names.escape(name)
    for equals in (i for i, character in enumerate(name) if character == "="):
        for dot in (i for i in reversed(range(equals)) if name[i] == "."):
            yield names.slot_content(name[:dot], name[dot + 1 : equals], name[equals + 1 :])


def _count(rows: Mapping[str, neo4j.Record], members: set[str]) -> int:
    if not members <= rows.keys():
        return 0
    if len(members) == 1:
        return int(rows[min(members)]["count"])
    for holder in members:
        partners = names.MEMBER_SEPARATOR.join(sorted(members - {holder}))
        if partners in rows[holder]["partners"]:
            return int(rows[holder]["together"][rows[holder]["partners"].index(partners)])
    return 0
