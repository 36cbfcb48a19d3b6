"""How much an agent has lived, and how much it still holds."""

from memgraph.engine import intake, log
from memgraph.engine.database import Agent
from memgraph.engine.results import Status


def status(agent: Agent) -> Status:
    (row,) = agent.run("memory/status")
    episodes, details = row["episodes"], row["details"]
    for days in log.batches_of_days(row["unsized"]):
        for day, lines in log.read(agent, days).items():
            size = intake.size_of(agent, day, lines)
            episodes += int(size["episodes"])
            details += int(size["details"])
    return Status(
        agent.name,
        days=agent.last_day,
        actions=row["actions"],
        episodes=episodes,
        lived_details=details,
        slept_through=agent.present - 1,
        stored_details=row["stored"],
        objects=row["objects"],
        texts=row["texts"],
    )
