"""The replies that say why a request was not answered."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from mwe_lemma.service import schemas
from mwe_lemma.service.batching import ModelFailedError
from mwe_lemma.service.limits import LimitError
from mwe_lemma.service.served import UnableError
from mwe_lemma.service.turns import QueueFullError

DOCUMENTED: dict[int | str, dict[str, Any]] = {
    400: {"model": schemas.Refusal, "description": "The body can't be read"},
    401: {"model": schemas.Refusal, "description": "The API key is missing or wrong"},
    413: {"model": schemas.Refusal, "description": "The body is too large"},
    422: {"model": schemas.Refusal, "description": "The request is wrong or past a limit"},
    503: {"model": schemas.Refusal, "description": "The queue is full"},
}

_MOST_FAULTS = 5
_LONGEST_PLACE = 80  # characters; the name of an unknown field may be of any length


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": detail}, status, headers)


def register(app: FastAPI) -> None:
    @app.exception_handler(LimitError)
    @app.exception_handler(UnableError)
    async def not_possible(request: Request, error: Exception) -> JSONResponse:
        return refusal(422, str(error))

    @app.exception_handler(QueueFullError)
    async def busy(request: Request, error: QueueFullError) -> JSONResponse:
        return refusal(503, "The service is busy; try again soon.", {"Retry-After": "1"})

    @app.exception_handler(ModelFailedError)
    async def failed(request: Request, error: ModelFailedError) -> JSONResponse:
        return refusal(500, "The model failed on this request.")

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        """FastAPI's own reply would send the whole input back."""
        if "json" not in request.headers.get("content-type", ""):
            return refusal(422, "Send JSON, with Content-Type: application/json.")
        faults = error.errors()[:_MOST_FAULTS]
        return refusal(422, "; ".join(_describe(fault) for fault in faults))


def _describe(fault: Mapping[str, Any]) -> str:
    match fault["type"], fault["loc"]:
        case "string_too_long", ("body", "text"):
            return f"A text may have at most {fault['ctx']['max_length']:,} characters."
        case "too_long", ("body", items):
            return f"A request may have at most {fault['ctx']['max_length']:,} {items}."
    place = ".".join(str(step) for step in fault["loc"])
    return f"{place[:_LONGEST_PLACE]}: {fault['msg']}"
