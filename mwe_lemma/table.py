"""Lemmatising a table's rows in order, on several cores, with few of them in memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from typing import Any

from mwe_lemma.arguments import MAX_PHRASE_LENGTH
from mwe_lemma.formats.sheets.sheet import Answer, Row, Sheet
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.phrases.mention import CONTEXT_CHARACTERS
from mwe_lemma.phrases.number import Number

_CHUNK = 2048  # rows

Pairs = Sequence[tuple[str, str]]
Lemmas = list[tuple[str, float]]

_workers_lemmatizer: Lemmatizer


def answer_rows(
    lemmatizer: Lemmatizer,
    sheet: Sheet,
    number: Number,
    jobs: int,
    report: Callable[[int, str], None],
) -> Iterator[tuple[Row, Answer]]:
    """`report` is told of each row that can't be lemmatised, which gets confidence 0."""
    waiting: deque[list[tuple[Row, str, str | None]]] = deque()

    def questions() -> Iterator[Pairs]:
        while rows := list(islice(sheet.rows, _CHUNK)):
            read = [_read(sheet, row) for row in rows]
            waiting.append(
                [(row, phrase, fault) for row, (_, phrase, fault) in zip(rows, read, strict=True)]
            )
            yield [(context, phrase) for context, phrase, fault in read if phrase and not fault]

    for lemmas in map(iter, _in_order(lemmatizer, questions(), number, jobs)):
        for row, phrase, fault in waiting.popleft():
            if fault:
                report(row.number, fault)
            yield row, (phrase, 0.0) if fault else next(lemmas) if phrase else None


def _read(sheet: Sheet, row: Row) -> tuple[str, str, str | None]:
    phrase, context = (
        row.cells[place] if place is not None and place < len(row.cells) else None
        for place in sheet.columns
    )
    fault = None
    if any(isinstance(cell, list | dict | bytes) for cell in (phrase, context)):
        fault = "its phrase or context is not text"
    elif any(str(cell or "").strip() for cell in row.cells[len(sheet.header) :]):
        fault = "it has more cells than the header has columns"
    elif len(_text(phrase)) > MAX_PHRASE_LENGTH:
        fault = f"its phrase has over {MAX_PHRASE_LENGTH} characters"
    return _text(context)[-CONTEXT_CHARACTERS:], _text(phrase), fault


def _text(cell: Any) -> str:
    return "" if cell is None else str(cell).strip()


def _in_order(
    lemmatizer: Lemmatizer, chunks: Iterable[Pairs], number: Number, jobs: int
) -> Iterator[Lemmas]:
    first = list(islice(chunks, 3))
    if jobs == 1 or len(first) < 3:  # workers take a second or two to start
        yield from (_lemmatize(pairs, number, lemmatizer) for pairs in chain(first, chunks))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start, (lemmatizer,))
    running: deque[Future[Lemmas]] = deque()
    try:
        for pairs in chain(first, chunks):
            running.append(pool.submit(_lemmatize, pairs, number))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        yield from (future.result() for future in running)
    except BrokenProcessPool as error:
        raise OSError(
            "a worker was killed, perhaps for lack of memory; try fewer --jobs"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(lemmatizer: Lemmatizer) -> None:
    global _workers_lemmatizer
    _workers_lemmatizer = lemmatizer
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the run
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _lemmatize(pairs: Pairs, number: Number, lemmatizer: Lemmatizer | None = None) -> Lemmas:
    results = (lemmatizer or _workers_lemmatizer).lemmatize_phrases(pairs, number=number)
    return [(result.lemma, result.confidence) for result in results]
