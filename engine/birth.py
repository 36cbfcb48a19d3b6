"""Creates agents, with the memories that their characters are born with."""

from dataclasses import replace

from memgraph.engine import intake
from memgraph.engine.agent import Agent
from memgraph.engine.character import Character, Memento
from memgraph.engine.database import Transaction
from memgraph.engine.entries import Entry
from memgraph.engine.parameters import Parameters
from memgraph.engine.records import Record


def ensure(
    transaction: Transaction,
    name: str,
    parameters: Parameters | None,
    character: Character | None = None,
) -> Agent:
    """Lock an agent, after creating it if it is new. Its backstory opens day 1 of its log."""
    agent = Agent.ensure(transaction, name, parameters, character)
    born_with = agent.parameters.character
    if born_with and born_with.backstory and agent.last_day == 0:
        entries = [_entry(memento, name) for memento in born_with.backstory]
        intake.append(agent, {1: entries}, {1: []})
    return agent


def _entry(memento: Memento, agent: str) -> Entry:
    fields = memento.model_dump(exclude={"action"} if memento.feeling else {"action", "intensity"})
    record = Record.of([memento.action], day=1, agent=agent, **fields)
    assert record.scene
    return Entry.of(replace(record, scene=replace(record.scene, backstory=True)))
