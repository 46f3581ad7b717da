"""The service's endpoints."""

import json
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from mwe_lemma import Lemma, Lemmatizer
from mwe_lemma.service import schemas
from mwe_lemma.service.batching import Batcher, Job, QueueFullError
from mwe_lemma.service.gate import Gate, Metrics
from mwe_lemma.words import sgjp

QUEUE_DEPTH = 256  # requests

_PAGE = Path(__file__).with_name("page")
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.Refusal, "description": description}
    for status, description in {
        400: "The body can't be read",
        401: "The API key is missing or wrong",
        413: "The body is too large",
        422: "The request is wrong or past a limit",
        503: "The queue is full",
    }.items()
}


def create_app(
    lemmatizers: Mapping[str, Lemmatizer], key: str | None = None, queue_depth: int = QUEUE_DEPTH
) -> FastAPI:
    """`lemmatizers` are all that is served, by the name that a request gives as its language."""
    # The stock pages of documentation would load their scripts from a CDN.
    app: FastAPI = FastAPIOffline(
        title="mwe-lemma", version=metadata.version("mwe-lemma"), redoc_url=None
    )
    metrics = Metrics()
    batcher = Batcher(queue_depth, metrics.batches.observe)
    metrics.waiting.set_function(batcher.__len__)
    app.add_middleware(Gate, key=key, metrics=metrics)
    app.add_exception_handler(RequestValidationError, _explain)
    documented = [Depends(HTTPBearer(auto_error=False))] if key else []
    app.include_router(_calls(lemmatizers, batcher), dependencies=documented, responses=_REFUSALS)
    app.mount("/page", StaticFiles(directory=_PAGE))

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(
            _PAGE / "index.html", headers={"Content-Security-Policy": "default-src 'self'"}
        )

    @app.get("/health")
    async def health() -> dict[str, str]:
        """The process is alive."""
        return {"status": "ok"}

    @app.get("/ready", responses={503: _REFUSALS[503]})
    async def ready() -> dict[str, str]:
        """The models are loaded, and the queue has room."""
        if batcher.is_full:
            raise _busy()
        return {"status": "ok"}

    @app.get("/metrics", include_in_schema=False)
    async def prometheus() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return app


def _calls(lemmatizers: Mapping[str, Lemmatizer], batcher: Batcher) -> APIRouter:
    router = APIRouter(prefix="/v1")

    def chosen(question: schemas.Question) -> Lemmatizer:
        name = (question.language or next(iter(lemmatizers))).lower()
        if name not in lemmatizers:
            raise HTTPException(422, f"language: this service has only {', '.join(lemmatizers)}")
        return lemmatizers[name]

    async def answer(
        question: schemas.Question,
        call: Callable[..., Any],
        items: Sequence[Any],
        *,
        whole: bool = False,
    ) -> Response:
        """A `whole` call takes the items as its arguments: a text is a batch already."""
        options = question.model_dump(include={"n_best", "number"})
        if options.get("number") == "singular" and not sgjp.installed():
            raise HTTPException(422, "number: the singular needs morfeusz2, which is not installed")
        run = partial(call, **options, errors="keep")
        key: Hashable = call, *options.values()
        job = Job(key, run, items, _encode)
        if whole:
            job = Job(object(), lambda _: [run(*items)], [None], lambda found: _encode(found[0]))
        try:
            body = await batcher.submit(job)
        except QueueFullError:
            raise _busy() from None
        if body is None:
            raise HTTPException(500, "the model failed on this request")
        return Response(body, media_type="application/json")

    @router.get("/languages")
    async def languages() -> list[str]:
        """The languages that a request may name. The first is the default."""
        return list(lemmatizers)

    @router.post("/phrases", response_model=schemas.Lemmas)
    async def phrases(body: schemas.Phrases) -> Response:
        """A lemma for each phrase."""
        pairs = [(item.context or "", item.phrase) for item in body.phrases]
        return await answer(body, chosen(body).lemmatize_phrases, pairs)

    @router.post("/spans", response_model=schemas.Lemmas)
    async def spans(body: schemas.Spans) -> Response:
        """A lemma for each span of a text."""
        offsets = [
            span if isinstance(span, list) else [span.start, span.end] for span in body.spans
        ]
        return await answer(body, chosen(body).lemmatize_spans, [body.text, offsets], whole=True)

    @router.post("/words", response_model=schemas.Sentences)
    async def words(body: schemas.Words) -> Response:
        """A lemma and a tag for each word of sentences that are already cut."""
        return await answer(body, chosen(body).lemmatize_words, body.sentences)

    @router.post("/text", response_model=schemas.Sentences)
    async def text(body: schemas.Text) -> Response:
        """A raw text's sentences and words, each with its offsets, lemma and tag."""
        return await answer(body, chosen(body).lemmatize_text, [body.text], whole=True)

    return router


def _busy() -> HTTPException:
    return HTTPException(503, "the queue is full; try again soon", {"Retry-After": "1"})


def _encode(results: Sequence[Any]) -> bytes:
    def fields(lemma: Lemma) -> dict[str, Any]:
        return {name: getattr(lemma, name) for name in lemma.__slots__}

    return json.dumps({"results": results}, default=fields, separators=(",", ":")).encode()


async def _explain(request: Request, error: Exception) -> Response:
    """FastAPI's own reply would send the whole input back."""
    assert isinstance(error, RequestValidationError)
    faults = (f"{'.'.join(map(str, f['loc']))[:80]}: {f['msg']}" for f in error.errors()[:5])
    is_json = "json" in request.headers.get("content-type", "")
    detail = "; ".join(faults) if is_json else "send JSON, with Content-Type: application/json"
    return Response(json.dumps({"detail": detail}), 422, media_type="application/json")
