"""Tells the user of a name that the agent has never met, and of the names that come close."""

import logging
from collections.abc import Mapping
from difflib import get_close_matches

from memgraph.engine.database import Agent
from memgraph.support.hints import wants_hints

_log = logging.getLogger(__name__)


def warn_of_unknown(agent: Agent, roles: Mapping[str, str]) -> None:
    """`roles` says what each name was taken for."""
    if not roles or not (wants_hints() and _log.isEnabledFor(logging.WARNING)):
        return
    known = agent.run("schema/vocabulary")
    for name, role in roles.items():
        fitting = [row["name"] for row in known if role in row["roles"]]
        others = [row["roles"][0] for row in known if row["name"] == name]
        if close := _close_to(name, fitting):
            hint = "; did you mean " + " or ".join(f'"{other}"' for other in close) + "?"
        else:
            hint = f", only an {others[0]} of that name" if others else ""
        _log.warning('%s knows no %s "%s"%s', agent.name, role, name, hint)


def _close_to(name: str, known: list[str]) -> list[str]:
    by_lower_case = {other.lower(): other for other in known}
    contents = [other for other in by_lower_case if other.endswith(f"={name.lower()}")]
    close = contents or get_close_matches(name.lower(), by_lower_case, cutoff=0.75)
    return [by_lower_case[other] for other in close[:3]]
