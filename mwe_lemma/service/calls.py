"""The endpoints under /v1/."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from fastapi import APIRouter, HTTPException, Request, Response

from mwe_lemma import Lemmatizer
from mwe_lemma.service import abilities, schemas, slicing, stepping
from mwe_lemma.service.served import Served
from mwe_lemma.service.turns import Turns

Body = TypeVar("Body", bound=schemas.RequestBody)

_CLIENT_LEFT = 499  # nginx's status for it; only the metrics see it
_FOR_NUMBER = {"keep": abilities.phrases, "singular": abilities.singular}


def create_router(served: Mapping[str, Served], turns: Turns) -> APIRouter:
    router = APIRouter(prefix="/v1")
    default_language = next(iter(served))

    async def answer(
        request: Request,
        body: Body,
        ability: abilities.Ability,
        job_of: Callable[[Lemmatizer, Body], slicing.Job],
    ) -> Response:
        language = (body.language or default_language).lower()
        if language not in served:
            raise HTTPException(422, f"This service has only {', '.join(served)}.")

        async def prepare() -> slicing.Job:
            return job_of(await served[language].able_to(ability), body)

        return await _reply(request, turns, prepare)

    @router.get("/languages")
    async def languages(details: bool = False) -> list[str] | list[schemas.ServedLanguage]:
        """The languages served, the default first. `details` adds their names and licences."""
        if not details:
            return list(served)
        return [await language.details() for language in served.values()]

    @router.post("/phrases", response_model=schemas.Lemmas)
    async def phrases(body: schemas.Phrases, request: Request) -> Response:
        """A lemma for each phrase."""
        return await answer(request, body, _FOR_NUMBER[body.number], slicing.phrases)

    @router.post("/spans", response_model=schemas.Lemmas)
    async def spans(body: schemas.Spans, request: Request) -> Response:
        """A lemma for each span of a text."""
        return await answer(request, body, _FOR_NUMBER[body.number], slicing.spans)

    @router.post("/inflections", response_model=schemas.Forms)
    async def inflections(body: schemas.Inflections, request: Request) -> Response:
        """Each base form in one case, or in all seven."""
        return await answer(request, body, abilities.inflection, slicing.inflections)

    @router.post("/words", response_model=schemas.Sentences)
    async def words(body: schemas.Words, request: Request) -> Response:
        """A lemma and a tag for each word of sentences that are already cut."""
        return await answer(request, body, abilities.words, slicing.words)

    @router.post("/text", response_model=schemas.Sentences)
    async def text(body: schemas.Text, request: Request) -> Response:
        """A raw text's sentences and words, each with its offsets, lemma and tag."""
        return await answer(request, body, abilities.words, stepping.text)

    @router.post("/names", response_model=schemas.Names)
    async def names(body: schemas.NamesRequest, request: Request) -> Response:
        """A raw text's names, each in its fullest base form, with its kind and its mentions."""
        return await answer(request, body, abilities.names, stepping.names)

    @router.post("/terms", response_model=schemas.Terms)
    async def terms(body: schemas.TermsRequest, request: Request) -> Response:
        """The key phrases of some texts together, in their base forms, the best first."""
        return await answer(request, body, abilities.terms, stepping.best_terms)

    return router


async def _reply(
    request: Request, turns: Turns, prepare: Callable[[], Awaitable[slicing.Job]]
) -> Response:
    """The job's results. It is dropped if its client leaves first."""
    answering = asyncio.create_task(turns.answer(prepare))
    leaving = asyncio.ensure_future(request.receive())  # after the body, only a disconnect comes
    try:
        await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not answering.done():
            return Response(status_code=_CLIENT_LEFT)
        return Response(slicing.join(answering.result()), media_type="application/json")
    finally:
        answering.cancel()
        leaving.cancel()
