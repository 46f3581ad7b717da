"""The most probable paths through the words' candidates: an exact n-best Viterbi search."""

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]

# The network gives a slot without a candidate a score far below this.
IMPOSSIBLE = -5_000.0


def best_paths(
    steps: Scores, casings: Scores, n_best: int
) -> tuple[NDArray[np.intp], NDArray[np.intp], Scores]:
    """Each phrase's best paths: their candidates, casings and log-probabilities.

    `steps[phrase, word, before, candidate]` scores a candidate after the choice before it. Whole
    paths compete, so that in "funkcji spektralnych" the adjective can make its noun plural.
    `casings[phrase, candidate, casing]` is the log-probability of a casing, given the first word.
    """
    size, length, width, _ = steps.shape
    phrases = np.arange(size)[:, None]
    # A state is a candidate with the rank of the path to it: state = rank × width + candidate.
    scores = steps[:, 0, :1] + casings.transpose(0, 2, 1)
    totals = steps[:, 0, 0]
    pointers = []
    for word in range(1, length):
        extended = (scores[..., None] + steps[:, word, None]).reshape(size, -1, width)
        order = np.argsort(-extended, axis=1, kind="stable")[:, :n_best]
        scores = extended[phrases[..., None], order, np.arange(width)]
        pointers.append(order.reshape(size, -1))
        totals = _log_sum(totals[..., None] + steps[:, word])

    final = scores.reshape(size, -1)
    ends = np.argsort(-final, axis=1, kind="stable")[:, :n_best]
    states = [ends]
    for pointer in reversed(pointers):
        states.append(pointer[phrases, states[-1]])
    shares = np.minimum(final[phrases, ends] - _log_sum(totals)[:, None], 0)
    return np.stack(states[::-1], axis=-1) % width, states[-1] // width, shares


def _log_sum(scores: Scores) -> Scores:
    most = scores.max(1)
    total: Scores = most + np.log(np.exp(scores - most[:, None]).sum(1))
    return total
