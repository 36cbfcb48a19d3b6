"""A store over HTTP, for game engines."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing

from memgraph.engine import Naming, Store
from memgraph.stories import Templates
from memgraph.support.extras import needs_extra

with needs_extra("serve"):
    from fastapi import Depends, FastAPI
    from fastapi.security import HTTPBearer

from memgraph.live import failures, guard, hosting, routes, story_routes
from memgraph.live.examples import add_examples
from memgraph.live.nights import Nights
from memgraph.live.state import Service
from memgraph.live.warm_up import warm_up

__all__ = ["serve"]

_log = logging.getLogger(__name__)


def serve(
    store: Store,
    host: str = "127.0.0.1",
    port: int = 8765,
    *,
    token: str | None = None,
    naming: Naming | None = None,
    templates: Templates | None = None,
    allow_origins: Sequence[str] = (),
) -> None:
    """Answer requests until the process is interrupted. Any host but loopback needs a token.

    The web pages of `allow_origins`, such as `http://localhost:5173`, may use the service.
    """
    guard.check_exposure(host, token)
    app = application(store, token, naming, templates, allow_origins)
    with hosting.listener(host, port) as listener:
        warm_up(store)
        name = f"[{host}]" if ":" in host else host
        page = f"http://{name}:{listener.getsockname()[1]}/docs"
        hosting.run(app, listener, lambda: _log.info("Serving. The routes are at %s", page))


def application(
    store: Store,
    token: str | None,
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
    login = [Depends(HTTPBearer(auto_error=False))] if token else []
    for router in (routes.router, story_routes.router):
        app.include_router(router, dependencies=login, responses=failures.RESPONSES)
    add_examples(app)
    return app
