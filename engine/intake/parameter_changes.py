"""Changes in mid-life of the parameters that only recall reads.

Nothing that is stored depends on them. So the memory is the same whenever a change is made, and a
copy of an agent can be given all of its changes before it sleeps.
"""

import json
from collections.abc import Container, Mapping
from typing import Any

from memgraph.engine.database import Agent
from memgraph.engine.parameters import Parameters
from memgraph.support.errors import InputError

CHANGEABLE = (
    *("gain", "score_gain", "decay", "decay_days", "spacing", "strength_noise", "cue_bonus"),
    *("rehearsal_gain", "told_gain", "trust_weight", "fill_slope", "routine_episodes"),
    *("source_confusion", "recall_noise", "recognition_threshold", "dating_noise"),
    *("near_threshold", "suggestibility", "overwriting", "gist"),
    *("floor", "crowding", "mixing", "likeness_power", "likeness_decay", "contiguity"),
)
_FORK = "`memgraph fork --set` relives the log with other parameters"


def change_parameters(agent: Agent, values: Mapping[str, Any]) -> Parameters:
    """All of them or none. A value that the agent has already is no change."""
    before = agent.parameters
    after = Parameters(**before.model_dump() | dict(values))
    changed = [name for name in values if getattr(after, name) != getattr(before, name)]
    if fixed := [name for name in changed if name not in CHANGEABLE]:
        raise InputError(
            f"{', '.join(fixed)} cannot change in mid-life. Only the parameters that act at recall"
            f" alone can: {', '.join(CHANGEABLE)}. {_FORK}"
        )
    _log(agent, [{"day": agent.present, "name": n, "value": getattr(after, n)} for n in changed])
    return agent.parameters


def copy_parameter_changes(
    original: Agent, twin: Agent, until: int | None = None, but: Container[str] = ()
) -> None:
    """Give a new agent another's changes, up to a day and but for some parameters."""
    changes = [row.data() for row in original.run("log/parameter_changes")]
    _log(twin, [c for c in changes if c["day"] <= (until or c["day"]) and c["name"] not in but])


def _log(agent: Agent, changes: list[dict[str, Any]]) -> None:
    if not changes:
        return
    latest = {change["name"]: change["value"] for change in changes}
    agent.parameters = agent.parameters.model_copy(update=latest)
    first = dict(agent.first_parameters)
    text = json.dumps({name: value for name, value in agent.parameters if value != first[name]})
    agent.restamp(text)
    agent.cache.clear()  # It holds the texts' strengths.
    agent.run("log/change_parameters", changes=changes, text=text, stamp=agent.cache.stamp)
