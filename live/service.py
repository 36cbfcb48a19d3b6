"""A store over HTTP, for game engines."""

import logging
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from memgraph.engine import InputError, Naming, Store
from memgraph.stories import Templates
from memgraph.support.extras import needs_extra

with needs_extra("serve"):
    import uvicorn
    from fastapi import Depends, FastAPI
    from fastapi.security import HTTPBearer
    from fastapi_offline import FastAPIOffline
    from starlette.middleware import Middleware
    from starlette.middleware.cors import CORSMiddleware

from memgraph.live import failures, guard, routes, story_routes
from memgraph.live.nights import Nights
from memgraph.live.state import Service
from memgraph.live.warm_up import warm_up

__all__ = ["serve"]

_IDLE_SECONDS = 120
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
    config = uvicorn.Config(
        application(store, token, naming, templates, allow_origins),
        lifespan="on",
        ws="none",
        log_level="warning",
        timeout_keep_alive=_IDLE_SECONDS,
    )
    with _listener(host, port) as listener:
        warm_up(store)
        name = f"[{host}]" if ":" in host else host
        _log.info("Serving. The routes are at http://%s:%d/docs", name, listener.getsockname()[1])
        uvicorn.Server(config).run([listener])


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

    app: FastAPI = FastAPIOffline(
        title="memgraph",
        summary="An episodic memory that remembers, forgets and misremembers.",
        version=version("memgraph-episodic"),
        redoc_url=None,
        static_url="/docs/static",
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        lifespan=lifespan,
        exception_handlers=failures.HANDLERS,
        middleware=_middleware(token, list(map(guard.checked_origin, allow_origins))),
    )
    # The guard checks the token. This only gives the OpenAPI page a place to enter it.
    login = [Depends(HTTPBearer(auto_error=False))] if token else []
    for router in (routes.router, story_routes.router):
        app.include_router(router, dependencies=login, responses=failures.RESPONSES)
    return app


def _middleware(token: str | None, origins: list[str]) -> list[Middleware]:
    """CORS comes first: a preflight has no token, and a page must be able to read refusals."""
    cors = Middleware(
        CORSMiddleware,
        allow_origins=origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_headers=("Authorization", "Content-Type"),
        allow_private_network=True,
    )
    return [*([cors] if origins else []), Middleware(guard.Guard, token, origins)]


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    # asyncio sets this only on its own sockets. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
