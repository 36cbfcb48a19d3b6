"""A replacement is a hidden agent that is being built to take another's place."""

import secrets

from memgraph.engine import InputError, Parameters
from memgraph.engine.database import Agent, names_of_agents
from memgraph.engine.paths import agent_key
from memgraph.transfer import graphs

SUFFIX = " (being erased)"


def create(agent: Agent, parameters: Parameters, token: int) -> Agent:
    name = agent.name + SUFFIX
    discard(agent)
    if name in names_of_agents(agent.transaction):
        raise InputError(f'erasing needs the name "{name}" for a while, and an agent has it')
    replacement = Agent.ensure(agent.transaction, name, parameters)
    replacement.run("transfer/mark_replacement", token=token)
    return replacement


def new_token() -> int:
    return secrets.randbits(63)


def find(agent: Agent, token: int | None = None) -> Agent | None:
    """The agent's replacement, locked. With a token, only if it was created with that one."""
    name = agent.name + SUFFIX
    rows = agent.transaction.run("transfer/replacement", agent=agent_key(name))
    is_found = rows and token in (None, rows[0]["token"])
    return Agent.lock(agent.transaction, name) if is_found else None


def discard(agent: Agent, token: int | None = None) -> None:
    if replacement := find(agent, token):
        graphs.remove(replacement)


def put_in_place(agent: Agent, replacement: Agent) -> None:
    """What keeps a live write from being logged twice goes over to the replacement."""
    agent.run("log/keep_tokens", days=list(range(agent.present, agent.last_day + 1)))
    agent.run("transfer/move_receipts", to=replacement.key)
    graphs.replace(agent, replacement, SUFFIX)
