"""The most probable paths through the words' candidates: an exact n-best Viterbi search."""

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]

# The network gives a slot without a candidate a log-probability far below this.
IMPOSSIBLE = -5_000.0


def best_paths(
    steps: Scores, casings: Scores, n_best: int
) -> tuple[NDArray[np.intp], NDArray[np.intp], Scores]:
    """Each phrase's best paths: their candidates, casings and log-probabilities.

    `steps[phrase, word, before, candidate]` is the log-probability of a candidate after the choice
    before it, and `casings[phrase, candidate, casing]` that of a casing, given the first word's.
    """
    size, length, width, _ = steps.shape
    phrases = np.arange(size)[:, None]
    # A state is a candidate with the rank of the path to it: state = rank × width + candidate.
    scores = steps[:, 0, :1] + casings.transpose(0, 2, 1)
    pointers = []
    for word in range(1, length):
        extended = (scores[..., None] + steps[:, word, None]).reshape(size, -1, width)
        order = np.argsort(-extended, axis=1, kind="stable")[:, :n_best]
        scores = extended[phrases[..., None], order, np.arange(width)]
        pointers.append(order.reshape(size, -1))

    final = scores.reshape(size, -1)
    ends = np.argsort(-final, axis=1, kind="stable")[:, :n_best]
    states = [ends]
    for pointer in reversed(pointers):
        states.append(pointer[phrases, states[-1]])
    return np.stack(states[::-1], axis=-1) % width, states[-1] // width, final[phrases, ends]
