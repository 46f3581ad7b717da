"""A token's label: outside any name, at the beginning of one of some kind, or inside one."""

from typing import get_args

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.lemma import NameKind

KINDS: tuple[NameKind, ...] = get_args(NameKind)
OUTSIDE = 0
BEGINS = slice(1, 1 + len(KINDS))
INSIDE = slice(1 + len(KINDS), 1 + 2 * len(KINDS))
LABELS = 1 + 2 * len(KINDS)

# 1 where the column's label may follow the row's: a name goes on only in its own kind.
STEPS = np.ones((LABELS, LABELS))
STEPS[:, INSIDE] = 0
STEPS[BEGINS, INSIDE] = STEPS[INSIDE, INSIDE] = np.eye(len(KINDS))


def marginals(scores: NDArray[np.float32], lengths: NDArray[np.int32]) -> NDArray[np.float64]:
    """Each label's probability over all valid sequences, by window, token and label."""
    weights = np.exp(scores - scores.max(-1, keepdims=True), dtype=np.float64) + 1e-30
    weights[np.arange(scores.shape[1]) >= lengths[:, None]] = np.arange(LABELS) == OUTSIDE
    weights = weights.transpose(1, 0, 2)
    forward, backward = np.empty(weights.shape), np.empty(weights.shape)
    reached = STEPS[OUTSIDE]
    for place, own in enumerate(weights):
        step = reached * own
        forward[place] = step = step / step.sum(-1, keepdims=True)
        reached = step @ STEPS
    ahead = np.ones(weights.shape[1:])
    for place in reversed(range(len(weights))):
        backward[place] = ahead
        ahead = (ahead * weights[place]) @ STEPS.T
        ahead /= ahead[:, :1]
    both = forward * backward
    shares: NDArray[np.float64] = both / both.sum(-1, keepdims=True)
    return shares.transpose(1, 0, 2)
