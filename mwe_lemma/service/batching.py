"""A thread that answers slices of work in their order, those that wait together in one call."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, NamedTuple

_log = logging.getLogger("mwe_lemma")


class ModelFailedError(Exception):
    pass


class Slice(NamedTuple):
    """As much of a request as is answered in one turn."""

    key: Hashable  # slices with one key can share a call
    answer: Callable[[Sequence[Any]], Sequence[bytes]]  # a result for each item, as JSON
    items: Sequence[Any]
    words: int


class _Waiting(NamedTuple):
    slice: Slice
    results: asyncio.Future[list[bytes] | None]  # None if the model failed


class Batcher:
    def __init__(self, batch_words: int, observe: Callable[[int], None]) -> None:
        """`observe` is told how many requests each call answers."""
        self._batch_words = batch_words
        self._observe = observe
        self._waiting: deque[_Waiting] = deque()
        self._thread = ThreadPoolExecutor(1, "mwe-lemma")
        self._worker: asyncio.Task[None] | None = None

    async def submit(self, piece: Slice) -> list[bytes]:
        """If this is cancelled before the slice's turn, the slice is dropped."""
        waiting = _Waiting(piece, asyncio.get_running_loop().create_future())
        self._waiting.append(waiting)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        results = await waiting.results
        if results is None:
            raise ModelFailedError
        return results

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._take_batch():
            self._observe(len(batch))
            slices = [waiting.slice for waiting in batch]
            answers = await loop.run_in_executor(self._thread, _answer, slices)
            for waiting, results in zip(batch, answers, strict=True):
                if not waiting.results.cancelled():
                    waiting.results.set_result(results)

    def _take_batch(self) -> list[_Waiting]:
        """The oldest slice that is still wanted, and those that can share its call."""
        wanted = [waiting for waiting in self._waiting if not waiting.results.cancelled()]
        self._waiting.clear()
        if not wanted:
            return []
        oldest, *others = wanted
        batch, words = [oldest], oldest.slice.words
        for waiting in others:
            has_room = words + waiting.slice.words <= self._batch_words
            if has_room and waiting.slice.key == oldest.slice.key:
                batch.append(waiting)
                words += waiting.slice.words
            else:
                self._waiting.append(waiting)
        return batch


def _answer(slices: Sequence[Slice]) -> list[list[bytes] | None]:
    items = [item for piece in slices for item in piece.items]
    try:
        results = iter(slices[0].answer(items))
    except Exception as error:
        if len(slices) > 1:  # one request's fault is not the others'
            return [_answer([piece])[0] for piece in slices]
        # The error's message may quote the user's text.
        _log.error("a request failed with %s", type(error).__name__)
        return [None]
    return [list(islice(results, len(piece.items))) for piece in slices]
