"""One thread that answers all requests, those that wait together in one call."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, NamedTuple

_BATCH = 1000  # items; a larger batch is no faster, and keeps its first request waiting

_log = logging.getLogger("mwe_lemma")


class QueueFullError(Exception):
    pass


class Job(NamedTuple):
    key: Hashable  # jobs with one key can share a call
    answer: Callable[[Sequence[Any]], Sequence[Any]]  # a result for each item
    items: Sequence[Any]
    encode: Callable[[Sequence[Any]], bytes]


class Batcher:
    def __init__(self, depth: int, observe: Callable[[int], None]) -> None:
        """`observe` is told how many requests each call answers."""
        self._depth, self._observe = depth, observe
        self._waiting: deque[tuple[Job, asyncio.Future[bytes | None]]] = deque()
        self._thread = ThreadPoolExecutor(1, "mwe-lemma")
        self._worker: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_full(self) -> bool:
        return len(self._waiting) >= self._depth

    async def submit(self, job: Job) -> bytes | None:
        """The encoded results, or None if the model failed on this job."""
        if self.is_full:
            raise QueueFullError
        future: asyncio.Future[bytes | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await future

    async def _work(self) -> None:
        while self._waiting:
            jobs, futures = zip(*self._take(), strict=True)
            self._observe(len(jobs))
            bodies = await asyncio.get_running_loop().run_in_executor(self._thread, _answer, jobs)
            for future, body in zip(futures, bodies, strict=True):
                if not future.done():
                    future.set_result(body)

    def _take(self) -> list[tuple[Job, asyncio.Future[bytes | None]]]:
        """The oldest job, and those that can share its call."""
        taken, left = [self._waiting.popleft()], deque(self._waiting)
        self._waiting.clear()
        size = len(taken[0][0].items)
        for job, future in left:
            if job.key == taken[0][0].key and size + len(job.items) <= _BATCH:
                taken.append((job, future))
                size += len(job.items)
            else:
                self._waiting.append((job, future))
        return taken


def _answer(jobs: Sequence[Job]) -> list[bytes | None]:
    try:
        results = iter(jobs[0].answer([item for job in jobs for item in job.items]))
        return [job.encode([*islice(results, len(job.items))]) for job in jobs]
    except Exception as error:
        if len(jobs) > 1:  # one request's fault is not the others'
            return [body for job in jobs for body in _answer([job])]
        _log.error(
            "a request failed with %s", type(error).__name__
        )  # its message may quote the text
        return [None]
