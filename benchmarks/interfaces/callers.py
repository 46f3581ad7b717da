"""The interfaces that a running program calls: the library, the service, spaCy and Spark.

Each is a context that gives a `Caller`. They import what they need, so that it is counted.
"""

import http.client
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

import psutil

Work = Callable[[], object]

_REQUEST_ITEMS, _REQUEST_CHARACTERS = 1000, 90_000  # within the service's limits


class Caller(NamedTuple):
    prepare: Callable[[list[Any]], Work]  # only the work that it returns is timed
    seconds: Callable[[], float] = time.process_time


def seconds_of(process: psutil.Process) -> float:
    """Processor time, with that of all its descendants, living or not."""
    return float(sum(sum(own.cpu_times()[:4]) for own in [process, *process.children(True)]))


@contextmanager
def library(call: str, model: str) -> Iterator[Caller]:
    import mwe_lemma

    lemmatizer = mwe_lemma.load(model)
    calls: dict[str, Callable[[list[Any]], object]] = {
        "phrases": lemmatizer.lemmatize_phrases,
        "words": lemmatizer.lemmatize_words,
        "text": lambda texts: lemmatizer.lemmatize_text("\n\n".join(texts)),
        "inflections": lambda phrases: lemmatizer.inflect_phrases(phrases, "loc"),
        "names": lambda texts: [lemmatizer.find_names(text) for text in texts],
        "terms": lemmatizer.find_terms,
    }
    yield Caller(lambda items: partial(calls[call], items))


@contextmanager
def serving(*options: str) -> Iterator[tuple[psutil.Popen, int]]:
    """The service's process, and its port."""
    command = [sys.executable, "-m", "mwe_lemma", "serve", "--port", "0", *options]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process, int(process.stderr.readline().rstrip("/\n").rpartition(":")[2])
        finally:
            process.terminate()


def post(connection: http.client.HTTPConnection, path: str, body: str) -> None:
    """A refusal ends the benchmark."""
    connection.request("POST", f"/v1/{path}", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    reply = response.read()
    if response.status != 200:
        raise ValueError(reply.decode())


@contextmanager
def service(call: str, model: str) -> Iterator[Caller]:
    """The client's own time is not counted."""
    is_embedded = model.isalpha()
    with serving(*([] if is_embedded else ["--model", model])) as (process, port):
        connection = http.client.HTTPConnection("127.0.0.1", port)
        language = {"language": model if is_embedded else None}

        def prepare(items: list[Any]) -> Work:
            bodies = [json.dumps(body | language) for body in _bodies(call, items)]
            connection.close()  # or the service would, for being idle
            return lambda: [post(connection, call, body) for body in bodies]  # type: ignore[func-returns-value]

        yield Caller(prepare, partial(seconds_of, process))


def _bodies(call: str, items: list[Any]) -> Iterator[dict[str, Any]]:
    for some in [[text] for text in items] if call == "names" else _requests(items):
        if call == "phrases":
            yield {"phrases": [{"context": context, "phrase": phrase} for context, phrase in some]}
        elif call == "inflections":
            yield {"phrases": some, "case": "loc"}
        elif call in ("text", "names"):
            yield {"text": "\n\n".join(some)}
        else:
            yield {"sentences" if call == "words" else "texts": some}


def _requests(items: list[Any]) -> Iterator[list[Any]]:
    some: list[Any] = []
    size = 0
    for item in items:
        if len(some) == _REQUEST_ITEMS or size + len(str(item)) > _REQUEST_CHARACTERS:
            yield some
            some, size = [], 0
        some.append(item)
        size += len(str(item))
    yield some


@contextmanager
def spacy_component(call: str, model: str) -> Iterator[Caller]:
    """The component alone, on documents that are already tokenised and have their entities."""
    import spacy
    from spacy.tokens import Doc, Span

    from mwe_lemma.integrations import spacy as _factories  # noqa: F401

    nlp = spacy.blank(model)
    nlp.add_pipe("mwe_lemma_names" if call == "names" else "mwe_lemma")

    def document(item: Any) -> Doc:
        if call == "words":
            return Doc(nlp.vocab, item)
        if call == "names":
            return nlp.make_doc(item)
        context, phrase = (text.split() for text in item)
        doc = Doc(nlp.vocab, context + phrase)
        doc.set_ents([Span(doc, len(context), len(doc), "X")])
        return doc

    def prepare(items: list[Any]) -> Work:
        docs = [document(item) for item in items]
        return partial(nlp, docs[0]) if len(docs) == 1 else lambda: list(nlp.pipe(docs))

    yield Caller(prepare)


@contextmanager
def spark(call: str, model: str) -> Iterator[Caller]:
    """One partition on local Spark. Java's time is counted, with that of the Python worker."""
    from pyspark.sql import SparkSession, functions

    from mwe_lemma.integrations.spark import with_forms, with_lemmas, with_names

    settings = {"spark.ui.enabled": False, "spark.ui.showConsoleProgress": False}
    builder = SparkSession.Builder().master("local[1]").config(map=dict(settings))
    session = builder.config("spark.log.level", "ERROR").getOrCreate()

    def prepare(items: list[Any]) -> Work:
        if call == "phrases":
            frame = session.createDataFrame(
                items, "context string, phrase string"
            ).localCheckpoint()
            answered = with_lemmas(frame, output="answer")
        else:
            frame = session.createDataFrame(items, "string").localCheckpoint()
            if call == "names":
                answered = with_names(frame, "value", output="answer")
            else:
                answered = with_forms(frame, "loc", "value", output="answer")
        return answered.select(functions.count("answer")).collect

    try:
        yield Caller(prepare, partial(seconds_of, psutil.Process()))
    finally:
        session.stop()
