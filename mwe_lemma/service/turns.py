"""Whose turn it is. Short requests have a thread of their own, and long ones share another."""

import asyncio
from collections.abc import Awaitable, Callable

from mwe_lemma.service.batching import Batcher
from mwe_lemma.service.board import Board
from mwe_lemma.service.slicing import Job

SHORT_REQUEST = 30  # words
LONG_AT_ONCE = 16  # requests; each holds its unfinished reply in memory

# Words in a shared call. A larger one is hardly faster, and keeps the next call waiting.
_SHORT_BATCH = 400
_LONG_BATCH = 4000


class QueueFullError(Exception):
    pass


class Turns:
    def __init__(self, depth: int, board: Board, observe: Callable[[int], None]) -> None:
        """`depth` requests may be unanswered. `observe` is told how many share each call."""
        self._board = board
        self._depth = depth
        self._short = Batcher(_SHORT_BATCH, observe)
        self._long = Batcher(_LONG_BATCH, observe)
        self._long_places = asyncio.Semaphore(LONG_AT_ONCE)

    @property
    def is_full(self) -> bool:
        return sum(self._board.unanswered) >= self._depth

    async def answer(self, prepare: Callable[[], Awaitable[Job]]) -> list[bytes]:
        """`prepare` may wait for a load. If this is cancelled, slices not yet begun never are."""
        if self.is_full:
            raise QueueFullError
        self._board.unanswered[self._board.place] += 1
        try:
            job = await prepare()
            if job.words <= SHORT_REQUEST:
                return await _slice_by_slice(job, self._short)
            async with self._long_places:
                return await _slice_by_slice(job, self._long)
        finally:
            self._board.unanswered[self._board.place] -= 1


async def _slice_by_slice(job: Job, batcher: Batcher) -> list[bytes]:
    """Each slice joins the back of the queue, so requests take turns."""
    results = []
    for piece in job.slices:
        results += await batcher.submit(piece)
    return results
