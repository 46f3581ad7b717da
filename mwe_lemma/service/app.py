"""The service, put together: its calls, its page, and the endpoints that tell how it is."""

from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from fastapi import Depends, FastAPI, HTTPException, Response
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from mwe_lemma.service import calls, refusals
from mwe_lemma.service.balancer import Balancer
from mwe_lemma.service.board import Board
from mwe_lemma.service.gate import Gate
from mwe_lemma.service.metrics import Metrics
from mwe_lemma.service.served import Model, Served
from mwe_lemma.service.turns import QueueFullError, Turns

QUEUE_DEPTH = 256  # requests

_PAGE = Path(__file__).with_name("page")
# A type is never guessed: on Windows the guess is the registry's, where .js may be text/plain,
# and browsers refuse a module of that type.
_PAGE_FILES = {"page.js": "text/javascript", "page.css": "text/css", "icon.svg": "image/svg+xml"}
_PAGE_HEADERS = {"Content-Security-Policy": "default-src 'self'", "Cache-Control": "no-cache"}


def create_app(
    models: Mapping[str, Model],
    key: str | None = None,
    queue_depth: int = QUEUE_DEPTH,
    board: Board | None = None,
) -> FastAPI:
    """`models` are all that is served, by the name that a request gives as its language."""
    # The stock pages of documentation would load their scripts from a CDN.
    app: FastAPI = FastAPIOffline(
        title="mwe-lemma", version=metadata.version("mwe-lemma"), redoc_url=None
    )
    app.state.served = {code: Served(code, model) for code, model in models.items()}
    app.state.board = board = board or Board()
    metrics = Metrics(board)
    turns = Turns(queue_depth, board, metrics.batches.observe)
    app.add_middleware(Gate, key=key, metrics=metrics)
    if board.workers > 1:
        app.add_middleware(Balancer, board=board)
    refusals.register(app)
    # The gate checks the key. This only gives /docs its button for one.
    security = [Depends(HTTPBearer(auto_error=False))] if key else []
    router = calls.create_router(app.state.served, turns)
    app.include_router(router, dependencies=security, responses=refusals.DOCUMENTED)

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(_PAGE / "index.html", media_type="text/html", headers=_PAGE_HEADERS)

    @app.get("/page/{name}", include_in_schema=False)
    async def page_file(name: str) -> Response:
        if name not in _PAGE_FILES:
            raise HTTPException(404)
        return FileResponse(_PAGE / name, media_type=_PAGE_FILES[name], headers=_PAGE_HEADERS)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """The process is alive."""
        return {"status": "ok"}

    @app.get("/ready", responses={503: refusals.DOCUMENTED[503]})
    async def ready() -> dict[str, str]:
        """The models that were named are loaded, and the queue has room."""
        if turns.is_full:
            raise QueueFullError
        return {"status": "ok"}

    @app.get("/metrics", include_in_schema=False)
    async def prometheus() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return app
