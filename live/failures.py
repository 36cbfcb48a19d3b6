"""Turns each failure of a request into a status and `{"error": ...}`."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from memgraph.engine import InputError, MemgraphError, ServerError
from memgraph.live.guard import RESTORE
from memgraph.live.messages import Problem
from memgraph.support.validation import Invalid

_PROBLEMS_LISTED = 5

RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "The request is wrong, and nothing of it was kept."},
    503: {"model": Problem, "description": "Neo4j failed. Send the request again."},
}


async def _ours(request: Request, error: MemgraphError) -> JSONResponse:
    statuses = ((InputError, 400), (ServerError, 503))
    status = next((status for kind, status in statuses if isinstance(error, kind)), 500)
    return _answer(status, str(error))


async def _invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    if request.scope["path"] == RESTORE:
        if any(problem["loc"][0] == "body" for problem in error.errors()):
            return _answer(415, 'send the bytes of an export, as "Content-Type: application/gzip"')
    elif isinstance(error.body, bytes):
        return _answer(415, 'send JSON, with the header "Content-Type: application/json"')
    return _answer(400, "; ".join(map(_explained, error.errors()[:_PROBLEMS_LISTED])))


async def _unrouted(request: Request, error: HTTPException) -> JSONResponse:
    problem = f"{request.method} {request.scope['path']}: {error.detail}; see /docs"
    return _answer(error.status_code, problem, error.headers)


def _explained(problem: Mapping[str, Any]) -> str:
    part, *place = problem["loc"]
    if problem["type"] == "json_invalid":
        return f"the body is not JSON, at character {place[0]}: {problem['ctx']['error']}"
    invalid = Invalid.of({**problem, "loc": place})
    field = f'"{invalid.field:.100}" in ' if place else ""
    return f"{field}the {part}: {invalid.reason}"


def _answer(status: int, problem: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    """A message can quote text that is not valid Unicode."""
    return JSONResponse({"error": problem.encode(errors="replace").decode()}, status, headers)


HANDLERS = {MemgraphError: _ours, RequestValidationError: _invalid, HTTPException: _unrouted}
