"""Sharing chunks of work among processes, where there are enough to be worth it."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from mwe_lemma.runtime.pool import Job, Result, map_in_order

_FEWEST_SHARED = 3  # chunks, as workers take a second or two to start


def in_order(work: Callable[[Job], Result], chunks: Iterator[Job], jobs: int) -> Iterator[Result]:
    first = list(islice(chunks, _FEWEST_SHARED))
    if jobs == 1 or len(first) < _FEWEST_SHARED:
        return map(work, chain(first, chunks))
    return map_in_order(work, chain(first, chunks), jobs)
