"""A store over HTTP, for game engines."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial

from memgraph.engine import InputError, Naming, Store
from memgraph.stories import Templates
from memgraph.support.extras import needs_extra

with needs_extra("serve"):
    from fastapi import Depends, FastAPI
    from fastapi.security import HTTPBearer

from memgraph.live import failures, guard, hosting, routes, story_routes
from memgraph.live.examples import add_examples
from memgraph.live.nights import Nights
from memgraph.live.state import Service
from memgraph.live.tokens import Token, token_for
from memgraph.live.warm_up import warm_up

__all__ = ["serve"]

_log = logging.getLogger(__name__)


def serve(
    store: Store,
    host: str = "127.0.0.1",
    port: int = 8765,
    *,
    token: str | None = None,
    no_token: bool = False,
    naming: Naming | None = None,
    templates: Templates | None = None,
    allow_origins: Sequence[str] = (),
) -> None:
    """Answer requests until the process is interrupted.

    Each request needs `token`, or else `memgraph.live.service_token(store)`. With `no_token`, which
    is for loopback only, every program and user of this machine can read and delete the agents.
    The web pages of `allow_origins`, such as `http://localhost:5173`, may use the service.
    """
    if no_token:
        if token is not None:
            raise InputError("give `token` or `no_token`, not both")
        guard.check_loopback(host)
    needed = None if no_token else token_for(store, token)
    access = f"the token is {needed.source}" if needed else "any user of this machine can use it"
    app = application(store, needed, naming, templates, allow_origins)
    with hosting.listener(host, port) as listener:
        warm_up(store)
        name = f"[{host}]" if ":" in host else host
        page = f"http://{name}:{listener.getsockname()[1]}/docs"
        ready = partial(_log.info, "Serving. The routes are at %s (%s)", page, access)
        hosting.run(app, listener, ready)


def application(
    store: Store,
    token: Token | None,
    naming: Naming | None,
    templates: Templates | None = None,
    allow_origins: Sequence[str] = (),
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Service]]:
        with closing(Nights()) as nights:
            yield {"service": Service(store, nights, naming, templates)}

    summary = "An episodic memory that remembers, forgets and misremembers."
    app = hosting.new_app("memgraph", summary, lifespan, token, allow_origins)
    # The guard checks the token. This only gives the OpenAPI page a place to enter it.
    bearer = token and HTTPBearer(description=f"The token is {token.source}.", auto_error=False)
    login = [Depends(bearer)] if bearer else []
    for router in (routes.router, story_routes.router):
        app.include_router(router, dependencies=login, responses=failures.RESPONSES)
    add_examples(app)
    return app
