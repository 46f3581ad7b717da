"""The grammar's demands, as penalties on the steps of the search."""

import functools
from collections.abc import Iterator, Sequence

import numpy as np

from mwe_lemma.languages.agreement import Bond, Cells
from mwe_lemma.phrases.compact.candidates import MOST_CANDIDATES
from mwe_lemma.phrases.compact.inputs import Item
from mwe_lemma.phrases.compact.search import Scores

# Far more than any lead that the network gives, yet a phrase that breaks a rule has an answer.
_PENALTY = -100.0

_UNCHANGED = np.zeros((MOST_CANDIDATES, MOST_CANDIDATES), np.float32)
_UNCHANGED[:, 0] = _PENALTY


def penalties(item: Item) -> Iterator[tuple[int, Scores]]:
    """The words that a rule binds, each with a penalty by the choice before it and its own."""
    if item.head_must_change:
        yield 0, _UNCHANGED
    for place, bond in enumerate(item.bonds, 1):
        if bond.left or bond.right:
            left, right = item.choices[place - 1], item.choices[place]
            yield place, _disagreement(left.nominatives, right.nominatives, bond)


def allows(item: Item, path: Sequence[int]) -> bool:
    before = [0, *path]
    return not any(penalty[before[place], path[place]] for place, penalty in penalties(item))


@functools.lru_cache(4096)
def _disagreement(left: tuple[Cells, ...], right: tuple[Cells, ...], bond: Bond) -> Scores:
    penalty = np.zeros((MOST_CANDIDATES, MOST_CANDIDATES), np.float32)
    for first, first_cells in enumerate(left):
        for second, second_cells in enumerate(right):
            is_bound = (bond.left and first > 0) or (bond.right and second > 0)
            if is_bound and not first_cells & second_cells:
                penalty[first, second] = _PENALTY
    return penalty
