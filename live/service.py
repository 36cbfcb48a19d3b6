"""A store over HTTP, for game engines."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from memgraph.engine import InputError, Naming, Store
from memgraph.support.extras import needs_extra

with needs_extra("serve"):
    import uvicorn
    from fastapi import Depends, FastAPI
    from fastapi.security import HTTPBearer
    from fastapi_offline import FastAPIOffline
    from starlette.middleware import Middleware
    from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from memgraph.live import failures, guard, routes, story_routes
from memgraph.live.nights import Nights
from memgraph.live.state import Service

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
) -> None:
    """Answer requests until the process is interrupted. Any host but loopback needs a token."""
    guard.check_exposure(host, token)
    config = uvicorn.Config(
        application(store, token, naming),
        lifespan="on",
        ws="none",
        log_level="warning",
        timeout_keep_alive=_IDLE_SECONDS,
    )
    with _listener(host, port) as listener:
        name = f"[{host}]" if ":" in host else host
        _log.info("Serving. The routes are at http://%s:%d/docs", name, listener.getsockname()[1])
        uvicorn.Server(config).run([listener])


def application(store: Store, token: str | None, naming: Naming | None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Service]]:
        with closing(Nights()) as nights:
            yield {"service": Service(store, nights, naming)}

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
        middleware=[
            Middleware(guard.Guard, token),
            Middleware(RequestBodyLimitMiddleware, guard.MAX_BODY_BYTES),
        ],
    )
    # The guard checks the token. This only gives the OpenAPI page a place to enter it.
    login = [Depends(HTTPBearer(auto_error=False))] if token else []
    for router in (routes.router, story_routes.router):
        app.include_router(router, dependencies=login, responses=failures.RESPONSES)
    return app


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    # asyncio sets this only on its own sockets. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
