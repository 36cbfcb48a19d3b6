"""Creates agents, with the memories that their characters bring along."""

from dataclasses import replace

from memgraph.engine.database import Agent, Transaction
from memgraph.engine.emotion import Character, Memento
from memgraph.engine.intake import days
from memgraph.engine.log import Line, Record, columns_of
from memgraph.engine.parameters import Parameters


def ensure_agent(
    transaction: Transaction,
    name: str,
    parameters: Parameters | None,
    character: Character | None = None,
) -> Agent:
    """Lock an agent, after creating it if it is new. Its backstory opens day 1 of its log."""
    agent = Agent.ensure(transaction, name, parameters, character)
    if agent.last_day == 0 and (lines := backstory_of(agent)):
        days.append(agent, {1: lines}, {1: []})
    return agent


def backstory_of(agent: Agent) -> list[Line]:
    character = agent.parameters.character
    return [_line(memento, agent.name) for memento in character.backstory] if character else []


def _line(memento: Memento, agent: str) -> Line:
    fields = memento.model_dump(exclude={"action"} if memento.feeling else {"action", "intensity"})
    record = Record.of([memento.action], day=1, agent=agent, **fields)
    assert record.scene
    return Line.read(*columns_of(replace(record, scene=replace(record.scene, backstory=True))))
