"""The endpoints under /v1/."""

import asyncio
from collections.abc import Mapping

from fastapi import APIRouter, HTTPException, Request, Response

from mwe_lemma import Lemmatizer
from mwe_lemma.arguments import Number
from mwe_lemma.languages import find
from mwe_lemma.service import abilities, schemas, slicing, stepping
from mwe_lemma.service.turns import Turns

_CLIENT_LEFT = 499  # nginx's status for it; only the metrics see it


def create_router(lemmatizers: Mapping[str, Lemmatizer], turns: Turns) -> APIRouter:
    router = APIRouter(prefix="/v1")
    default_language = next(iter(lemmatizers))

    def chosen(body: schemas.RequestBody) -> Lemmatizer:
        language = (body.language or default_language).lower()
        if language not in lemmatizers:
            raise HTTPException(422, f"This service has only {', '.join(lemmatizers)}.")
        return lemmatizers[language]

    @router.get("/languages")
    async def languages(details: bool = False) -> list[str] | list[schemas.ServedLanguage]:
        """The languages served, the default first. `details` adds their names and licences."""
        if not details:
            return list(lemmatizers)
        return [
            schemas.ServedLanguage(
                language=code,
                name=find(code).name,
                licence=lemmatizer.licence,
                inflects=not abilities.why_no_inflection(lemmatizer),
                finds_names=not abilities.why_no_names(lemmatizer),
            )
            for code, lemmatizer in lemmatizers.items()
        ]

    @router.post("/phrases", response_model=schemas.Lemmas)
    async def phrases(body: schemas.Phrases, request: Request) -> Response:
        """A lemma for each phrase."""
        _check_number(chosen(body), body.number)
        return await _reply(request, turns, slicing.phrases(chosen(body), body))

    @router.post("/spans", response_model=schemas.Lemmas)
    async def spans(body: schemas.Spans, request: Request) -> Response:
        """A lemma for each span of a text."""
        _check_number(chosen(body), body.number)
        return await _reply(request, turns, slicing.spans(chosen(body), body))

    @router.post("/inflections", response_model=schemas.Forms)
    async def inflections(body: schemas.Inflections, request: Request) -> Response:
        """Each base form in one case, or in all seven."""
        _refuse(abilities.why_no_inflection(chosen(body)))
        return await _reply(request, turns, slicing.inflections(chosen(body), body))

    @router.post("/words", response_model=schemas.Sentences)
    async def words(body: schemas.Words, request: Request) -> Response:
        """A lemma and a tag for each word of sentences that are already cut."""
        _refuse(abilities.why_no_words(chosen(body)))
        return await _reply(request, turns, slicing.words(chosen(body), body))

    @router.post("/text", response_model=schemas.Sentences)
    async def text(body: schemas.Text, request: Request) -> Response:
        """A raw text's sentences and words, each with its offsets, lemma and tag."""
        _refuse(abilities.why_no_words(chosen(body)))
        return await _reply(request, turns, stepping.text(chosen(body), body))

    @router.post("/names", response_model=schemas.Names)
    async def names(body: schemas.NamesRequest, request: Request) -> Response:
        """A raw text's names, each in its fullest base form, with its kind and its mentions."""
        _refuse(abilities.why_no_names(chosen(body)))
        return await _reply(request, turns, stepping.names(chosen(body), body))

    @router.post("/terms", response_model=schemas.Terms)
    async def terms(body: schemas.TermsRequest, request: Request) -> Response:
        """The key phrases of some texts together, in their base forms, the best first."""
        _refuse(abilities.why_no_terms(chosen(body)))
        return await _reply(request, turns, stepping.best_terms(chosen(body), body))

    return router


def _check_number(lemmatizer: Lemmatizer, number: Number) -> None:
    if number == "singular":
        _refuse(abilities.why_no_singular(lemmatizer))


def _refuse(reason: str | None) -> None:
    if reason:
        raise HTTPException(422, f"{reason[0].upper()}{reason[1:]}.")


async def _reply(request: Request, turns: Turns, job: slicing.Job) -> Response:
    """The job's results. It is dropped if its client leaves first."""
    answering = asyncio.create_task(turns.answer(job))
    leaving = asyncio.ensure_future(request.receive())  # after the body, only a disconnect comes
    try:
        await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not answering.done():
            return Response(status_code=_CLIENT_LEFT)
        return Response(slicing.join(answering.result()), media_type="application/json")
    finally:
        answering.cancel()
        leaving.cancel()
