"""Sharing chunks of work among processes, where there are enough to be worth it."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from mwe_lemma.runtime.pool import Job, Result, map_in_order


def in_order(
    work: Callable[[Job], Result], chunks: Iterator[Job], jobs: int, fewest_shared: int = 3
) -> Iterator[Result]:
    """Fewer chunks than `fewest_shared` stay in this process, as workers take a second to start."""
    if jobs == 1:
        return map(work, chunks)
    first = list(islice(chunks, fewest_shared))
    if len(first) < fewest_shared:
        return map(work, first)
    return map_in_order(work, chain(first, chunks), jobs)
