"""Serves the game's page and routes, on loopback. It has none of the routes of `memgraph serve`."""

import logging
import webbrowser
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from threading import Thread

from memgraph.court.case import Case
from memgraph.court.games import Games
from memgraph.engine import Store
from memgraph.support.extras import needs_extra

with needs_extra("serve"):
    from fastapi import FastAPI
    from fastapi.responses import FileResponse
    from fastapi.staticfiles import StaticFiles

from memgraph.court import routes
from memgraph.live import failures, hosting
from memgraph.live.warm_up import warm_up

_PAGE = Path(__file__).with_name("page")
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
_log = logging.getLogger(__name__)


def serve(store: Store, cases: Mapping[str, Case], port: int, seed: int | None) -> None:
    """Open the page, and answer it until the process is interrupted."""
    with hosting.listener("127.0.0.1", port) as listener:
        warm_up(store)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        url += "" if seed is None else f"#seed={seed}"
        hosting.run(application(store, cases), listener, partial(_open_page, url))


def _open_page(url: str) -> None:
    _log.info("The witness box is at %s (Ctrl-C ends it)", url)
    Thread(target=webbrowser.open, args=[url], daemon=True).start()  # Some browsers block.


def application(store: Store, cases: Mapping[str, Case]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Games]]:
        with closing(Games(store, cases)) as games:
            yield {"games": games}

    app = hosting.new_app("The witness box", "A game about eyewitnesses.", lifespan)
    app.include_router(routes.router, responses=failures.RESPONSES)
    app.mount("/page", StaticFiles(directory=_PAGE, follow_symlink=True))

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html", headers={"Content-Security-Policy": _POLICY})

    return app
