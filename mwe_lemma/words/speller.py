"""A character-level sequence-to-sequence lemmatiser that sees the part of speech.

Its decoder attends to one letter at a time, from left to right, and writes what becomes of it.
A few thousand words are too few to learn a free attention from.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.graph import Arrays, Graph
from mwe_lemma.runtime.ordering import least_in_rows

SPELLER_FILES = "speller-encoder.onnx", "speller-decoder.onnx"
LOWER, KEEP = "\0", "\1"  # in an action: the letter in lower case, and as it is

_BEAM = 4
_UNLIKELY = 0.03  # a lemma of a lower probability is not written out
_BATCH = 512  # words
_OTHER_LETTER, _WORD_END, _FIRST_LETTER = 0, 1, 2


class Alphabet(NamedTuple):
    letters: str  # from number 2 on; 0 is any other, and 1 the word's end
    classes: Sequence[str]  # from number 1 on
    actions: Sequence[str]  # 0 stands before the first step

    def arrays(self, words: Sequence[tuple[str, str]]) -> Arrays:
        """Forms of one length, each with its part of speech."""
        numbers = {letter: number for number, letter in enumerate(self.letters, _FIRST_LETTER)}
        letters = [
            [numbers.get(letter.lower(), _OTHER_LETTER) for letter in form] + [_WORD_END]
            for form, _ in words
        ]
        capitals = [[*map(str.isupper, form), False] for form, _ in words]
        classes = [self.classes.index(pos) + 1 if pos in self.classes else 0 for _, pos in words]
        arrays = {"letters": letters, "capitals": capitals, "classes": classes}
        return {name: np.array(values, np.int32) for name, values in arrays.items()}


def spell(form: str, actions: Iterable[str]) -> str:
    return "".join(
        action.replace(LOWER, letter.lower()).replace(KEEP, letter)
        for letter, action in zip([*form, ""], actions, strict=True)
    )


class Speller:
    def __init__(self, alphabet: Alphabet, encoder: Graph, decoder: Graph) -> None:
        self.alphabet, self._encoder, self._decoder = alphabet, encoder, decoder

    def rank(self, words: Sequence[tuple[str, str]]) -> list[dict[str, float]]:
        """For each form with its part of speech, the probabilities of its likely lemmas."""
        by_length = sorted(range(len(words)), key=lambda place: len(words[place][0]))
        found: list[dict[str, float]] = [defaultdict(float) for _ in words]
        for start in range(0, len(words), _BATCH):
            batch = by_length[start : start + _BATCH]
            for row, path, weight in self._search([words[place] for place in batch]):
                actions = [self.alphabet.actions[number] for number in path]
                if lemma := spell(words[batch[row]][0], actions):
                    found[batch[row]][lemma] += weight
        return found

    def _encode(
        self, words: Sequence[tuple[str, str]]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """A vector for every letter and word's end, one after another, and each word's state."""
        letters, states = [], []
        for _, alike in groupby(words, lambda word: len(word[0])):
            read, state = self._encoder(self.alphabet.arrays([*alike])).values()
            letters.append(read.reshape(-1, 1, read.shape[2]))
            states.append(state)
        return np.concatenate(letters), np.concatenate(states)

    def _search(self, words: Sequence[tuple[str, str]]) -> Iterator[tuple[int, list[int], float]]:
        """Each hypothesis as its word's place, its actions and its probability.

        The beam holds only the likely ones, so for most of a word's letters it holds one.
        """
        letters, state = self._encode(words)
        lengths = np.array([len(form) + 1 for form, _ in words])
        starts = lengths.cumsum() - lengths
        rows = np.arange(len(words))
        paths = np.zeros((len(words), 1), np.int32)
        scores = np.zeros(len(words), np.float32)
        while len(rows):
            done = paths.shape[1] - 1
            inputs = {"read": letters[starts[rows] + done], "before": paths[:, -1:], "state": state}
            steps, state = self._decoder(inputs).values()
            likely = np.flatnonzero(steps[:, 0] > math.log(_UNLIKELY) - scores[:, None])
            parents, actions = np.divmod(likely, steps.shape[2])
            rows, scores = rows[parents], scores[parents] + steps.ravel()[likely]
            paths = np.concatenate([paths[parents], actions[:, None]], 1, dtype=np.int32)
            kept = least_in_rows(rows, -scores, _BEAM)
            is_whole = lengths[rows[kept]] == done + 1
            whole, kept = kept[is_whole], kept[~is_whole]
            weights = np.exp(scores[whole]).tolist()
            yield from zip(rows[whole].tolist(), paths[whole, 1:].tolist(), weights, strict=True)
            rows, scores, paths, state = rows[kept], scores[kept], paths[kept], state[parents[kept]]
