"""Cutting a request into slices whose results, joined, are the library's answer to the whole."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from mwe_lemma import Inflection, Lemma, Lemmatizer, Name, Term
from mwe_lemma.annotation import inflecting
from mwe_lemma.languages.inflection import CASES
from mwe_lemma.service import limits, schemas
from mwe_lemma.service.batching import Slice

SLICE_WORDS = 500

_CONTEXT_WORDS = 4  # what reading a phrase's context is taken to cost


class Job(NamedTuple):
    """A request's work. A slice is asked for only once the one before it is answered."""

    slices: Iterator[Slice]
    words: int


def phrases(lemmatizer: Lemmatizer, body: schemas.Phrases) -> Job:
    def answer(pairs: Sequence[tuple[str, str]]) -> list[bytes]:
        lemmas = lemmatizer.lemmatize_phrases(
            pairs, n_best=body.n_best, number=body.number, errors="keep"
        )
        return [encode(lemma) for lemma in lemmas]

    pairs = [(item.context or "", item.phrase) for item in body.phrases]
    sizes = _phrase_sizes([item.phrase for item in body.phrases])
    key = ("phrases", lemmatizer, body.n_best, body.number)
    return Job(_cut(key, answer, pairs, sizes), sum(sizes))


def spans(lemmatizer: Lemmatizer, body: schemas.Spans) -> Job:
    def answer(offsets: Sequence[tuple[int, int]]) -> list[bytes]:
        lemmas = lemmatizer.lemmatize_spans(
            body.text, offsets, n_best=body.n_best, number=body.number, errors="keep"
        )
        return [encode(lemma) for lemma in lemmas]

    offsets = body.offsets()
    places = range(len(body.text))
    characters = sum(len(places[start:end]) for start, end in offsets)
    limits.require(characters, limits.MOST_SPAN_CHARACTERS, "A request's spans", "characters")
    sizes = _phrase_sizes([body.text[start:end] for start, end in offsets])
    key = object()  # a call has one text, so it can't be shared
    return Job(_cut(key, answer, offsets, sizes), sum(sizes))


def inflections(lemmatizer: Lemmatizer, body: schemas.Inflections) -> Job:
    def answer(questions: Sequence[inflecting.Question]) -> list[bytes]:
        results = inflecting.inflect_each(lemmatizer, questions, body.number)
        return [encode(result) for result in results]

    cases = [body.case] if body.case else CASES
    questions = [
        inflecting.Question(phrase, case, gender)
        for phrase, gender in body.base_forms()
        for case in cases
    ]
    counts = limits.words_in_phrases(question.phrase for question in questions)
    sizes = [max(count, 1) for count in counts]
    key = ("inflections", lemmatizer, body.number)
    return Job(_cut(key, answer, questions, sizes), sum(sizes))


def words(lemmatizer: Lemmatizer, body: schemas.Words) -> Job:
    def answer(sentences: Sequence[list[str]]) -> list[bytes]:
        analysed = lemmatizer.lemmatize_words(sentences, n_best=body.n_best, errors="keep")
        return [encode(sentence) for sentence in analysed]

    sizes = [len(sentence) for sentence in body.sentences]
    limits.require_few_words(sum(sizes))
    limits.require(max(sizes, default=0), limits.LONGEST_SENTENCE, "A sentence", "words")
    key = ("words", lemmatizer, body.n_best)
    return Job(_cut(key, answer, body.sentences, sizes), sum(sizes))


def join(results: Sequence[bytes]) -> bytes:
    """A reply's body."""
    return b'{"results":[' + b",".join(result for result in results if result) + b"]}"


def _phrase_sizes(phrases: Sequence[str]) -> list[int]:
    return [count + _CONTEXT_WORDS for count in limits.words_in_phrases(phrases)]


def _cut(
    key: object,
    answer: Callable[[Sequence[Any]], list[bytes]],
    items: Sequence[Any],
    sizes: Sequence[int],
) -> Iterator[Slice]:
    taken: list[Any] = []
    total = 0
    for item, size in zip(items, sizes, strict=True):
        if taken and total + size > SLICE_WORDS:
            yield Slice(key, answer, taken, total)
            taken, total = [], 0
        taken.append(item)
        total += size
    if taken:
        yield Slice(key, answer, taken, total)


def _fields(result: Lemma | Inflection | Name | Term) -> dict[str, Any]:
    return {name: getattr(result, name) for name in result.__slots__}


_ENCODER = json.JSONEncoder(default=_fields, separators=(",", ":"))


def encode(result: Lemma | Inflection | Name | Term | list[Lemma]) -> bytes:
    return _ENCODER.encode(result).encode()
