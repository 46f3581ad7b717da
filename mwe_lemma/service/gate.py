"""What a request passes before it is parsed: the key, the limit on its size, and the metrics."""

import secrets
import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 1 << 20  # bytes

_TOO_LARGE = f"a request may have {LARGEST_BODY} bytes"


class Metrics:
    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.requests = Counter("mwe_lemma_requests", "Requests", ["path", "status"], registry=own)
        self.seconds = Histogram(
            "mwe_lemma_request_seconds", "Time to answer", ["path"], registry=own
        )
        self.waiting = Gauge("mwe_lemma_waiting_requests", "Requests in the queue", registry=own)
        self.batches = Histogram(
            "mwe_lemma_batch_requests",
            "Requests in a call",
            buckets=[1, 2, 4, 8, 16, 32, 64],
            registry=own,
        )


class Gate:
    def __init__(self, app: ASGIApp, key: str | None, metrics: Metrics) -> None:
        self._app, self._key, self._metrics = app, key, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status, size = time.perf_counter(), 500, 0

        async def limited() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > LARGEST_BODY:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def noted(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await (self._refusal(scope) or self._app)(scope, limited, noted)
        finally:
            path = getattr(
                scope.get("route"), "path", "other"
            )  # never a path that a client made up
            self._metrics.requests.labels(path, status).inc()
            self._metrics.seconds.labels(path).observe(time.perf_counter() - start)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        if self._key and scope["path"].startswith("/v1/"):
            scheme, _, token = headers.get("authorization", "").partition(" ")
            given = token if scheme.lower() == "bearer" else headers.get("x-api-key", "")
            if not secrets.compare_digest(given.encode("latin-1"), self._key.encode()):
                detail = "this service needs its API key, as `Authorization: Bearer KEY`"
                return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return JSONResponse({"detail": _TOO_LARGE}, 413)
        return None
