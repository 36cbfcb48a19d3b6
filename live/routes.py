"""The service's routes, each the twin of a command. Their docstrings are the OpenAPI page.

Names travel in the query or the body and never in the path, so a name can hold any character.
"""

from typing import Annotated

from fastapi import APIRouter, Query

from memgraph import transfer
from memgraph.engine import Dating, Parameters, Probability, Recognition, Recollection, Status
from memgraph.engine.access import day_of
from memgraph.live import messages
from memgraph.live.nights import Sleep
from memgraph.live.state import Served, keywords

router = APIRouter()


@router.post("/agents", tags=["agents"])
def create_agent(service: Served, new: messages.NewAgent) -> Status:
    """Create an agent. One that exists is left as it is, unless you give other parameters."""
    parameters = None if new.parameters is None else Parameters(**new.parameters)
    return service.store.create(new.agent, parameters).status()


@router.get("/agents", tags=["agents"])
def list_agents(service: Served, which: Annotated[messages.SomeAgents, Query()]) -> list[Status]:
    """How much each agent has lived, and how much it still holds."""
    return [memory.status() for memory in service.memories(which.agent)]


@router.post("/records", tags=["living"])
def record(service: Served, batch: messages.Batch) -> messages.Receipt:
    """Log a batch, wholly or not at all. If no answer comes, send it again with the same id."""
    records = [line.as_record(f"records.{n}") for n, line in enumerate(batch.records)]
    return messages.Receipt(service.store.record(records, batch=batch.batch, naming=service.naming))


@router.post("/nights", tags=["living"], status_code=202)
def start_nights(service: Served, bedtime: messages.Bedtime) -> list[Sleep]:
    """Sleep every night that is due through `day`, in the background. It is safe to repeat."""
    days = [(memory, day_of(memory, bedtime.day)) for memory in service.memories(bedtime.agent)]
    return [sleep for memory, day in days for sleep in service.nights.ask([memory], day)]


@router.get("/nights", tags=["living"])
async def watch_nights(service: Served) -> list[Sleep]:
    """The progress or the failure of each agent that this process has been asked to sleep."""
    return service.nights.progress()


@router.get("/recall", tags=["remembering"])
def recall(service: Served, cue: Annotated[messages.Search, Query()]) -> list[Recollection]:
    """The latest episodes that match a cue, with their gaps filled from the schema."""
    return service.memory(cue.agent).recall(**keywords(cue))


@router.post("/recall", tags=["remembering"])
def recall_aloud(service: Served, cue: messages.Search) -> list[Recollection]:
    """Recall aloud, which logs what is said. A repeat on the same day strengthens it no further."""
    return service.memory(cue.agent).recall(**keywords(cue), aloud=True)


@router.get("/recognise", tags=["remembering"])
def recognise(service: Served, cue: Annotated[messages.Cue, Query()]) -> Recognition:
    """Did this happen?"""
    return service.memory(cue.agent).recognise(**keywords(cue))


@router.get("/date", tags=["remembering"])
def date(service: Served, cue: Annotated[messages.Search, Query()]) -> list[Dating]:
    """When did it happen? One answer for each episode that is recalled."""
    return service.memory(cue.agent).date(**keywords(cue))


@router.get("/schema", tags=["remembering"])
def schema(service: Served, odds: Annotated[messages.Odds, Query()]) -> Probability:
    """P(of | given), over the episodes that have these names on one trace."""
    return service.memory(odds.agent).schema(odds.of, odds.given)


@router.post("/checkpoints", tags=["saved games"])
def checkpoint(service: Served, saved: messages.SavedAgents) -> transfer.Checkpoint:
    """Save one agent, or the whole store, in place of what this name held of it."""
    with service.nights.paused():
        return transfer.checkpoint(service.store, saved.name, saved.agent)


@router.get("/checkpoints", tags=["saved games"])
def list_checkpoints(service: Served) -> list[transfer.Checkpoint]:
    """Each checkpoint, with the present day of each agent that it has saved."""
    return transfer.checkpoints(service.store)


@router.delete("/checkpoints", tags=["saved games"], status_code=204)
def delete_checkpoint(service: Served, saved: Annotated[messages.SavedGame, Query()]) -> None:
    """Delete a checkpoint. The agents stay as they are."""
    transfer.delete_checkpoint(service.store, saved.name)


@router.post("/rollback", tags=["saved games"])
def rollback(service: Served, saved: messages.SavedAgents) -> transfer.Rollback:
    """Put agents back as a checkpoint saved them, and cancel the nights that they wait for."""
    with service.nights.paused():
        done = transfer.rollback(service.store, saved.name, saved.agent)
        service.nights.cancel([*done.restored, *done.deleted])
    return done
