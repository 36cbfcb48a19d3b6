"""Gives an older agent all of today's parameters, and no others."""

import json
from typing import Any

from memgraph.engine import log
from memgraph.engine.database import Agent, Transaction
from memgraph.engine.parameters import Parameters, preset
from memgraph.engine.paths import agent_key
from memgraph.support.errors import InputError, ServerError

_GONE = ("keeps_time", "late_birth", "random_ties")
_OLD_PRESETS = {(1.22, 0.687): "human", (5.0, 0.5): "sharp", (0.6, 1.0): "forgetful"}
"""By their `gain` and `decay`. All had the `near_threshold` 0.397."""


def stored_parameters(transaction: Transaction, name: str) -> dict[str, Any]:
    """Those that it was created with. This locks the agent, as `Agent.lock` could not yet."""
    (row,) = transaction.run("memory/lock", agent=agent_key(name), purpose="change")
    return dict(json.loads(row["first_parameters"]))


def complete_parameters(transaction: Transaction, name: str) -> None:
    """A missing one gets its default. So does a `told_gain` of 0, which chose another model."""
    stored = stored_parameters(transaction, name)
    kept = {k: v for k, v in stored.items() if k not in _GONE and (k, v) != ("told_gain", 0)}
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


def accept_refitted_preset(agent: Agent) -> None:
    """An agent keeps its own values, and an import that names its preset still goes through."""
    own = agent.first_parameters
    name = _OLD_PRESETS.get((own.gain, own.decay)) if own.near_threshold == 0.397 else None
    if name and not log.excluded(agent, "setting"):
        now = preset(name)
        refitted = (
            key for key in sorted(now.model_fields_set) if getattr(now, key) != getattr(own, key)
        )
        log.exclude(agent, "setting", (log.hash_of_parameter(now, key) for key in refitted))
