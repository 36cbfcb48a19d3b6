"""Actions of later days are in the log, but recall cannot see them before their nights."""

import logging

from memgraph.engine.database import Agent
from memgraph.support.hints import wants_hints

_log = logging.getLogger(__name__)


def warn_of_waiting(agent: Agent, since: int, until: int) -> None:
    """If a question's span has such days. One warning a day is enough."""
    last = min(until, agent.last_day)
    if (
        max(since, agent.present + 1) <= last
        and agent.cache.warned_on != agent.present
        and wants_hints()
    ):
        agent.cache.warned_on = agent.present
        _log.warning(
            '"%s" is still on day %d, and its log goes on to day %d. It recalls a later day only'
            " when the nights before it are slept; consolidate through night %d",
            *(agent.name, agent.present, agent.last_day, last - 1),
        )
