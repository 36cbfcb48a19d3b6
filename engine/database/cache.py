"""Keeps what a process has read of its agents from one transaction to the next."""

from collections.abc import Mapping

_MOST_AGENTS = 64


class AgentCache:
    """An agent is in the cache or with one transaction, never both, so threads share nothing."""

    def __init__(self) -> None:
        self._agents: dict[str, object] = {}

    def take(self, key: str) -> object:
        return self._agents.pop(key, None)

    def put_back(self, agents: Mapping[str, object]) -> None:
        """If there are too many then, those that were used longest ago are dropped."""
        self._agents |= agents
        for oldest in list(self._agents)[:-_MOST_AGENTS]:
            self._agents.pop(oldest, None)
