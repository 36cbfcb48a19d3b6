"""What all of the service's requests share."""

from collections.abc import AsyncIterator
from functools import cache
from typing import Annotated, Any

from fastapi import Depends, Request

from memgraph import lexicon
from memgraph.engine import Memory, Naming, Store
from memgraph.engine.recall import read_hours
from memgraph.live.messages import Describing, Matching
from memgraph.live.nights import Nights
from memgraph.stories import Templates

_MATCHERS = {name: cache(make) for name, make in lexicon.MATCHERS.items()}


class Service:
    def __init__(
        self, store: Store, nights: Nights, naming: Naming | None, templates: Templates | None
    ) -> None:
        self.store, self.nights, self.naming, self.templates = store, nights, naming, templates
        self.memory = cache(store.memory)  # A `Memory` is only a name, but finding it is a query.

    def memories(self, agent: str | None) -> list[Memory]:
        return self.store.memories() if agent is None else [self.store.memory(agent)]


async def _service(request: Request) -> AsyncIterator[Service]:
    service: Service = request.state.service
    with service.nights.giving_way():
        yield service


Served = Annotated[Service, Depends(_service, scope="function")]


def keywords(question: Matching | Describing) -> dict[str, Any]:
    """For the function that answers it."""
    matchers = [_MATCHERS[way]() for way in question.near]
    near = lexicon.any_of(*matchers) if matchers else None
    fields: dict[str, Any] = question.model_dump(exclude={"agent"}) | {"near": near}
    if text := fields.pop("hours", None):
        fields["hours"] = read_hours(text)
    return fields
