"""Gives an older agent all of today's parameters, and no others."""

import json
from typing import Any

from memgraph.engine.database import Transaction
from memgraph.engine.parameters import Parameters
from memgraph.engine.paths import agent_key
from memgraph.support.errors import InputError, ServerError

_GONE = ("keeps_time", "late_birth", "random_ties")
_OLD_DEFAULTS = (("told_gain", 0), ("majority", 0.5))


def stored_parameters(transaction: Transaction, name: str) -> dict[str, Any]:
    """Those that it was created with. This locks the agent, as `Agent.lock` could not yet."""
    (row,) = transaction.run("memory/lock", agent=agent_key(name), purpose="change")
    return dict(json.loads(row["first_parameters"]))


def complete_parameters(transaction: Transaction, name: str) -> None:
    """A missing one gets its default. So does one that had an earlier default."""
    stored = stored_parameters(transaction, name)
    kept = {k: v for k, v in stored.items() if k not in _GONE and (k, v) not in _OLD_DEFAULTS}
    try:
        parameters = Parameters(**kept)
    except InputError as error:
        raise ServerError(f'"{name}" cannot be migrated: {error}') from error
    text = parameters.model_dump_json()
    transaction.run(
        "migrations/set_parameters",
        agent=agent_key(name),
        parameters=text,
        settling_days=parameters.settling_days,
    )
