"""What a request passes before it is parsed: the key, the limit on its size, and the metrics."""

import secrets
import time

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mwe_lemma.service.limits import LARGEST_BODY
from mwe_lemma.service.metrics import Metrics
from mwe_lemma.service.refusals import refusal

_TOO_LARGE = f"A request may have at most {LARGEST_BODY:,} bytes."
_NEEDS_KEY = "This service needs its API key, as `Authorization: Bearer KEY`."


class Gate:
    def __init__(self, app: ASGIApp, key: str | None, metrics: Metrics) -> None:
        self._app = app
        self._key = key
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start = time.perf_counter()
        status = 500
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > LARGEST_BODY:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        responder = self._refusal(scope) or self._app
        try:
            await responder(scope, receive_within_limit, send_noting_status)
        finally:
            # A route's own path, and never one that a client made up.
            path = getattr(scope.get("route"), "path", "other")
            self._metrics.requests.labels(path, status).inc()
            self._metrics.seconds.labels(path).observe(time.perf_counter() - start)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        needs_key = scope["path"].startswith("/v1/")
        if self._key and needs_key and not _has_key(headers, self._key):
            return refusal(401, _NEEDS_KEY, {"WWW-Authenticate": "Bearer"})
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return refusal(413, _TOO_LARGE)
        return None


def _has_key(headers: Headers, key: str) -> bool:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    given = token if scheme.lower() == "bearer" else headers.get("x-api-key", "")
    # Starlette reads a header's bytes as Latin-1.
    return secrets.compare_digest(given.encode("latin-1"), key.encode())
