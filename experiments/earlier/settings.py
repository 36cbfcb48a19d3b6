"""The settings with which release 0.1 ran its five experiments."""

from pathlib import Path
from typing import Any, NamedTuple

from memgraph.engine import Parameters
from memgraph.engine.parameters import OFF_FOR_OLDER, preset

RULES = Path(__file__).with_name("rules.toml")


class Settings(NamedTuple):
    subjects: int
    delays: tuple[int, ...]
    switch: dict[str, Any]
    """It removes each of the experiment's effects, but for those in `_OWN_SWITCHES`."""


SETTINGS = {
    "false-memory": Settings(8, (0, 2, 3, 7), {"forgetting": False}),
    "retention": Settings(4, (0, 1, 2, 7, 14, 42, 120, 365), {"forgetting": False}),
    "dating": Settings(6, tuple(range(7, 70, 7)), {"dating_noise": 0}),
    "output-order": Settings(8, (1, 8, 15), {"fill_threshold": 1, "merging": False}),
    "misinformation": Settings(16, (0, 7), {"suggestibility": 0, "overwriting": 0}),
}
_OWN_SWITCHES = {"intrusions grow from 1 to 16 earlier visits": {"fill_threshold": 1}}


def switch_of(experiment: str, effect: str) -> dict[str, Any]:
    return _OWN_SWITCHES.get(effect, SETTINGS[experiment].switch)


def as_in_release(parameters: Parameters | None) -> Parameters:
    """There `human` was another preset, and a file could not turn on what was added later."""
    if parameters is None or parameters == preset("human"):
        return preset("human-0.1")
    added = OFF_FOR_OLDER.keys() - {"appraisal", "suggestibility"} - parameters.model_fields_set
    return parameters.model_copy(update={name: OFF_FOR_OLDER[name] for name in added})
