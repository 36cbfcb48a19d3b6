"""Who may use the service: whoever has the token, or without one, programs on this machine.

A web page can reach a loopback port too, through its visitor's browser. The browser then names the
page in `Origin` or `Sec-Fetch-Site`, or in `Host` if the page's domain was pointed at loopback.
The pages of allowed origins may use the service, but they too must address it as loopback.
"""

import re
from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from memgraph.engine import InputError, ServerError
from memgraph.live.tokens import Token

MAX_BODY_BYTES = 1 << 23
MAX_EXPORT_BYTES = 1 << 28
RESTORE = "/restore"
"""The route whose body is an export."""
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_MANUAL = ("/docs", "/openapi.json")


def check_loopback(host: str) -> None:
    """For a service that is to have no token."""
    if not _is_loopback(host):
        raise InputError(f'"{host}" is not loopback, so it needs a token; leave out --no-token')


def checked_origin(text: str) -> str:
    """As a browser writes it. Any page could claim `null`, so that is no more allowed than `*`."""
    origin = text.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise InputError(
            f'"{text}" is no origin. Give the scheme, host and port of the game\'s page, such as'
            " http://localhost:5173, with no path or wildcard"
        )
    return origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], ""))


class Guard:
    """Refuses a request before its body is read. The OpenAPI page holds no data, and is open."""

    def __init__(self, app: ASGIApp, token: Token | None, origins: Collection[str]) -> None:
        self._app, self._token, self._origins = app, token, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None
        limit = MAX_EXPORT_BYTES if scope.get("path") == RESTORE else MAX_BODY_BYTES
        if scope["type"] == "http" and not _is_manual(scope["path"]):
            headers = Headers(scope=scope)
            if self._token:
                refusal = await _if_no_token(headers, self._token)
            else:
                refusal = _if_foreign(headers, self._origins)
            refusal = refusal or _if_too_large(headers, limit)
        await (refusal or RequestBodyLimitMiddleware(self._app, limit))(scope, receive, send)


def _is_manual(path: str) -> bool:
    return path in _MANUAL or path.startswith("/docs/")


async def _if_no_token(headers: Headers, token: Token) -> JSONResponse | None:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    try:
        if scheme.lower() == "bearer" and (
            token.is_known(given) or await run_in_threadpool(token.look_up, given)
        ):
            return None
    except ServerError:  # Its message is not for somebody who may have no token.
        return JSONResponse({"error": "Neo4j failed, so the token could not be checked"}, 503)
    problem = (
        'the token is missing or wrong; send the header "Authorization: Bearer TOKEN", where TOKEN'
        f" is {token.source}"
    )
    return JSONResponse({"error": problem}, 401, {"WWW-Authenticate": "Bearer"})


def _if_foreign(headers: Headers, allowed: Collection[str]) -> JSONResponse | None:
    host = headers.get("host", "")
    own_origin = f"http://{host}"
    if not _is_loopback(_name_in(host)):
        problem = "without a token, this server answers only if it is addressed as loopback"
    elif headers.get("origin") in allowed:
        return None
    elif headers.get("origin", own_origin) != own_origin or _is_cross_site(headers):
        problem = (
            "other sites' web pages may not use this service, unless --allow-origin names them"
        )
    else:
        return None
    return JSONResponse({"error": problem}, 403)


def _if_too_large(headers: Headers, limit: int) -> JSONResponse | None:
    """Starlette holds every body to the limit, but its refusal of a declared length is not JSON."""
    if int(headers.get("content-length", 0)) <= limit:
        return None
    remedy = "send smaller batches" if limit == MAX_BODY_BYTES else "export fewer agents at a time"
    problem = f"a body may have at most {limit:,} bytes; {remedy}"
    return JSONResponse({"error": problem}, 413)


def _is_cross_site(headers: Headers) -> bool:
    return headers.get("sec-fetch-site", "none") not in ("none", "same-origin")


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_loopback(name: str) -> bool:
    try:
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False
