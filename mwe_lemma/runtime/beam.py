"""The step of a beam search: which extensions of its hypotheses are kept."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Extensions(NamedTuple):
    """Each field has a row for each input, with the best extension first."""

    parents: NDArray[np.intp]  # the hypothesis that is extended
    symbols: NDArray[np.intp]
    scores: NDArray[Any]


def best_extensions(scores: NDArray[Any], width: int) -> Extensions:
    """The `width` best of each input's `scores`, whose axes are input, hypothesis and symbol."""
    flat = scores.reshape(len(scores), -1)
    inputs = np.arange(len(flat))[:, None]
    kept = min(width, flat.shape[1])
    if kept == 1:
        best = flat.argmax(1)[:, None]
    else:
        unordered = np.argpartition(-flat, kept - 1)[:, :kept]
        order = np.lexsort((unordered, -flat[inputs, unordered]))
        best = unordered[inputs, order]
    parents, symbols = np.divmod(best, scores.shape[2])
    return Extensions(parents, symbols, flat[inputs, best])
