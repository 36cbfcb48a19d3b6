"""What an agent has been told. It is kept beside the episodes."""

from typing import NamedTuple

from memgraph.engine.database import Agent
from memgraph.engine.log import Step, read_trace


class Hearsay(NamedTuple):
    day: int
    number: int
    teller: str
    about: int
    """The day on which it is said to have happened."""
    steps: tuple[Step, ...]
    secret: bool
    confidence: float = 1.0
    """How sure the agent is that it was told this."""

    @property
    def names(self) -> set[str]:
        objects = {obj for step in self.steps for _, obj in step.slots}
        return objects | {step.name for step in self.steps}


def heard_about(agent: Agent, since: int, until: int) -> list[Hearsay]:
    rows = agent.run("recall/hearsay", since=since, until=until) if agent.has_heard else []
    return [
        Hearsay(day, number, teller, about, read_trace(trace), secret)
        for day, number, teller, about, trace, secret in rows
    ]
